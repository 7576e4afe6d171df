// Scores every puzzle, under any rules. Words' points are summed by key; then each pool adds up the
// keys that it contains, in one visit that credits all its centers.
import { centersOf, type Puzzle, type Rules, wordPoints } from "../rules/bee.ts";
import { countBits, HALF, Keys } from "./keys.ts";
import { scanWords } from "./scan.ts";

export interface BoardOptions {
  alphabet: string;
  /** Pools that hold any of these letters are left out. */
  exclude: string;
  rules: Rules;
}

/** Every pool that has a pangram, as columns. Puzzles are numbered by letters, and then by center. */
export interface Board {
  /** Each pool's letters, in alphabetical order. */
  pools: string[];
  /** By pool, its first puzzle; and one more entry, for the end of the last. */
  starts: Int32Array;
  /** By pool. */
  pangramCounts: Int32Array;
  perfectCounts: Int32Array;
  /** By puzzle. */
  poolOf: Int32Array;
  scores: Int32Array | Float64Array;
  wordCounts: Int32Array;
}

/** More words than any list may have. */
const WORDS_LIMIT = 2 ** 24;

/** What a word adds to a sum: `point` for each of its points, and `word` for itself. */
type Weights = { point: number; word: number };

/** One addition sums both the points and the words. That is exact for scores below 2 ** 29. */
const BOTH: Weights = { point: WORDS_LIMIT, word: 1 };
const ONLY_POINTS: Weights = { point: 1, word: 0 };
const ONLY_WORDS: Weights = { point: 0, word: 1 };

/**
 * The words must be distinct, and spelled in the alphabet. They may be joined by line feeds. The
 * board is of the pools that have a pangram, unless others are chosen.
 */
export function solveBoard(
  words: readonly string[] | string,
  options: BoardOptions,
  chosenPools?: string[],
): Board {
  const text = typeof words === "string" ? words : words.join("\n");
  const sumWith = (weights: Weights): PoolSums => sumByPool(text, options, weights, chosenPools);
  const board = boardOf(sumWith(BOTH));
  if (board) return board;
  // A score is too large to share a number with its count of words, so they are summed apart.
  const counted = boardOf(sumWith(ONLY_WORDS)) as Board;
  return { ...counted, scores: sumWith(ONLY_POINTS).sums };
}

/** `sums` has one for each puzzle. */
type PoolSums = Omit<Board, "poolOf" | "scores" | "wordCounts"> & { sums: Float64Array };

function sumByPool(
  text: string,
  options: BoardOptions,
  weights: Weights,
  chosenPools?: string[],
): PoolSums {
  const { keys, tallies, perfect } = sumByKey(text, options, weights);
  const pools = chosenPools ?? keys.listPools(options.exclude);
  const starts = new Int32Array(pools.length + 1);
  const [pangramCounts, perfectCounts] = [
    new Int32Array(pools.length),
    new Int32Array(pools.length),
  ];
  const sums = new Float64Array(pools.length * options.rules.letters);
  for (let pool = 0; pool < pools.length; pool++) {
    const own = keys.sumByCenter(pools[pool], tallies, sums, starts[pool]);
    pangramCounts[pool] = tallies[own] & (WORDS_LIMIT - 1);
    perfectCounts[pool] = perfect[own];
    starts[pool + 1] = starts[pool] + keys.centerCount;
  }
  return {
    pools,
    starts,
    pangramCounts,
    perfectCounts,
    sums: sums.subarray(0, starts[pools.length]),
  };
}

/** Splits each sum into a score and a count of words. Null if one is too large to be exact. */
function boardOf({ sums, ...byPool }: PoolSums): Board | null {
  const { starts } = byPool;
  const [poolOf, scores, wordCounts] = [0, 1, 2].map(() => new Int32Array(sums.length));
  for (let puzzle = 0, pool = 0; puzzle < sums.length; puzzle++) {
    const sum = sums[puzzle];
    if (sum > Number.MAX_SAFE_INTEGER) return null;
    if (puzzle === starts[pool + 1]) pool++;
    poolOf[puzzle] = pool;
    scores[puzzle] = sum / WORDS_LIMIT;
    wordCounts[puzzle] = sum & (WORDS_LIMIT - 1);
  }
  return { ...byPool, poolOf, scores, wordCounts };
}

function sumByKey(
  text: string,
  { alphabet, exclude, rules }: BoardOptions,
  { point, word }: Weights,
) {
  const allowed = [...alphabet].filter((letter) => !exclude.includes(letter)).join("");
  const bounds = scanWords(text, allowed, rules);
  const keys = new Keys(alphabet, rules, bounds.length / 2);
  const mostNodes = (rules.letters * bounds.length) / 2 + keys.size;
  const [tallies, perfect] = [new Float64Array(mostNodes), new Int32Array(mostNodes)];
  for (let at = 0; at < bounds.length; at += 2) {
    const node = keys.add(text, bounds[at], bounds[at + 1]);
    if (node === 0) continue;
    const length = bounds[at + 1] - bounds[at];
    const isPangram = keys.length === rules.letters;
    if (isPangram && length === rules.letters) perfect[node]++;
    tallies[node] += wordPoints(length, isPangram, rules) * point + word;
  }
  return { keys, tallies, perfect };
}

export function puzzleAt({ pools, poolOf, starts }: Board, puzzle: number): Puzzle {
  const letters = pools[poolOf[puzzle]];
  return { letters, center: centersOf(letters)[puzzle - starts[poolOf[puzzle]]] };
}

/** By puzzle, 1 if each of its letters starts an answer. The words must all be usable. */
export function findBingos(
  words: readonly string[],
  { pools, starts, poolOf }: Board,
  { alphabet, rules }: BoardOptions,
): Uint8Array {
  const keys = new Keys(alphabet, rules, words.length);
  const nodes = words.map((word) => keys.add(word));
  const counts = new Uint8Array(poolOf.length);
  const values = new Int32Array(keys.within.length);
  for (let first = 0; first < alphabet.length; first += HALF) {
    const [initials, unions] = [new Int32Array(keys.size), new Int32Array(poolOf.length)];
    words.forEach((word, at) => {
      const bit = keys.indexes[word.charCodeAt(0)] - first;
      if (bit >= 0 && bit < HALF) initials[nodes[at]] |= 1 << bit;
    });
    pools.forEach((letters, pool) => {
      for (let at = keys.findWithin(letters) - 1; at >= 0; at--)
        values[at] = initials[keys.within[at]];
      keys.uniteByCenter(values, unions, starts[pool]);
    });
    for (let puzzle = 0; puzzle < counts.length; puzzle++)
      counts[puzzle] += countBits(unions[puzzle]);
  }
  return counts.map((count, puzzle) =>
    Number(count === starts[poolOf[puzzle] + 1] - starts[poolOf[puzzle]]),
  );
}
