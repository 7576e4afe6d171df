// Scores whole rows quickly. It turns a trie with suffix links into a table that gives the next
// state for each state and letter, so that reading a tile takes one look-up. Without the table, a
// search takes about a fifth longer.
import { depths, firstChildren, type Graph, NO_WORD, ROOT } from "./graph.ts";
import { LETTER_BITS, type TileSet, tileTotal } from "./tile-set.ts";

/**
 * The table covers at most this many states, the shortest ones, to limit its memory. From a longer
 * state, `next` follows suffix links until it finds the letter or reaches the table.
 */
const TABLE_STATES = 2 ** 19;

export class Automaton {
  readonly depth: Uint16Array;
  /** For each state, the state of the longest word that it ends in, or ROOT if there is none. */
  readonly longestWord: Int32Array;
  /** The same, but not counting the word that the state itself spells. */
  readonly shorterWord: Int32Array;
  private readonly first: Int32Array;
  private readonly table: Int32Array;
  private readonly width: number;
  /** While a row is scored, `sums[n]` is the points of its first `n` tiles. */
  private readonly sums: Int32Array;
  /**
   * The points at which each word has been counted. An entry belongs to the current row only if its
   * `countedIn` equals `scorings`, so nothing has to be cleared between rows. With a new Map for
   * each row, a search takes about a fifth longer.
   */
  private readonly counted: Int32Array;
  private readonly countedIn: Int32Array;
  private scorings = 0;

  constructor(
    readonly trie: Graph,
    readonly set: TileSet,
  ) {
    const { size, link, tile, word } = trie;
    const width = set.letters.length;
    this.width = width;
    this.depth = depths(trie);
    this.first = firstChildren(trie);
    this.longestWord = new Int32Array(size);
    this.shorterWord = new Int32Array(size);
    for (let state = 1; state < size; state++) {
      this.shorterWord[state] = this.longestWord[link[state]];
      this.longestWord[state] = word[state] === NO_WORD ? this.shorterWord[state] : state;
    }
    this.table = new Int32Array(Math.min(size, TABLE_STATES) * width);
    for (let state = ROOT; state * width < this.table.length; state++) {
      this.table.copyWithin(state * width, link[state] * width, (link[state] + 1) * width);
      for (let child = this.first[state]; child < this.first[state + 1]; child++) {
        this.table[state * width + tile[child]] = child;
      }
    }
    this.sums = new Int32Array(tileTotal(set) + 1);
    this.counted = new Int32Array(size);
    this.countedIn = new Int32Array(size);
  }

  /** The longest state that the text ends in after one more tile. A blank is read as its letter. */
  next(from: number, tile: number): number {
    const letter = tile & LETTER_BITS;
    let state = from;
    for (; state >= TABLE_STATES; state = this.trie.link[state]) {
      for (let child = this.first[state]; child < this.first[state + 1]; child++) {
        if (this.trie.tile[child] === letter) return child;
      }
    }
    return this.table[state * this.width + letter];
  }

  /** The exact score of a row. */
  score(row: Uint8Array): number {
    const { sums, counted, countedIn, depth, longestWord, shorterWord } = this;
    const { points } = this.set;
    this.scorings = (this.scorings + 1) | 0;
    let score = 0;
    for (let end = 1, state = ROOT; end <= row.length; end++) {
      sums[end] = sums[end - 1] + points[row[end - 1]];
      state = this.next(state, row[end - 1]);
      for (let word = longestWord[state]; word !== ROOT; word = shorterWord[word]) {
        const value = sums[end] - sums[end - depth[word]];
        const before = countedIn[word] === this.scorings ? counted[word] : 0;
        if (value <= before) continue;
        score += value - before;
        counted[word] = value;
        countedIn[word] = this.scorings;
      }
    }
    return score;
  }
}
