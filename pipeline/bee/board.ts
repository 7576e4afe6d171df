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
  scores: Int32Array;
  wordCounts: Int32Array;
}

/** A tally is points times this, plus words, so that one addition sums both. */
const WORDS_LIMIT = 2 ** 24;

/**
 * The words must be distinct, and spelled in the alphabet. They may be joined by line feeds. The
 * board is of the pools that have a pangram, unless others are chosen.
 */
export function solveBoard(
  words: readonly string[] | string,
  options: BoardOptions,
  chosenPools?: string[],
): Board {
  const { keys, tallies, perfect } = sumByKey(
    typeof words === "string" ? words : words.join("\n"),
    options,
  );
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
  return { pools, starts, pangramCounts, perfectCounts, ...byPuzzle(starts, sums) };
}

function byPuzzle(
  starts: Int32Array,
  sums: Float64Array,
): Pick<Board, "poolOf" | "scores" | "wordCounts"> {
  const [poolOf, scores, wordCounts] = [0, 1, 2].map(
    () => new Int32Array(starts[starts.length - 1]),
  );
  for (let puzzle = 0, pool = 0; puzzle < scores.length; puzzle++) {
    if (puzzle === starts[pool + 1]) pool++;
    poolOf[puzzle] = pool;
    scores[puzzle] = sums[puzzle] / WORDS_LIMIT;
    wordCounts[puzzle] = sums[puzzle] & (WORDS_LIMIT - 1);
  }
  return { poolOf, scores, wordCounts };
}

function sumByKey(text: string, { alphabet, exclude, rules }: BoardOptions) {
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
    tallies[node] += wordPoints(length, isPangram, rules) * WORDS_LIMIT + 1;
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
