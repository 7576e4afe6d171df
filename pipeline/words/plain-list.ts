// The fast path. Most lists are one word a line, all in one case, and nothing else, which one scan
// proves. It gives exactly what the full reader would, and leaves to it anything in doubt.
import { ENGLISH } from "../rules/alphabet.ts";
import type { Cleaned } from "./clean.ts";
import { isHeading } from "./clues.ts";
import { MAX_ENTRIES, MAX_WORD_LENGTH } from "./limits.ts";
import { SkipTally } from "./skipped.ts";
import { sortWords } from "./sort-words.ts";

/** Null if the text is not such a list. */
export function readPlainList(text: string, alphabet: string): Cleaned | null {
  const holdsOnly = (letters: string): boolean => !new RegExp(`[^${letters}\\r\\n]`).test(text);
  const isLower = holdsOnly(alphabet);
  if (!isLower && !(alphabet === ENGLISH && holdsOnly("A-Z"))) return null;
  const lines = splitLines(isLower ? text : text.toLowerCase());
  if (!lines || isHeading(lines[0])) return null;

  const { words, repeats } = sortWords(lines, alphabet);
  const tally = new SkipTally();
  for (const index of repeats) {
    const written = isLower ? lines[index] : lines[index].toUpperCase();
    tally.add("duplicate", { text: written, line: index + 1 });
  }
  return { words, tally, marked: 0 };
}

/** Null unless the lines all end alike, and each holds one word of a length that is allowed. */
function splitLines(text: string): string[] | null {
  const body = text.trimEnd();
  const lineEnd = body.includes("\r") ? "\r\n" : "\n";
  if (lineEnd === "\r\n" && /\r(?!\n)|(?<!\r)\n/.test(body)) return null;
  const lines = body.split(lineEnd, MAX_ENTRIES + 1);
  if (lines.length > MAX_ENTRIES) return null;
  for (const { length } of lines) if (length === 0 || length > MAX_WORD_LENGTH) return null;
  return lines;
}
