// What each word earns over a whole board. For each key (see keys.ts), it counts the pools that
// hold the key. That is the number of pools for every word with that key.
import { answerOf } from "../rules/bee.ts";
import { placesOf } from "../rules/places.ts";
import type { BoardOptions } from "./board.ts";
import { KeyTrie } from "./keys.ts";

export interface WordValue {
  /** By total points. */
  place: number;
  word: string;
  points: number;
  pangram: boolean;
  /** How many puzzles accept the word, and what it earns in them all. */
  puzzles: number;
  totalPoints: number;
}

/** What each usable word earns in the pools' puzzles: the most first. Ties keep their order. */
export function rankWords(
  words: readonly string[],
  pools: readonly string[],
  { alphabet, rules }: BoardOptions,
): WordValue[] {
  const trie = new KeyTrie(alphabet, rules);
  const nodes = words.map((word) => trie.add(word));
  const poolCounts = new Int32Array(trie.size);
  for (const pool of pools) {
    for (const node of trie.findSubsets(pool)) poolCounts[node]++;
  }

  const values = words.map((word, i): WordValue => {
    const { points, pangram } = answerOf(word, rules);
    // Any of the word's letters may be the center.
    const centers = rules.reuse ? trie.keyLengths[nodes[i]] : new Set(word).size;
    const puzzles = poolCounts[nodes[i]] * centers;
    return { place: 0, word, points, pangram, puzzles, totalPoints: points * puzzles };
  });
  placesOf(values.map(({ totalPoints }) => totalPoints)).forEach((place, i) => {
    values[i].place = place;
  });
  return values.sort((a, b) => a.place - b.place);
}
