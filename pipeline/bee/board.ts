// Scores every puzzle. Words with the same set of letters count in the same puzzles, so their
// points are summed first. A pool's words are then those of its 127 subsets, and one visit to each
// subset credits all seven centers.
import { MIN_WORD_LENGTH, POOL_SIZE, wordPoints } from "../rules/bee.ts";
import { countBits, LetterMasks } from "./letter-masks.ts";
import { LetterSetTrie } from "./letter-set-trie.ts";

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

/** Sums by letter set, at the trie's nodes. */
interface Totals {
  trie: LetterSetTrie;
  /** The sets of seven letters. */
  poolMasks: number[];
  points: Int32Array;
  words: Int32Array;
  perfect: Int32Array;
}

const SUBSET_COUNT = 2 ** POOL_SIZE;
const LINE_FEED = 10;

/** The words must be distinct, and spelled in the alphabet. They may be joined by line feeds. */
export function solveBoard(
  words: readonly string[] | string,
  { alphabet, exclude }: BoardOptions,
): Board {
  const masks = new LetterMasks(alphabet);
  const text = typeof words === "string" ? words : words.join("\n");
  const totals = sumByLetterSet(usableWords(text, masks, masks.maskOf(exclude)));
  const pools = totals.poolMasks.map((mask) => masks.lettersOf(mask)).sort();

  const board: Board = {
    pools,
    pangramCounts: new Int32Array(pools.length),
    perfectCounts: new Int32Array(pools.length),
    scores: new Int32Array(pools.length * POOL_SIZE),
    wordCounts: new Int32Array(pools.length * POOL_SIZE),
  };
  const subsets = new Int32Array(SUBSET_COUNT);
  for (let pool = 0; pool < pools.length; pool++) {
    totals.trie.findSubsets(masks.maskOf(pools[pool]), subsets);
    creditPool(board, pool, subsets, totals);
  }
  return board;
}

/** The letter set and the length of each word that some pool accepts, in turn. */
function usableWords(text: string, masks: LetterMasks, excluded: number): Int32Array {
  const usable = new Int32Array(2 * Math.ceil(text.length / MIN_WORD_LENGTH));
  let size = 0;
  for (let start = 0; start < text.length; ) {
    let mask = 0;
    let end = start;
    for (; end < text.length && text.charCodeAt(end) !== LINE_FEED; end++) {
      mask |= masks.bitOf(text.charCodeAt(end));
    }
    if (!(mask & excluded) && countBits(mask) <= POOL_SIZE && end - start >= MIN_WORD_LENGTH) {
      usable[size++] = mask;
      usable[size++] = end - start;
    }
    start = end + 1;
  }
  return usable.subarray(0, size);
}

function sumByLetterSet(usable: Int32Array): Totals {
  const trie = new LetterSetTrie();
  const nodes = new Int32Array(usable.length / 2);
  for (let i = 0; i < nodes.length; i++) nodes[i] = trie.add(usable[2 * i]);

  const [points, words, perfect] = [0, 0, 0].map(() => new Int32Array(trie.size));
  const poolMasks: number[] = [];
  for (let i = 0; i < nodes.length; i++) {
    const node = nodes[i];
    const length = usable[2 * i + 1];
    const isPangram = countBits(usable[2 * i]) === POOL_SIZE;
    if (isPangram && words[node] === 0) poolMasks.push(usable[2 * i]);
    if (isPangram && length === POOL_SIZE) perfect[node]++;
    points[node] += wordPoints(length, isPangram);
    words[node]++;
  }
  return { trie, poolMasks, points, words, perfect };
}

const subsetPoints = new Int32Array(SUBSET_COUNT);
const subsetWords = new Int32Array(SUBSET_COUNT);

function creditPool(board: Board, pool: number, subsets: Int32Array, totals: Totals): void {
  const { points, words, perfect } = totals;
  for (let subset = 1; subset < SUBSET_COUNT; subset++) {
    subsetPoints[subset] = points[subsets[subset]];
    subsetWords[subset] = words[subsets[subset]];
  }
  const whole = subsets[SUBSET_COUNT - 1];
  board.pangramCounts[pool] = words[whole];
  board.perfectCounts[pool] = perfect[whole];
  sumByCenter(subsetPoints, board.scores, pool * POOL_SIZE);
  sumByCenter(subsetWords, board.wordCounts, pool * POOL_SIZE);
}

/**
 * The upper half of the subsets are those that hold the last letter, so their sum is that center's.
 * Folding them onto the lower half then leaves the same problem with one letter less.
 */
function sumByCenter(bySubset: Int32Array, byPuzzle: Int32Array, first: number): void {
  for (let center = POOL_SIZE - 1; center >= 0; center--) {
    const half = 1 << center;
    let sum = bySubset[half];
    for (let subset = 1; subset < half; subset++) {
      sum += bySubset[half + subset];
      bySubset[subset] += bySubset[half + subset];
    }
    byPuzzle[first + center] = sum;
  }
}
