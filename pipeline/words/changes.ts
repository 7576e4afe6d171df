// Applies the maintainer's add and remove files to a list.

import type { Reading, ReadList } from "./read-list.ts";
import { splitWords } from "./word-list.ts";

export type ChangeKind = "add" | "remove";

export interface Change {
  kind: ChangeKind;
  reading: Reading;
  /** The file's words that changed the list. */
  applied: string[];
  /** Its words that were in the list already, or were not there to remove. */
  idle: string[];
}

/** Both lists are sorted, and so is the result. If nothing changes, it is the same array. */
export function applyChange(
  words: readonly string[],
  kind: ChangeKind,
  file: ReadList,
): { words: readonly string[]; change: Change } {
  const { onlyAfter: absent, shared } = compareSorted(words, splitWords(file.text));
  const [applied, idle] = kind === "add" ? [absent, shared] : [shared, absent];
  const change = { kind, reading: file.reading, applied, idle };
  if (applied.length === 0) return { words, change };
  if (kind === "add") return { words: words.concat(applied).sort(), change };
  const removed = new Set(applied);
  return { words: words.filter((word) => !removed.has(word)), change };
}

/** Sorts the words of two sorted lists by which of them has each. */
export function compareSorted(
  before: readonly string[],
  after: readonly string[],
): { onlyBefore: string[]; onlyAfter: string[]; shared: string[] } {
  const [onlyBefore, onlyAfter, shared]: string[][] = [[], [], []];
  let next = 0;
  for (const word of after) {
    while (next < before.length && before[next] < word) onlyBefore.push(before[next++]);
    if (before[next] === word) shared.push(before[next++]);
    else onlyAfter.push(word);
  }
  return { onlyBefore: onlyBefore.concat(before.slice(next)), onlyAfter, shared };
}
