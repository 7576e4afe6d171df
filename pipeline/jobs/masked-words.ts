// Decides which words pages mask, documented in docs/masking.md. Scores never depend on it.
import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { InputError } from "../rules/input-error.ts";
import type { WordList } from "../words/word-list.ts";
import { withInflections } from "./inflections.ts";
import type { Settings } from "./settings.ts";
import { LOOK_ALIKES, SLURS } from "./slurs.ts";

/** The list's words that pages mask until the reader asks, sorted. */
export async function findMaskedWords(list: WordList, settings: Settings): Promise<string[]> {
  const masked = new Set(SLURS.flatMap(withInflections));
  for (const word of LOOK_ALIKES) masked.delete(word);
  if (settings.mask) {
    const text = await readFile(resolve(settings.folder, settings.mask), "utf8").catch(() => {
      throw new InputError(`${settings.mask} cannot be read. Create it, or mend the settings.`);
    });
    const entries =
      text
        .replace(/#.*/g, "")
        .toLowerCase()
        .match(/!?\p{L}+/gu) ?? [];
    for (const word of entries.flatMap(withInflections)) masked.add(word);
    for (const word of [...masked]) if (word.startsWith("!")) masked.delete(word.slice(1));
  }
  return list.words.filter((word) => masked.has(word));
}
