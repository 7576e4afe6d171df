// Lists with many words on a line, separated by commas or by spaces.
import {
  caseOf,
  isHeading,
  isNumber,
  isSmallWord,
  isTag,
  isWordHeading,
  isWordLike,
  mostly,
  unquote,
} from "../clues.ts";
import type { Entry, Shaped, Source } from "../entries.ts";
import { MAX_ENTRIES, tooManyEntries } from "../limits.ts";

const PUNCTUATION = /[,;|\t]/;

/** No row or definition has this many parts. */
const LONG_RUN = 50;

/** Whether the file is a single line of words, as against one word with its details. */
export function isRunOfWords(lines: Entry[]): boolean {
  if (lines.length !== 1) return false;
  const text = lines[0].text.slice(0, 100 * LONG_RUN);
  const isPunctuated = PUNCTUATION.test(text);
  const parts = [...partsOf(text, isPunctuated)];
  if (!mostly(parts, isWordLike)) return false;
  if (parts.length >= LONG_RUN) return true;
  const isHeader = parts.some(isWordHeading) && parts.filter(isHeading).length > 1;
  if (isHeader || parts.some(isNumber) || parts.slice(1).every(isTag)) return false;
  if (isPunctuated) return isWordLike(parts[0]) && (parts.length > 2 || !text.includes("\t"));
  const isAlike = (part: string): boolean => isWordLike(part) && caseOf(part) === caseOf(parts[0]);
  return parts.length > 2 && parts.every(isAlike) && !parts.slice(1).some(isSmallWord);
}

/** Where there is punctuation, a space is part of a phrase. */
export function readRuns(lines: Entry[], { name }: Source): Shaped {
  const isPunctuated =
    lines.filter(({ text }) => PUNCTUATION.test(text)).length * 2 >= lines.length;
  const entries: Entry[] = [];
  for (const { text, line } of lines) {
    for (const part of partsOf(text, isPunctuated)) {
      if (entries.push({ text: part, line }) > MAX_ENTRIES) throw tooManyEntries(name);
    }
  }
  return { shape: "several words a line", entries };
}

function* partsOf(text: string, isPunctuated: boolean): Generator<string> {
  for (const [match] of text.matchAll(isPunctuated ? /[^,;|\t]+/g : /[^\s,;|]+/g)) {
    const part = unquote(match);
    if (part !== "") yield part;
  }
}
