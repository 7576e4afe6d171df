// Reads the commonest kind of list in about half the time: one word a line, all in one case, and
// nothing else. It gives exactly what read-list.ts would, and leaves any other file to that reader.

import { MAX_ENTRIES, MAX_WORD_LENGTH } from "../files/limits.ts";
import { ENGLISH } from "../rules/alphabet.ts";
import { isHeading, isWordLike } from "./patterns.ts";
import { type Skipped, skip } from "./skipped.ts";
import { sortWords } from "./sort-words.ts";

interface PlainList {
  /** The distinct words, sorted, in small letters and joined by line feeds. */
  text: string;
  count: number;
  skipped: Skipped[];
}

/** Null if the file is not such a list. */
export function readPlainList(file: string, alphabet: string): PlainList | null {
  const first = file.split("\n", 1)[0].trimEnd();
  if (isHeading(first) || !isWordLike(first)) return null;
  const text = file.replaceAll("\r\n", "\n").trimEnd();
  const holdsOnly = (letters: string): boolean => new RegExp(`^[${letters}\\n]*$`).test(text);
  const isLower = holdsOnly(alphabet);
  if (!isLower && !(alphabet === ENGLISH && holdsOnly("A-Z"))) return null;

  const skipped: Skipped[] = [];
  // An array of all the words is slow to make, and a list that is already sorted needs none.
  const count = isLower ? countIfSorted(text) : 0;
  if (count > 0 && count <= MAX_ENTRIES) return { text, count, skipped };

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

/** The number of lines, or 0 if one is empty, is too long, or does not sort after the one above. */
function countIfSorted(text: string): number {
  let count = 0;
  let previous = "";
  for (let start = 0; start < text.length; start += previous.length + 1) {
    const end = text.indexOf("\n", start);
    const word = text.slice(start, end < 0 ? text.length : end);
    if (word <= previous || word.length > MAX_WORD_LENGTH) return 0;
    previous = word;
    count++;
  }
  return count;
}
