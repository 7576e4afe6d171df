// Decides which words are offensive, documented in docs/reference/masking.md. Scores never depend on it.
import { resolve } from "node:path";
import type { Marks } from "../bee/answers.ts";
import { refuseOtherText } from "../files/other-formats.ts";
import { readTextFile } from "../files/text-file.ts";
import type { Reporter } from "../reporter.ts";
import { type Spelling, spell } from "../rules/letters.ts";
import { counted, nameSome, quoted } from "../rules/wording.ts";
import type { Settings } from "../settings/settings.ts";
import { BONUS_MARK } from "../words/clean.ts";
import type { Entry } from "../words/entries.ts";
import { isEnglish, languageOf, UNKNOWN_LANGUAGE } from "../words/language.ts";
import { describeSkipped } from "../words/report.ts";
import { readShape } from "../words/shapes/shapes.ts";
import { type Skipped, skip } from "../words/skipped.ts";
import type { WordList } from "../words/word-list.ts";
import {
  builtInLanguages,
  builtInWords,
  codeOf,
  type Labels,
  labelledLanguages,
} from "./built-in.ts";
import { formsOf } from "./forms.ts";

type Choices = Pick<Settings, "language" | "maskEnglish">;

/** These words need not be in the list. `masked` may hold phrases too. */
type Offensive = Record<"masked" | "rude", Set<string>>;

export function builtInOffensive(
  options: Spelling,
  settings: Choices,
  spellings: Marks["spellings"] = new Map(),
): Offensive {
  const lists = chooseLists(languageOf({ options }, settings), settings);
  const withAccents = (word: string): string => spell(word, { ...options, foldAccents: false });
  const offensive = new Set(
    lists.flatMap(({ slurs, rude }) => [...slurs, ...rude]).map(withAccents),
  );
  const harmless = new Set(lists.flatMap((list) => list.harmless));
  // Folding turns the harmless año into the rude ano, so the spelling in the file decides. A word
  // written with no accents may have lost them, as NEGRE has, so it is spared only if labeled harmless.
  const isSpelledOffensively = (word: string): boolean =>
    (spellings.get(word)?.map(withAccents) ?? [word]).some(
      (written) => offensive.has(written) || (written === word && !harmless.has(word)),
    );
  const folding = { ...options, foldAccents: true };
  const asListed = (words: string[]): string[] =>
    words.map((word) => spell(word, folding)).filter(isSpelledOffensively);
  const masked = new Set(asListed(lists.flatMap(({ slurs }) => slurs)));
  const rude = asListed([...offensive]).filter((word) => !masked.has(word));
  return { masked, rude: new Set(rude) };
}

/** The lists that apply to a site. Slurs that it does not mask are moved to the rude words. */
function chooseLists(language: string, settings: Choices): Labels[] {
  const isUnknown = language === UNKNOWN_LANGUAGE;
  const { maskEnglish = isEnglish(language) || isUnknown } = settings;
  const codes = isUnknown ? builtInLanguages() : [codeOf(language), ...(maskEnglish ? ["en"] : [])];
  // Where the language is not known, a harmless word masked does less harm than a slur shown. But
  // the whole lists of twenty languages would mask too many everyday words of the others.
  const toMask = isUnknown ? labelledLanguages() : codes;
  return [...new Set(codes)].map((code) => {
    const { slurs, rude, harmless } = builtInWords(code);
    const isMasked = code === "en" ? maskEnglish : toMask.includes(code);
    return { slurs: isMasked ? slurs : [], rude: isMasked ? rude : [...slurs, ...rude], harmless };
  });
}

export async function loadMarks(
  list: WordList,
  settings: Settings,
  reporter: Reporter,
): Promise<Marks> {
  const { options, bonus, spellings } = list;
  const { masked, rude } = builtInOffensive(options, settings, spellings);
  const language = languageOf(list, settings);
  const languages = [
    language,
    ...(settings.maskEnglish || language === UNKNOWN_LANGUAGE ? ["en"] : []),
  ];
  const others: Entry[] = [];
  for (const entry of await readMaskFile(list, settings, reporter)) {
    const [, mark, written] = /^([!~]?)\s*(.*)$/s.exec(entry.text) as string[];
    const parts = spell(written, options).split(/[\s\p{Pd}]+/u);
    const isWords = parts.every((part) => /^[\p{L}\p{M}]+$/u.test(part));
    if (!isWords || parts.length > 1) others.push(entry);
    if (!isWords) continue;
    // A list writes "half-wit" as one word, and a definition as two.
    const forms = languages.flatMap((one) =>
      formsOf(written.replace(/[\s\p{Pd}]+/gu, "").toLocaleLowerCase(language), one),
    );
    for (const form of [
      ...forms.map((one) => spell(one, options)),
      parts.join(""),
      parts.join(" "),
    ]) {
      masked[mark === "" ? "add" : "delete"](form);
      rude[mark === BONUS_MARK ? "add" : "delete"](form);
    }
  }
  if (others.length > 0) {
    const named = nameSome(
      others.map(({ text, line }) => `${quoted(text)} (line ${line})`),
      5,
    );
    reporter.notice(
      `In ${settings.mask}, ${counted(others.length, "entry is", "entries are")} not one word: ${named}. ` +
        "A phrase is masked whole, or run together, and its words are not.",
    );
  }
  return { common: (await list.common?.load()) ?? null, masked, rude, bonus, spellings };
}

/** A mask file is read as an add file is. */
async function readMaskFile(
  { decoding }: WordList,
  { mask, folder }: Settings,
  reporter: Reporter,
): Promise<Entry[]> {
  if (mask === undefined) return [];
  const shaped = await readTextFile(resolve(folder, mask), mask, decoding, async (text) => {
    refuseOtherText(text, mask);
    const { entries, headings, notices } = await readShape(text, {
      name: mask,
      isAddOrRemoveFile: true,
    });
    return { entries, headings, notices };
  });
  const { entries, headings = [], notices = [] } = shaped;
  // Every line here was typed on purpose, so none is skipped quietly.
  const skipped: Skipped[] = [];
  for (const heading of headings) skip(skipped, "heading", heading);
  for (const entry of entries) if (entry.isEmpty) skip(skipped, "blank", entry);
  for (const one of skipped)
    reporter.notice(`In ${mask}, skipped ${describeSkipped(one, undefined)}.`);
  for (const notice of notices) reporter.warn(notice);
  return entries.filter(({ isEmpty }) => !isEmpty);
}
