// Grows every chain at once, a length at a time: a word is reachable if it has two letters, or if
// dropping its first or last letter leaves a reachable word.
import { CHAIN_START_LENGTH, type Chain, chainTo, previousSteps } from "../rules/chain.ts";

export interface Chains {
  /** The length of the longest chains' last words, or 0 if the list has no chain. */
  length: number;
  chains: Chain[];
  /** How many words of each length end a chain. */
  counts: { length: number; count: number }[];
}

export function solveChains(words: readonly string[]): Chains {
  const byLength: string[][] = [];
  for (const word of words) {
    byLength[word.length] ??= [];
    byLength[word.length].push(word);
  }

  const reachable = new Set<string>();
  const isReachable = (word: string): boolean => reachable.has(word);
  const counts: Chains["counts"] = [];
  let longest: string[] = [];
  let level = byLength[CHAIN_START_LENGTH] ?? [];
  for (let length = CHAIN_START_LENGTH; level.length > 0; length++) {
    longest = [...new Set(level)].sort();
    for (const word of longest) reachable.add(word);
    counts.push({ length, count: longest.length });
    level = (byLength[length + 1] ?? []).filter((word) => previousSteps(word).some(isReachable));
  }
  return {
    length: counts.at(-1)?.length ?? 0,
    chains: longest.flatMap((word) => chainTo(word, isReachable) ?? []),
    counts,
  };
}
