// The fast path. Most lists are one word a line, all in one case, and nothing else. This gives
// exactly what the full reader would, and leaves to it anything in doubt.

import { MAX_ENTRIES, MAX_WORD_LENGTH } from "../files/limits.ts";
import { ENGLISH } from "../rules/alphabet.ts";
import { isHeading } from "./clues.ts";
import { type Skipped, skip } from "./skipped.ts";
import { sortWords } from "./sort-words.ts";

/** Null if the file is not such a list. */
export function readPlainList(file: string, alphabet: string) {
  const text = (file.includes("\r") ? file.replaceAll("\r\n", "\n") : file).trimEnd();
  if (isHeading(text.split("\n", 1)[0])) return null;
  const holdsOnly = (letters: string): boolean => new RegExp(`^[${letters}\\n]*$`).test(text);
  const skipped: Skipped[] = [];
  // Splitting a list into words takes longer than scoring it, so one in order is left as it lies.
  const count = countSorted(text, alphabet);
  const isSorted = count > 0 && count <= MAX_ENTRIES;
  if (isSorted && (alphabet === ENGLISH || holdsOnly(alphabet))) return { text, count, skipped };

  const isLower = holdsOnly(alphabet);
  if (!isLower && !(alphabet === ENGLISH && holdsOnly("A-Z"))) return null;
  const lines = (isLower ? text : text.toLowerCase()).split("\n", MAX_ENTRIES + 1);
  const isFaulty = ({ length }: string): boolean => length === 0 || length > MAX_WORD_LENGTH;
  if (lines.length > MAX_ENTRIES || lines.some(isFaulty)) return null;
  const { words, repeats } = sortWords(lines, alphabet);
  for (const at of repeats) {
    const repeat = isLower ? lines[at] : lines[at].toUpperCase();
    skip(skipped, "duplicate", { text: repeat, line: at + 1 });
  }
  return { text: words.join("\n"), count: words.length, skipped };
}

/** The number of lines, or 0 unless each is all letters and sorts after the last. */
function countSorted(text: string, alphabet: string): number {
  // UTF-8 sorts as our letters do, and a line feed before them all. Four bytes are compared at once.
  const bytes = Buffer.alloc(Buffer.byteLength(text) + 4 * MAX_WORD_LENGTH, "\n");
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  const end = bytes.write(text, 1) + 1;
  const wide = alphabet === ENGLISH ? 0 : -1;
  let count = 0;
  for (let start = 1, gap = 1; start < end; count++) {
    let at = start;
    while (at < start + gap && view.getInt32(at) === view.getInt32(at - gap)) at += 4;
    at += Math.clz32(view.getInt32(at) ^ view.getInt32(at - gap)) >> 3;
    if (at >= start + gap || bytes[at] < bytes[at - gap]) return 0;
    while (notLetters(view.getInt32(at), wide) === 0) at += 4;
    at += Math.clz32(notLetters(view.getInt32(at), wide)) >> 3;
    if (bytes[at] !== 10 || at - start > MAX_WORD_LENGTH) return 0;
    gap = at + 1 - start;
    start = at + 1;
  }
  return count;
}

/** Sets the top bit of each byte that is not a to z, nor, if `wide` is -1, beyond ASCII. */
function notLetters(four: number, wide: number): number {
  const low = four & 0x7f7f7f7f;
  const isAToZ = ~four & (low + 0x1f1f1f1f) & ~(low + 0x05050505);
  return ~(isAToZ | (four & wide)) & 0x80808080;
}
