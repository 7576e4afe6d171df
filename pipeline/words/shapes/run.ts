// Several words on a line. Rule: `--column all`, or a file of one line of words. A word with its
// count, part of speech or definition is no such line.

import { checkEntries, MAX_ENTRIES } from "../../files/limits.ts";
import * as clues from "../clues.ts";
import type { Entry } from "../entries.ts";
import { isNamed, type Shaped, type Source } from "./columns.ts";

export const PUNCTUATION = /[,;|\t]/;

export function readRun(lines: Entry[], { name, column, isChange }: Source): Shaped | null {
  const isOneLine = lines.length === 1 && column === undefined && !isChange;
  if (!isNamed("all", column) && !(isOneLine && isRun(lines[0].text.slice(0, 5000)))) return null;
  // Where there is punctuation, a space is part of a phrase.
  const isSpaced = clues.mostly(lines, ({ text }) => !PUNCTUATION.test(text));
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
    .map(clues.unquote)
    .filter(Boolean);
}

function isRun(text: string): boolean {
  const { caseOf, isHeading, isNumber, isSmallWord, isTag, isWordLike } = clues;
  const [first, ...rest] = partsOf(text, PUNCTUATION.test(text) ? PUNCTUATION : /\s/);
  if (!clues.mostly([first, ...rest], isWordLike)) return false;
  if (rest.length >= 50) return true;
  if (!isWordLike(first) || rest.some(isNumber) || rest.every(isTag)) return false;
  if ([first, ...rest].every(isHeading)) return false;
  if (PUNCTUATION.test(text)) return rest.length > 1 || !text.includes("\t");
  const isAlike = (part: string): boolean => isWordLike(part) && caseOf(part) === caseOf(first);
  return rest.length > 1 && rest.every(isAlike) && !rest.some(isSmallWord);
}
