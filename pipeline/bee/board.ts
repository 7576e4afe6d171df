// Scores every puzzle. Words with the same set of letters count in the same puzzles, so their
// points are summed first. A pool's words are then those of its 127 subsets, and one visit to each
// subset credits all seven centers.
import { MIN_WORD_LENGTH, POOL_SIZE, wordPoints } from "../rules/bee.ts";
import { countBits, LetterMask, LetterSetTrie, poolLetters, poolNumber } from "./letter-sets.ts";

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
  places: Uint8Array;
  /** The sets of seven letters, as `poolNumber` gives them. */
  pools: number[];
  /** Points times WORDS_LIMIT, plus words, so that one addition sums both. */
  tallies: Float64Array;
  perfect: Int32Array;
}

const WORDS_LIMIT = 2 ** 24;
/** The bit that every letter of ASCII has, and a line feed lacks. */
const LETTER = 0x40;
const FOUR_LETTERS = LETTER * 0x01010101;
const PADDING = 4;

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
  const totals = sumByLetterSet(text, findCandidates(bytesOf(text), sureBits(options)), options);
  const pools = chosenPools ?? poolsOf(totals, options);
  const board: Board = {
    pools,
    pangramCounts: new Int32Array(pools.length),
    perfectCounts: new Int32Array(pools.length),
    scores: new Int32Array(pools.length * POOL_SIZE),
    wordCounts: new Int32Array(pools.length * POOL_SIZE),
  };
  const [subsets, sums] = [new Int32Array(16), new Float64Array(POOL_SIZE)];
  for (let pool = 0; pool < pools.length; pool++) creditPool(board, pool, totals, subsets, sums);
  return board;
}

function poolsOf(totals: Totals, { alphabet }: BoardOptions): string[] {
  const pools: string[] = [];
  for (const number of new Float64Array(totals.pools).sort()) {
    pools.push(poolLetters(number, alphabet));
  }
  return pools;
}

/**
 * The start and end of each word that a pool may accept. Most words are turned away here, by a
 * mask that needs no table: a letter's bit is its code, modulo 32. Letters may share a bit, so the
 * mask can only undercount them.
 */
function findCandidates(bytes: DataView, excluded: number): Int32Array {
  const length = bytes.byteLength - PADDING;
  const found = new Int32Array(2 * Math.ceil((length + 1) / (MIN_WORD_LENGTH + 1)));
  let size = 0;
  for (let start = 0; start < length; ) {
    let mask = 0;
    let end = start;
    let four = bytes.getInt32(end);
    for (; (four & FOUR_LETTERS) === FOUR_LETTERS; four = bytes.getInt32(end)) {
      mask |= maskOf(four);
      end += 4;
    }
    end += Math.clz32(~four & FOUR_LETTERS) >> 3;
    if (end - start >= MIN_WORD_LENGTH) {
      mask |= maskOf(bytes.getInt32(end - 4));
      if (!(mask & excluded) && countBits(mask) <= POOL_SIZE) {
        found[size++] = start;
        found[size++] = end;
      }
    }
    start = end + 1;
  }
  return found.subarray(0, size);
}

function maskOf(four: number): number {
  return (1 << (four >> 24)) | (1 << (four >> 16)) | (1 << (four >> 8)) | (1 << four);
}

/** A byte for each character, to be read four at a time. A letter's has its code's low bits. */
function bytesOf(text: string): DataView {
  const { length } = text;
  const bytes = new Uint8Array(length + PADDING);
  const isAscii = new TextEncoder().encodeInto(text, bytes.subarray(0, length)).read === length;
  for (let at = 0; !isAscii && at < length; at++) {
    bytes[at] = text[at] === "\n" ? 0 : text.charCodeAt(at) | LETTER;
  }
  return new DataView(bytes.buffer);
}

/** The bits of that mask which only an excluded letter can set. */
function sureBits({ alphabet, exclude }: BoardOptions): number {
  const allowed = [...alphabet].filter((letter) => !exclude.includes(letter));
  return ~allowed.reduce((mask, letter) => mask | (1 << letter.charCodeAt(0)), 0);
}

function sumByLetterSet(
  text: string,
  candidates: Int32Array,
  { alphabet, exclude }: BoardOptions,
): Totals {
  const count = candidates.length / 2;
  const [mask, excluded] = [new LetterMask(alphabet), new LetterMask(alphabet).read(exclude)];
  const trie = new LetterSetTrie(alphabet.length, count);
  const mostNodes = POOL_SIZE * count + trie.size;
  const [tallies, perfect] = [new Float64Array(mostNodes), new Int32Array(mostNodes)];
  const pools: number[] = [];
  for (let at = 0; at < candidates.length; at += 2) {
    const { size } = mask.read(text, candidates[at], candidates[at + 1]);
    if (size > POOL_SIZE || mask.overlaps(excluded)) continue;
    const node = trie.add(mask);
    const length = candidates[at + 1] - candidates[at];
    const isPangram = size === POOL_SIZE;
    if (isPangram && tallies[node] === 0) pools.push(poolNumber(mask));
    if (isPangram && length === POOL_SIZE) perfect[node]++;
    tallies[node] += wordPoints(length, isPangram) * WORDS_LIMIT + 1;
  }
  return { trie, places: mask.places, pools, tallies, perfect };
}

/**
 * Takes the subsets eight at a time. The eight have the same of the first four letters, and every
 * choice of the last three: X, Y and Z. `subsets` and `sums` are room to work in.
 */
function creditPool(
  board: Board,
  pool: number,
  { trie, places, tallies, perfect }: Totals,
  subsets: Int32Array,
  sums: Float64Array,
): void {
  const letters = board.pools[pool];
  const { children, room } = trie;
  const x = room * places[letters.charCodeAt(4)];
  const y = room * places[letters.charCodeAt(5)];
  const z = room * places[letters.charCodeAt(6)];
  trie.findSubsets(letters, places, subsets);
  let whole = 0;
  for (let subset = 0; subset < subsets.length; subset++) {
    const node = subsets[subset];
    whole = 0;
    if (node === 0) continue;
    const withX = children[x + node];
    const withY = children[y + node];
    const withXY = children[y + withX];
    whole = children[z + withXY];
    const xz = tallies[children[z + withX]];
    const yz = tallies[children[z + withY]];
    const xyz = tallies[whole];
    const xy = tallies[withXY] + xyz;
    const onlyY = tallies[withY];
    const onlyZ = tallies[children[z + node]];
    const anyX = tallies[withX] + xy + xz;
    sums[4] += anyX;
    sums[5] += onlyY + xy + yz;
    sums[6] += onlyZ + xz + yz + xyz;
    const all = tallies[node] + anyX + onlyY + yz + onlyZ;
    sums[0] += all * (subset & 1);
    sums[1] += all * ((subset >> 1) & 1);
    sums[2] += all * ((subset >> 2) & 1);
    sums[3] += all * (subset >> 3);
  }
  for (let center = 0; center < POOL_SIZE; center++) {
    board.scores[pool * POOL_SIZE + center] = sums[center] / WORDS_LIMIT;
    board.wordCounts[pool * POOL_SIZE + center] = sums[center] & (WORDS_LIMIT - 1);
    sums[center] = 0;
  }
  board.pangramCounts[pool] = tallies[whole] & (WORDS_LIMIT - 1);
  board.perfectCounts[pool] = perfect[whole];
}
