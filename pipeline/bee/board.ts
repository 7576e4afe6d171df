// Scores every puzzle. Words with the same set of letters count in the same puzzles, so their
// points are summed first. A pool's words are then those of its 127 subsets, and one visit to each
// subset credits all seven centers.
import { MIN_WORD_LENGTH, POOL_SIZE, wordPoints } from "../rules/bee.ts";
import { countBits, LetterMasks, listSubsets } from "./letter-masks.ts";
import { LetterSetTable } from "./letter-set-table.ts";

export interface BoardOptions {
  alphabet: string;
  /** Pools that hold any of these letters are left out. */
  exclude: string;
}

/**
 * Every pool that has a pangram, as columns. Puzzle number `7 * p + c` is pool `p` with its
 * letter `c` as the center.
 */
export interface Board {
  /** Each pool's letters, in alphabetical order. */
  pools: string[];
  /** By pool. */
  pangramCounts: Int32Array;
  /** By pool. */
  perfectCounts: Int32Array;
  /** By puzzle. */
  scores: Int32Array;
  /** By puzzle. */
  wordCounts: Int32Array;
}

interface Totals {
  table: LetterSetTable;
  points: Int32Array;
  words: Int32Array;
  perfect: Int32Array;
}

const SUBSET_COUNT = 2 ** POOL_SIZE;

/** The words must be distinct, and spelled in the alphabet. */
export function solveBoard(words: readonly string[], { alphabet, exclude }: BoardOptions): Board {
  const masks = new LetterMasks(alphabet);
  const totals = sumByLetterSet(words, masks, masks.maskOf(exclude));
  const pools = Array.from(
    totals.table.masks
      .subarray(0, totals.table.size)
      .filter((mask) => countBits(mask) === POOL_SIZE),
    (mask) => masks.lettersOf(mask),
  ).sort();

  const board: Board = {
    pools,
    pangramCounts: new Int32Array(pools.length),
    perfectCounts: new Int32Array(pools.length),
    scores: new Int32Array(pools.length * POOL_SIZE),
    wordCounts: new Int32Array(pools.length * POOL_SIZE),
  };
  const subsets = new Int32Array(SUBSET_COUNT);
  for (let pool = 0; pool < pools.length; pool++) {
    listSubsets(masks.maskOf(pools[pool]), subsets);
    creditPool(board, pool, subsets, totals);
  }
  return board;
}

function sumByLetterSet(words: readonly string[], masks: LetterMasks, excluded: number): Totals {
  const table = new LetterSetTable(words.length);
  const column = (): Int32Array => new Int32Array(words.length + 1);
  const totals: Totals = { table, points: column(), words: column(), perfect: column() };
  for (const word of words) {
    if (word.length < MIN_WORD_LENGTH) continue;
    const mask = masks.maskOf(word);
    const distinct = countBits(mask);
    if (distinct > POOL_SIZE || (mask & excluded) !== 0) continue;
    const entry = table.add(mask);
    totals.points[entry] += wordPoints(word.length, distinct === POOL_SIZE);
    totals.words[entry]++;
    if (word.length === POOL_SIZE && distinct === POOL_SIZE) totals.perfect[entry]++;
  }
  return totals;
}

function creditPool(board: Board, pool: number, subsets: Int32Array, totals: Totals): void {
  for (let subset = 1; subset < SUBSET_COUNT; subset++) {
    const entry = totals.table.find(subsets[subset]);
    if (entry === 0) continue;
    for (let centers = subset; centers !== 0; centers &= centers - 1) {
      const puzzle = pool * POOL_SIZE + 31 - Math.clz32(centers & -centers);
      board.scores[puzzle] += totals.points[entry];
      board.wordCounts[puzzle] += totals.words[entry];
    }
  }
  const whole = totals.table.find(subsets[SUBSET_COUNT - 1]);
  board.pangramCounts[pool] = totals.words[whole];
  board.perfectCounts[pool] = totals.perfect[whole];
}
