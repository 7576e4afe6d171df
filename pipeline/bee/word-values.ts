// What each word earns over a whole board. Words with the same letters fit the same pools, so they
// share a node in a tree of letter sets, and a pool visits only the nodes that its letters lead to.
import { POOL_SIZE, wordPoints } from "../rules/bee.ts";
import { placesOf } from "../rules/places.ts";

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

/** The root is the empty set, and each step adds a letter that is later in the alphabet. */
interface LetterSet {
  size: number;
  /** By the added letter's index in the alphabet. */
  longer: LetterSet[] | null;
  /** How many pools have these letters. */
  pools: number;
}

function setOf(word: string, root: LetterSet, alphabet: string): LetterSet {
  let set = root;
  for (let letter = 0; letter < alphabet.length; letter++) {
    if (!word.includes(alphabet[letter])) continue;
    set.longer ??= new Array(alphabet.length);
    set = set.longer[letter] ??= { size: set.size + 1, longer: null, pools: 0 };
  }
  return set;
}

/** Counts a pool in the set, and in each that it leads to by the pool's letters from `from` on. */
function countPool(set: LetterSet, letters: number[], from: number): void {
  set.pools++;
  for (let i = from; set.longer && i < POOL_SIZE; i++) {
    const longer = set.longer[letters[i]];
    if (longer) countPool(longer, letters, i + 1);
  }
}

/** What each usable word earns in the pools' puzzles: the most first, and ties as they came. */
export function rankWords(
  words: readonly string[],
  pools: readonly string[],
  alphabet: string,
): WordValue[] {
  const root: LetterSet = { size: 0, longer: null, pools: 0 };
  const sets = words.map((word) => setOf(word, root, alphabet));
  for (const pool of pools) {
    const letters = [...pool].map((letter) => alphabet.indexOf(letter));
    countPool(root, letters, 0);
  }

  const values = words.map((word, i): WordValue => {
    const { size, pools } = sets[i];
    const pangram = size === POOL_SIZE;
    const points = wordPoints(word.length, pangram);
    // Any of the word's letters may be the center.
    const puzzles = pools * size;
    return { place: 0, word, points, pangram, puzzles, totalPoints: points * puzzles };
  });
  placesOf(values.map(({ totalPoints }) => totalPoints)).forEach((place, i) => {
    values[i].place = place;
  });
  return values.sort((a, b) => a.place - b.place);
}
