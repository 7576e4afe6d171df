// Decides which definitions a page may show. A definition must be "fit": it holds no masked word.
// A hint's clue must also be "clean": it holds no rude word, and is neither sexual nor demeaning.
// A clue has the stricter rule because the player did not choose its word.
import { type Spelling, spell } from "../rules/letters.ts";

/** All the masked and rude words and phrases, including those that the word list lacks. */
export type OffensiveWords = Record<"masked" | "rude", readonly string[]>;

/** The language of a word list, and how its words are spelled. */
export type TextRules = Spelling & { language: string };

export interface Screen {
  isOffensive(word: string): boolean;
  isFit(text: string): boolean;
  isClean(text: string): boolean;
}

/**
 * Model-labelled: prefixes of words that are not rude themselves but make a text sexual or demeaning,
 * and the labels that dictionaries put on such senses. Each is a regex in which `$` ends a word.
 */
const UNCLEAN: Record<string, string> = {
  all: `sex$ sexu sexy eroti eróti éroti porn prostitu genital génital orgasm masturb vulg$ pej$ péj$
    obscen obscèn obszön`,
  en: `homosexu heterosexu bisexu copulat coit fornicat adulter(y|er|ess|ous) promiscu lewd lascivi
    lecher lust$ lustful libid salacious licentious unchaste wanton seduc aphrodis arous(al|ed)$
    brothel harlot courtesan concubin paramour mistress strumpet virgin$ virginity hymen$ erection
    erectile phall testis testes foreskin castrat condom$ sperm$ pubic buttock bosom nipple breasts
    curvaceous voluptuous striptease naked nudity nude$ pervert perversion sodom lesbian excrement feces
    faeces defecat urinat vulgar derogatory disparaging pejorative slur$ (offensive|dismissive).term
    retard(ed|ation)$ subnormal feeble.?minded idiot imbecil moron cretin lunatic
    cripple[ds]?$ midget deformed effeminate unmanly savages uncivilized primitive.(people|tribe|societ)
    half.breed mixed.(blood|race) (white|black|yellow).race caucasoid heathen illegitimate
    (ugly|elderly.unmarried|unattractive|unpleasant|fat|dirty|untidy|malicious|spiteful|scolding|nagging|aggressive|domineering|stupid|silly|immoral|loose|disreputable|attractive)$[^;]*.(wom[ae]n|girls?)$
    terms?.for.a.(.young..)?woman woman.indulged amorous venereal cuckold harem carnal eskimo mentally.(deficient|irregular|slow)
    disabled.in sadis masochis contemptuous.term unusually.small.individual`,
  de: `geschlechts(verkehr|akt|teil|organ) beischlaf koitus begatt derb$ vulgär abwertend abw$
    diskriminierend schimpfw`,
  es: "sexo$ coito cópula fornica malsonante despect desp$ peyorativ ofensivo",
  fr: "sexe$ coït accouplement injur péjorati grossier raciste",
  it: "sess(o|ual) coito volg spreg offensivo",
  nl: "seks geslachts(gemeenschap|deel|orga) scheldw beledigend plat$",
  pt: "sexo$ coito cópula calão chulo pejorativ depreciativ ofensivo",
};

export function screenFor({ masked, rude }: OffensiveWords, rules: TextRules): Screen {
  const offensive = new Set([...masked, ...rude]);
  const hasMasked = finderOf(new Set(masked), rules);
  const hasOffensive = finderOf(offensive, rules);
  const [code] = rules.language.toLowerCase().split("-");
  const prefixes = `${UNCLEAN.all} ${UNCLEAN[code] ?? ""}`.trim().split(/\s+/);
  const anyPrefix = prefixes.join("|").replaceAll("$", "(?!\\p{L})");
  const unclean = new RegExp(`(?<!\\p{L})(?:${anyPrefix})`, "u");
  return {
    isOffensive: (word) => offensive.has(word),
    isFit: (text) => !hasMasked(text),
    isClean: (text) => !hasOffensive(text) && !unclean.test(text.normalize().toLowerCase()),
  };
}

/** Gives a function that tells whether a text holds one of these words or phrases. */
function finderOf(entries: ReadonlySet<string>, spelling: Spelling): (text: string) => boolean {
  const phrases = [...entries].filter((entry) => entry.includes(" "));
  return (text) => {
    const parts = spell(text, spelling).split(/[^\p{L}\p{M}]+/u);
    return (
      parts.some((part) => entries.has(part)) ||
      phrases.some((phrase) => ` ${parts.join(" ")} `.includes(` ${phrase} `))
    );
  };
}
