// Several words on a line. A file has this shape under `--column all`, or if its only line is a row
// of words, and not one word with its count, part of speech or definition.
import { checkEntries, MAX_ENTRIES } from "../../files/limits.ts";
import type { Entry } from "../entries.ts";
import {
  caseOf,
  isHeading,
  isNumber,
  isStopWord,
  isTag,
  isWordLike,
  mostly,
  unquote,
} from "../patterns.ts";
import { isNamed, type Shaped, type Source } from "./columns.ts";

export const PUNCTUATION = /[,;|\t]/;

export function readSeveralALine(
  lines: Entry[],
  { name, column, isAddOrRemoveFile }: Source,
): Shaped | null {
  const isOneLine = lines.length === 1 && column === undefined && !isAddOrRemoveFile;
  if (!isNamed("all", column) && !(isOneLine && isRowOfWords(lines[0].text.slice(0, 5000))))
    return null;
  // Where there is punctuation, a space is part of a phrase.
  const isSpaced = mostly(lines, ({ text }) => !PUNCTUATION.test(text));
  const entries: Entry[] = [];
  for (const { text, line } of lines) {
    const parts = partsOf(text, isSpaced ? /[\s,;|]/ : PUNCTUATION);
    checkEntries(entries.length + parts.length, name);
    for (const part of parts) entries.push({ text: part, line });
  }
  return { shape: "several words a line", entries };
}

export function partsOf(text: string, separator: RegExp): string[] {
  return text
    .split(separator, 4 * MAX_ENTRIES)
    .map(unquote)
    .filter(Boolean);
}

function isRowOfWords(text: string): boolean {
  const [first, ...rest] = partsOf(text, PUNCTUATION.test(text) ? PUNCTUATION : /\s/);
  if (!mostly([first, ...rest], isWordLike)) return false;
  if (rest.length >= 50) return true;
  if (!isWordLike(first) || rest.some(isNumber) || rest.every(isTag)) return false;
  if ([first, ...rest].every(isHeading)) return false;
  if (PUNCTUATION.test(text)) return rest.length > 1 || !text.includes("\t");
  const isAlike = (part: string): boolean => isWordLike(part) && caseOf(part) === caseOf(first);
  return rest.length > 1 && rest.every(isAlike) && !rest.some(isStopWord);
}
