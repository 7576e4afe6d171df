// Decides which words pages mask, documented in docs/masking.md. Scores never depend on it.

import { resolve } from "node:path";
import { InputError } from "../../rules/input-error.ts";
import { spell } from "../../rules/letters.ts";
import { quoted } from "../../words/entries.ts";
import { readTextFile } from "../../words/text-file.ts";
import type { WordList } from "../../words/word-list.ts";
import { splitWords } from "../../words/word-list.ts";
import type { Settings } from "../settings.ts";
import { withInflections } from "./inflections.ts";
import { LOOK_ALIKES, SLURS } from "./slurs.ts";

interface Entry {
  word: string;
  exempt: boolean;
}

/** The list's words that pages mask until the reader asks, sorted. */
export async function findMaskedWords(
  list: Pick<WordList, "text" | "options">,
  { mask, folder }: Pick<Settings, "mask" | "folder">,
): Promise<string[]> {
  const masked = new Set(SLURS.flatMap(withInflections));
  for (const word of LOOK_ALIKES) masked.delete(word);

  for (const { word, exempt } of mask ? await readEntries(resolve(folder, mask), mask) : []) {
    for (const form of withInflections(spell(word, list.options)))
      masked[exempt ? "delete" : "add"](form);
  }
  return splitWords(list.text).filter((word) => masked.has(word));
}

/** A line that cannot be read stops the run, as skipping it would publish a word unmasked. */
async function readEntries(path: string, name: string): Promise<Entry[]> {
  const text = await readTextFile(path, name);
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
