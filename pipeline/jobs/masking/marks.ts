// Decides which words are offensive, documented in docs/masking.md. Scores never depend on it.
import { resolve } from "node:path";
import type { Marks } from "../../bee/answers.ts";
import type { Reporter } from "../../reporter.ts";
import { type Spelling, spell } from "../../rules/letters.ts";
import { counted } from "../../rules/wording.ts";
import { BONUS_MARK } from "../../words/clean.ts";
import { type Entry, quoted } from "../../words/entries.ts";
import { refuseOtherText } from "../../words/other-formats.ts";
import { nameSome } from "../../words/report.ts";
import { readShape } from "../../words/shapes/shapes.ts";
import { readTextFile } from "../../words/text-file.ts";
import type { WordList } from "../../words/word-list.ts";
import { isEnglish, languageOf, UNKNOWN_LANGUAGE } from "../language.ts";
import type { Settings } from "../settings.ts";
import { formsOf } from "./forms.ts";
import { rudeWordsOf } from "./rude.ts";
import { LOOK_ALIKES, SLURS } from "./slurs.ts";

type Choices = Pick<Settings, "language" | "maskEnglish">;

/** Whether or not a list has them. `masked` may hold phrases too. */
type Offensive = Record<"masked" | "rude", Set<string>>;

export function builtInOffensive(options: Spelling, settings: Choices): Offensive {
  const language = languageOf({ options }, settings);
  // Where the language is not known, a harmless word masked does less harm than a slur shown.
  const { maskEnglish = isEnglish(language) || language === UNKNOWN_LANGUAGE } = settings;
  const masked = new Set(maskEnglish ? SLURS.flatMap((word) => formsOf(word, "en")) : []);
  for (const word of LOOK_ALIKES) masked.delete(word);
  const rude = [language, ...(maskEnglish ? ["en"] : [])].flatMap(rudeWordsOf);
  return { masked, rude: new Set(rude.map((word) => spell(word, options))) };
}

export async function loadMarks(
  list: WordList,
  settings: Settings,
  reporter: Reporter,
): Promise<Marks> {
  const { options, bonus, spellings } = list;
  const { masked, rude } = builtInOffensive(options, settings);
  const language = languageOf(list, settings);
  const languages = [
    language,
    ...(settings.maskEnglish || language === UNKNOWN_LANGUAGE ? ["en"] : []),
  ];
  const others: Entry[] = [];
  for (const entry of await readMaskFile(list, settings)) {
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

/** It may have any shape that an add file may. */
async function readMaskFile({ decoding }: WordList, { mask, folder }: Settings): Promise<Entry[]> {
  if (mask === undefined) return [];
  return readTextFile(resolve(folder, mask), mask, decoding, async (text) => {
    refuseOtherText(text, mask);
    return (await readShape(text, { name: mask, isChange: true })).entries.filter(
      ({ isEmpty }) => !isEmpty,
    );
  });
}
