// Gathers all that a site shows from the list and the settings.
import type { FullResults } from "../../artifacts/schemas.ts";
import { loadDefinitions } from "../../definitions/load.ts";
import { compileMessage } from "../../files/messages.ts";
import { loadMarks } from "../../masking/marks.ts";
import { loadCatalog } from "../../render/catalog.ts";
import type { SiteContent } from "../../render/content.ts";
import { loadTheme } from "../../render/theme/theme.ts";
import { describeUntranslated } from "../../render/untranslated.ts";
import type { Reporter } from "../../reporter.ts";
import { isBee } from "../../rules/bee.ts";
import { InputError } from "../../rules/input-error.ts";
import { suggestSchema } from "../../settings/schema.ts";
import type { Settings } from "../../settings/settings.ts";
import { isEnglish, languageOf, reportLanguage } from "../../words/language.ts";
import type { TracedWordList } from "../../words/load.ts";
import { computeResults } from "../compute.ts";

export async function gatherContent(
  list: TracedWordList,
  settings: Settings,
  reporter: Reporter,
): Promise<SiteContent> {
  const {
    title,
    omit = [],
    home = "answers",
    links = {},
    offline = true,
    suggest = suggestionsOnGitHub(),
  } = settings;
  const language = languageOf(list, settings);
  reportLanguage(list, settings, reporter);
  const { alphabet, foldAccents, exclude, rules } = list.options;
  const { catalog, locale, untranslated } = await loadCatalog(language, settings, list, reporter);
  const { iconSize, ...theme } = await loadTheme(settings, list.decoding, reporter);
  const definitions = await loadDefinitions(list, settings, reporter);
  const setup = {
    title,
    alphabet,
    foldAccents,
    exclude,
    rules,
    language,
    locale,
    game: compileMessage(catalog.terms.game, locale)({ ...rules, size: rules.letters }),
    suggest: suggest || undefined,
    hasCoach: isEnglish(language) && isBee(rules),
    hasCommon: list.common !== null,
    hasDefinitions: definitions !== null,
    hasTiles: !omit.includes("tiles"),
    hasChains: !omit.includes("chains"),
    offline,
  };
  const marks = await loadMarks(list, settings, reporter);
  const offensive = { masked: [...marks.masked], rude: [...marks.rude] };
  const common = { level: list.common?.level, mostFrequent: list.common?.mostFrequent };
  const usesWordNet = definitions === "wordnet";
  const input = { usesWordNet, masked: offensive.masked, catalog, common, home, links, iconSize };
  const notice = describeUntranslated(`${settings.messages}`, untranslated, { ...setup, ...input });
  if (notice) reporter.notice(notice);
  let computed: Promise<FullResults> | undefined;
  const results = (): Promise<FullResults> =>
    (computed ??= computeResults(list, settings, reporter, marks));
  return { results, setup, input, definitions, offensive, theme };
}

/** The workflows name their repository's issue form. Readers must not be sent to a private one. */
function suggestionsOnGitHub(): string {
  const { WORDPEAK_SUGGEST: address = "", WORDPEAK_PRIVATE } = process.env;
  if (suggestSchema.safeParse(address).success) return WORDPEAK_PRIVATE === "true" ? "" : address;
  throw new InputError("WORDPEAK_SUGGEST must be an address with {word} in it.");
}
