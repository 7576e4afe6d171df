// Judges a swap by reading only the tiles just after each cut. Once the automaton is back in the
// state that it had at that tile before, the rest of the stretch scores as it did. The result is
// rough only in that a word counts each time that it appears.
import type { Automaton } from "../../graph/automaton.ts";
import { NO_WORD, ROOT } from "../../graph/graph.ts";
import { BLANK_BIT, tileTotal } from "../../graph/tile-set.ts";
import type { Swap } from "./swap.ts";

/** Places within a word are bits, counted back from its last tile. Any beyond these are ignored. */
const PLACES = 30;

export class RoughScorer {
  /** By state: the points of the words that end there, and a bit for the first tile of each. */
  private readonly points: Int32Array;
  private readonly starts: Int32Array;
  /** By state: a bit for each of its tiles. */
  private readonly span: Int32Array;
  /** After each number of tiles of the row: the state, the places of its blanks, and the score. */
  private readonly states: Int32Array;
  private readonly blanks: Int32Array;
  private readonly scores: Int32Array;
  private row: Uint8Array = new Uint8Array(0);
  private state = ROOT;
  private blankBits = 0;

  constructor(private readonly automaton: Automaton) {
    const { trie, depth, set } = automaton;
    this.points = new Int32Array(trie.size);
    this.starts = new Int32Array(trie.size);
    this.span = new Int32Array(trie.size);
    for (let state = 1; state < trie.size; state++) {
      const isWord = trie.word[state] !== NO_WORD;
      const length = Math.min(PLACES, depth[state]);
      this.points[state] = this.points[trie.link[state]] + (isWord ? trie.points[state] : 0);
      this.starts[state] = this.starts[trie.link[state]] | (isWord ? 1 << (length - 1) : 0);
      this.span[state] = (1 << length) - 1;
    }
    this.states = new Int32Array(tileTotal(set) + 1);
    this.blanks = this.states.slice();
    this.scores = this.states.slice();
  }

  /** Reads the row against which swaps are judged. */
  load(row: Uint8Array): void {
    this.row = row;
    this.resumeAt(0);
    for (let place = 0; place < row.length; place++) {
      this.scores[place + 1] = this.scores[place] + this.read(row[place]);
      this.states[place + 1] = this.state;
      this.blanks[place + 1] = this.blankBits;
    }
  }

  /** Writes, for each place between tiles, the points of the words that a cut there would break. */
  findCutCosts(costs: Int32Array): void {
    const { longestWord, shorterWord, depth, trie } = this.automaton;
    costs.fill(0);
    for (let end = 1; end <= this.row.length; end++) {
      for (let word = longestWord[this.states[end]]; word !== ROOT; word = shorterWord[word]) {
        costs[end - depth[word] + 1] += trie.points[word];
        costs[end] -= trie.points[word];
      }
    }
    for (let place = 1; place < costs.length; place++) costs[place] += costs[place - 1];
  }

  gainOf({ a, b, c, d }: Swap): number {
    const end = this.row.length;
    this.resumeAt(a);
    const rest = this.follow(c, d) + this.follow(b, c) + this.follow(a, b) + this.follow(d, end);
    return this.scores[a] + rest - this.scores[end];
  }

  private resumeAt(place: number): void {
    this.state = this.states[place];
    this.blankBits = this.blanks[place];
  }

  /** The points from laying a stretch of the row next. */
  private follow(start: number, end: number): number {
    let points = 0;
    for (let place = start; place < end; ) {
      points += this.read(this.row[place++]);
      if (this.state === this.states[place] && this.blankBits === this.blanks[place]) {
        this.resumeAt(end);
        return points + this.scores[end] - this.scores[place];
      }
    }
    return points;
  }

  private read(tile: number): number {
    const state = this.automaton.next(this.state, tile);
    this.state = state;
    this.blankBits = ((this.blankBits << 1) | (tile & BLANK_BIT ? 1 : 0)) & this.span[state];
    return this.blankBits === 0 ? this.points[state] : this.points[state] - this.blankLoss();
  }

  /** Each blank gives up its letter's points in each word that starts at or before it. */
  private blankLoss(): number {
    const { trie, set } = this.automaton;
    let loss = 0;
    let starts = this.starts[this.state];
    for (let at = this.state, bits = this.blankBits; bits && starts; bits >>= 1, starts >>= 1) {
      if (bits & 1)
        for (let left = starts; left; left &= left - 1) loss += set.points[trie.tile[at]];
      at = trie.parent[at];
    }
    return loss;
  }
}
