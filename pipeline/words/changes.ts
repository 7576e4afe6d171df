// Applies the maintainer's add and remove files to a list.
import type { ReadList } from "./read-list.ts";
import type { Reading } from "./report.ts";
import { splitWords } from "./word-list.ts";

export interface Change {
  kind: "add" | "remove";
  reading: Reading;
  /** The file's words that changed the list. */
  applied: string[];
  /** Its words that were in the list already, or were not there to remove. */
  idle: string[];
}

/** Both lists are sorted, and so is the result. */
export function applyChange(before: string[], kind: Change["kind"], { text, reading }: ReadList) {
  const { onlyBefore, onlyAfter, shared } = compareSorted(before, splitWords(text));
  const [applied, idle] = kind === "add" ? [onlyAfter, shared] : [shared, onlyAfter];
  const words = kind === "add" ? before.concat(applied).sort() : onlyBefore;
  return { words, change: { kind, reading, applied, idle } };
}

/** Every word in the add files, or in the remove files, whether or not it changed the list. */
export function wordsNamed(changes: Change[], kind: Change["kind"]): Set<string> {
  const files = changes.filter((change) => change.kind === kind);
  return new Set(files.flatMap(({ applied, idle }) => [...applied, ...idle]));
}

/** The words that only the first sorted list has, that only the second has, and that both have. */
export function compareSorted(before: readonly string[], after: readonly string[]) {
  const [onlyBefore, onlyAfter, shared]: string[][] = [[], [], []];
  let next = 0;
  for (const word of after) {
    while (next < before.length && before[next] < word) onlyBefore.push(before[next++]);
    if (before[next] === word) shared.push(before[next++]);
    else onlyAfter.push(word);
  }
  return { onlyBefore: onlyBefore.concat(before.slice(next)), onlyAfter, shared };
}
