// What each word earns over a whole board. Each pool is counted once in each key that it contains,
// and a word reads the count for its own key.
import { answerOf } from "../rules/bee.ts";
import { placesOf } from "../rules/places.ts";
import type { BoardOptions } from "./board.ts";
import { Keys } from "./keys.ts";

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

/** What each usable word earns in the pools' puzzles: the most first, and ties as they came. */
export function rankWords(
  words: readonly string[],
  pools: readonly string[],
  { alphabet, rules }: BoardOptions,
): WordValue[] {
  const keys = new Keys(alphabet, rules, words.length);
  const nodes = words.map((word) => keys.add(word));
  const poolCounts = new Int32Array(keys.size);
  for (const pool of pools) {
    for (let at = keys.findWithin(pool) - 1; at >= 0; at--) poolCounts[keys.within[at]]++;
  }

  const values = words.map((word, i): WordValue => {
    const { points, pangram } = answerOf(word, rules);
    // Any of the word's letters may be the center.
    const puzzles = poolCounts[nodes[i]] * new Set(word).size;
    return { place: 0, word, points, pangram, puzzles, totalPoints: points * puzzles };
  });
  placesOf(values.map(({ totalPoints }) => totalPoints)).forEach((place, i) => {
    values[i].place = place;
  });
  return values.sort((a, b) => a.place - b.place);
}
