// What each word earns over a whole board. Words with the same letters fit the same pools, so each
// pool is counted once in each of its subsets, and a word reads the count for its own letters.
import { POOL_SIZE, wordPoints } from "../rules/bee.ts";
import { placesOf } from "../rules/places.ts";
import { LetterMask, LetterSetTrie } from "./letter-sets.ts";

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
  alphabet: string,
): WordValue[] {
  const mask = new LetterMask(alphabet);
  const trie = new LetterSetTrie(alphabet.length, words.length);
  const nodes = words.map((word) => trie.add(mask.read(word)));
  const poolCounts = new Int32Array(trie.size);
  const subsets = new Int32Array(2 ** POOL_SIZE);
  for (const pool of pools) {
    trie.findSubsets(pool, mask.places, subsets);
    for (let i = 0; i < subsets.length; i++) poolCounts[subsets[i]]++;
  }

  const values = words.map((word, i): WordValue => {
    const { size } = mask.read(word);
    const pangram = size === POOL_SIZE;
    const points = wordPoints(word.length, pangram);
    // Any of the word's letters may be the center.
    const puzzles = poolCounts[nodes[i]] * size;
    return { place: 0, word, points, pangram, puzzles, totalPoints: points * puzzles };
  });
  placesOf(values.map(({ totalPoints }) => totalPoints)).forEach((place, i) => {
    values[i].place = place;
  });
  return values.sort((a, b) => a.place - b.place);
}
