// Scores every puzzle, under any rules. First the words' points are added up by key (see keys.ts).
// Then a puzzle's score is the sum over the subsets of its pool that hold its center.
import { centersOf, type Puzzle, type Rules, wordPoints } from "../rules/bee.ts";
import { ABSENT, isRepeat, KeyTrie } from "./keys.ts";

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
  /** By pool, the number of its first puzzle. One more entry holds the number of puzzles. */
  starts: Int32Array;
  /** By pool. */
  pangramCounts: Int32Array;
  perfectCounts: Int32Array;
  /** By puzzle. */
  poolOf: Int32Array;
  scores: Float64Array;
  wordCounts: Int32Array;
}

/** The totals of each key's words, by its node. */
interface KeyTotals {
  points: Float64Array;
  words: Int32Array;
  perfectPangrams: Int32Array;
}

/**
 * The words must be distinct, and spelled in the alphabet. They may be joined by line feeds. The
 * board has the pools that have a pangram, or else `chosenPools`.
 */
export function solveBoard(
  words: readonly string[] | string,
  { alphabet, exclude, rules }: BoardOptions,
  chosenPools?: string[],
): Board {
  const allowed = [...alphabet].filter((letter) => !exclude.includes(letter)).join("");
  const trie = new KeyTrie(allowed, rules);
  const totals = sumByKey(typeof words === "string" ? words : words.join("\n"), trie, rules);
  const board = emptyBoard(chosenPools ?? trie.listPools());
  const points = new Float64Array(2 ** rules.letters);
  const counts = new Int32Array(points.length);
  board.pools.forEach((letters, pool) => {
    const nodes = trie.findSubsets(letters);
    for (let subset = 0; subset < nodes.length; subset++) {
      points[subset] = totals.points[nodes[subset]];
      counts[subset] = totals.words[nodes[subset]];
    }
    const wholePool = nodes[nodes.length - 1];
    board.pangramCounts[pool] = totals.words[wholePool];
    board.perfectCounts[pool] = totals.perfectPangrams[wholePool];
    sumByCenter(board, pool, points, counts);
  });
  return board;
}

/** Reads the words where they lie in the text, because splitting it would slow `top` down. */
function sumByKey(text: string, trie: KeyTrie, rules: Rules): KeyTotals {
  const nodes: number[] = [];
  const lengths: number[] = [];
  for (let start = 0; start < text.length; ) {
    const lineFeed = text.indexOf("\n", start);
    const end = lineFeed < 0 ? text.length : lineFeed;
    const node = end - start < rules.minLength ? ABSENT : trie.add(text, start, end);
    if (node !== ABSENT) {
      nodes.push(node);
      lengths.push(end - start);
    }
    start = end + 1;
  }

  const points = new Float64Array(trie.size);
  const words = new Int32Array(trie.size);
  const perfectPangrams = new Int32Array(trie.size);
  nodes.forEach((node, at) => {
    const isPangram = trie.keyLengths[node] === rules.letters;
    points[node] += wordPoints(lengths[at], isPangram, rules);
    words[node]++;
    if (isPangram && lengths[at] === rules.letters) perfectPangrams[node]++;
  });
  return { points, words, perfectPangrams };
}

function emptyBoard(pools: string[]): Board {
  const starts = new Int32Array(pools.length + 1);
  pools.forEach((letters, pool) => {
    starts[pool + 1] = starts[pool] + centersOf(letters).length;
  });
  const size = starts[pools.length];
  return {
    pools,
    starts,
    pangramCounts: new Int32Array(pools.length),
    perfectCounts: new Int32Array(pools.length),
    poolOf: new Int32Array(size),
    scores: new Float64Array(size),
    wordCounts: new Int32Array(size),
  };
}

/**
 * Fills in a pool's puzzles from the points and word counts of its subsets. The subsets with the
 * last letter are the upper half of the arrays, so their sum is that center's. Adding the upper half
 * to the lower half then leaves the same problem with one letter fewer.
 */
function sumByCenter(board: Board, pool: number, points: Float64Array, counts: Int32Array): void {
  const letters = board.pools[pool];
  let puzzle = board.starts[pool + 1];
  for (let position = letters.length - 1; position >= 0; position--) {
    const half = 1 << position;
    let score = 0;
    let wordCount = 0;
    for (let subset = 0; subset < half; subset++) {
      score += points[half + subset];
      wordCount += counts[half + subset];
      points[subset] += points[half + subset];
      counts[subset] += counts[half + subset];
    }
    if (isRepeat(letters, position)) continue;
    puzzle--;
    board.poolOf[puzzle] = pool;
    board.scores[puzzle] = score;
    board.wordCounts[puzzle] = wordCount;
  }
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
  const trie = new KeyTrie(alphabet, rules);
  const initials = trie
    .groupByNode(words)
    .map((group) => group.map((at) => alphabet.indexOf(words[at][0])));
  const bingos = new Uint8Array(poolOf.length);
  // By first letter, the centers that accept some word that starts with it, as bits of a subset.
  const centersFor = new Int32Array(alphabet.length);
  pools.forEach((letters, pool) => {
    centersFor.fill(0);
    const subsets = trie.findSubsets(letters);
    for (let subset = 0; subset < subsets.length; subset++) {
      for (const initial of initials[subsets[subset]]) centersFor[initial] |= subset;
    }
    let centers = subsets.length - 1;
    for (const letter of letters) centers &= centersFor[alphabet.indexOf(letter)];
    for (let position = 0, puzzle = starts[pool]; position < letters.length; position++) {
      if (!isRepeat(letters, position)) bingos[puzzle++] = (centers >> position) & 1;
    }
  });
  return bingos;
}
