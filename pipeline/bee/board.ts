// Scores every puzzle, under any rules. First the words' points are added up by key (see keys.ts).
// Then a puzzle's score is the sum over the subsets of its pool that hold its center.
import { centersOf, type Puzzle, type Rules, wordPoints } from "../rules/bee.ts";
import { sumByCenter } from "./center-sums.ts";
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
  /** By puzzle, of all the pools or of these. It takes as long as scoring, so it is done on demand. */
  countWords(pools?: string[]): Float64Array;
}

/** The totals of each key's words, by its node. */
interface KeyTotals {
  points: Float64Array;
  words: Float64Array;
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
  return makeBoard(chosenPools ?? trie.listPools(), trie, totals, rules);
}

/** Reads the words where they lie in the text, because splitting it would slow `top` down. */
function sumByKey(text: string, trie: KeyTrie, rules: Rules): KeyTotals {
  const nodes = new Int32Array(Math.ceil(text.length / rules.minLength));
  const lengths = new Int32Array(nodes.length);
  let count = 0;
  for (let start = 0; start < text.length; ) {
    const lineFeed = text.indexOf("\n", start);
    const end = lineFeed < 0 ? text.length : lineFeed;
    const node = end - start < rules.minLength ? ABSENT : trie.add(text, start, end);
    if (node !== ABSENT) {
      nodes[count] = node;
      lengths[count++] = end - start;
    }
    start = end + 1;
  }

  const points = new Float64Array(trie.size);
  const words = new Float64Array(trie.size);
  const perfectPangrams = new Int32Array(trie.size);
  for (let at = 0; at < count; at++) {
    const node = nodes[at];
    const isPangram = trie.keyLengths[node] === rules.letters;
    points[node] += wordPoints(lengths[at], isPangram, rules);
    words[node]++;
    if (isPangram && lengths[at] === rules.letters) perfectPangrams[node]++;
  }
  return { points, words, perfectPangrams };
}

function makeBoard(pools: string[], trie: KeyTrie, totals: KeyTotals, rules: Rules): Board {
  const starts = new Int32Array(pools.length + 1);
  const pangramCounts = new Int32Array(pools.length);
  const perfectCounts = new Int32Array(pools.length);
  // A pool with a repeated letter has fewer puzzles than letters, so this may be too long.
  const poolOf = new Int32Array(pools.length * rules.letters);
  pools.forEach((letters, pool) => {
    starts[pool + 1] = starts[pool] + (rules.reuse ? letters : centersOf(letters)).length;
    poolOf.fill(pool, starts[pool], starts[pool + 1]);
    const node = trie.find(letters);
    pangramCounts[pool] = totals.words[node];
    perfectCounts[pool] = totals.perfectPangrams[node];
  });
  return {
    pools,
    starts,
    pangramCounts,
    perfectCounts,
    poolOf: poolOf.subarray(0, starts[pools.length]),
    scores: sumByPuzzle(pools, trie, totals.points),
    countWords: (chosen = pools) => sumByPuzzle(chosen, trie, totals.words),
  };
}

/** For each puzzle of these pools, the sum of the values of the keys that it accepts. */
function sumByPuzzle(pools: string[], trie: KeyTrie, byNode: Float64Array): Float64Array {
  const sums = new Float64Array(pools.length * (pools[0]?.length ?? 0));
  let count = 0;
  for (const letters of pools) count = sumByCenter(trie, letters, byNode, sums, count);
  return sums.subarray(0, count);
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
  // By node, the first letters of its words.
  const initials: (number[] | undefined)[] = [];
  for (const word of words) {
    const [node, initial] = [trie.add(word), alphabet.indexOf(word[0])];
    while (initials.length < trie.size) initials.push(undefined);
    initials[node] ??= [];
    if (!initials[node].includes(initial)) initials[node].push(initial);
  }
  const bingos = new Uint8Array(poolOf.length);
  // By first letter, the centers that accept some word that starts with it, as bits of a subset.
  const centersFor = new Int32Array(alphabet.length);
  pools.forEach((letters, pool) => {
    centersFor.fill(0);
    const subsets = trie.findSubsets(letters);
    for (let subset = 0; subset < subsets.length; subset++) {
      const ofSubset = initials[subsets[subset]];
      if (ofSubset) for (const initial of ofSubset) centersFor[initial] |= subset;
    }
    let centers = subsets.length - 1;
    for (const letter of letters) centers &= centersFor[alphabet.indexOf(letter)];
    for (let position = 0, puzzle = starts[pool]; position < letters.length; position++) {
      if (!isRepeat(letters, position)) bingos[puzzle++] = (centers >> position) & 1;
    }
  });
  return bingos;
}
