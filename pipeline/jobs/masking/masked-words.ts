// Decides which words pages mask, documented in docs/masking.md. Scores never depend on it.

import { resolve } from "node:path";
import { withEnding, withS } from "../../rules/english-endings.ts";
import { InputError } from "../../rules/input-error.ts";
import { spell } from "../../rules/letters.ts";
import { quoted } from "../../words/entries.ts";
import { readTextFile } from "../../words/text-file.ts";
import { splitWords, type WordList } from "../../words/word-list.ts";
import { isEnglish, languageOf, UNKNOWN_LANGUAGE } from "../language.ts";
import type { Settings } from "../settings.ts";
import { LOOK_ALIKES, SLURS } from "./slurs.ts";

interface Entry {
  word: string;
  exempt: boolean;
}

/** Endings that keep a word's meaning. Others, such as -er and -y, often make another word. */
const ENDINGS =
  "ed ing ish ishly ishness ism isms ize izes ized izing dom doms hood hoods like ness".split(" ");

/** The list's words that pages mask until the reader asks, in the list's order. */
export async function findMaskedWords(
  list: Pick<WordList, "text" | "options" | "decoding">,
  settings: Pick<Settings, "mask" | "folder" | "language" | "maskEnglish">,
): Promise<string[]> {
  const language = languageOf(list, settings);
  // Where the language is not known, a harmless word masked does less harm than a slur shown.
  const mayBeEnglish = isEnglish(language) || language === UNKNOWN_LANGUAGE;
  const { mask, folder, maskEnglish = mayBeEnglish } = settings;
  const masked = new Set(maskEnglish ? SLURS.flatMap(englishForms) : []);
  for (const word of LOOK_ALIKES) masked.delete(word);

  const entries = mask ? await readEntries(resolve(folder, mask), mask, list.decoding) : [];
  for (const { word, exempt } of entries) {
    const spelled = spell(word, list.options);
    for (const form of mayBeEnglish || maskEnglish ? englishForms(spelled) : [spelled]) {
      masked[exempt ? "delete" : "add"](form);
    }
  }
  return splitWords(list.text).filter((word) => masked.has(word));
}

/** The word, and what regular endings make of it: GYPSIES, GYPSYISH, GYPSYDOMS, CHINKIER. */
function englishForms(word: string): string[] {
  const forms = [word, ...withS(word), ...ENDINGS.flatMap((ending) => withEnding(word, ending))];
  if (!/[^aeiou]e?y$/.test(word)) return forms;
  return [...forms, ...["ier", "iest", "iness"].map((ending) => word.replace(/e?y$/, ending))];
}

/** A line that cannot be read stops the run, as skipping it would publish a word unmasked. */
async function readEntries(
  path: string,
  name: string,
  decoding: WordList["decoding"],
): Promise<Entry[]> {
  const text = await readTextFile(path, name, decoding, (all) => all);
  return text.split(/\r\n?|\n/).flatMap((line, index) => {
    const cells = line.replace(/#.*|["“”\p{Cf}]|^sep=.$/gu, "").split(/[,;\t]/);
    return cells
      .map((cell) => cell.trim())
      .filter(Boolean)
      .map((cell) => {
        const [, mark, word] = /^(!?)\s*([\p{L}\p{M}]+)$/u.exec(cell) ?? [];
        if (word) return { word, exempt: mark === "!" };
        throw new InputError(
          `Line ${index + 1} of ${name} has ${quoted(cell)}, which is not one word. ` +
            'Write "word" to mask a word, "!word" to exempt one, or "#" before a comment.',
        );
      });
  });
}
