// Scores every puzzle. Words with the same set of letters count in the same puzzles, so their
// points are summed first. A pool's words are then those of its 127 subsets, and one visit to each
// subset credits all seven centers.
import { MIN_WORD_LENGTH, POOL_SIZE, wordPoints } from "../rules/bee.ts";
import { countBits, LetterMasks, lowestLetter } from "./letter-masks.ts";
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
  creditPools(board, masks, totals);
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

function creditPools(board: Board, masks: LetterMasks, totals: Totals): void {
  const { trie, points, words, perfect } = totals;
  const subsets = new Int32Array(1 << POOL_SIZE);
  for (let pool = 0; pool < board.pools.length; pool++) {
    trie.findSubsets(masks.maskOf(board.pools[pool]), subsets);
    sumByCenter(points, subsets, board.scores, pool * POOL_SIZE);
    sumByCenter(words, subsets, board.wordCounts, pool * POOL_SIZE);
    board.pangramCounts[pool] = words[subsets[subsets.length - 1]];
    board.perfectCounts[pool] = perfect[subsets[subsets.length - 1]];
  }
}

/**
 * Takes the subsets eight at a time. The eight have the same of the last four letters, and every
 * choice of the first three.
 */
function sumByCenter(
  byNode: Int32Array,
  subsets: Int32Array,
  byPuzzle: Int32Array,
  first: number,
): void {
  for (let at = 0; at < subsets.length; at += 8) {
    const a = byNode[subsets[at + 1]];
    const b = byNode[subsets[at + 2]];
    const ab = byNode[subsets[at + 3]];
    const c = byNode[subsets[at + 4]];
    const ac = byNode[subsets[at + 5]];
    const bc = byNode[subsets[at + 6]];
    const abc = byNode[subsets[at + 7]];
    byPuzzle[first] += a + ab + ac + abc;
    byPuzzle[first + 1] += b + ab + bc + abc;
    byPuzzle[first + 2] += c + ac + bc + abc;
    const all = byNode[subsets[at]] + a + b + ab + c + ac + bc + abc;
    for (let rest = at; rest !== 0; rest &= rest - 1) byPuzzle[first + lowestLetter(rest)] += all;
  }
}
