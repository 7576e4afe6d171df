// Estimates what a swap gains, without scoring the whole row. It reads only the tiles just after
// each place where two segments are joined. Once the automaton is in the same state as it was at
// that tile before the swap, the rest of the segment scores as it did before.
//
// The estimate is exact except that it counts a word every time that the word appears.
import type { Automaton } from "../../graph/automaton.ts";
import { NO_WORD, ROOT } from "../../graph/graph.ts";
import { BLANK_BIT, tileTotal } from "../../graph/tile-set.ts";
import type { SegmentSwap } from "./swap.ts";

/** A set of places in a state is held as bits, with bit 0 for its last tile. Only this many fit. */
const PLACES = 30;

export class SwapEstimator {
  /** For each state: the points of the words that it completes, and the places where they start. */
  private readonly points: Int32Array;
  private readonly starts: Int32Array;
  /** For each state, the places of all its tiles. */
  private readonly span: Int32Array;
  /** After each number of tiles of the row: the state, the places of its blanks, and the score. */
  private readonly states: Int32Array;
  private readonly blanks: Int32Array;
  private readonly scores: Int32Array;
  private row: Uint8Array = new Uint8Array(0);
  /** The state and the places of its blanks, after the tile that was read last. */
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

  load(row: Uint8Array): void {
    this.row = row;
    this.resumeAt(0);
    for (let place = 0; place < row.length; place++) {
      this.scores[place + 1] = this.scores[place] + this.read(row[place]);
      this.states[place + 1] = this.state;
      this.blanks[place + 1] = this.blankBits;
    }
  }

  /**
   * For each place between tiles, writes the points of the words that a break there would destroy.
   */
  findBreakCosts(costs: Int32Array): void {
    const { longestWord, shorterWord, depth, trie } = this.automaton;
    // Note where each word starts and stops to count. The running sum then gives the costs.
    costs.fill(0);
    for (let end = 1; end <= this.row.length; end++) {
      for (let word = longestWord[this.states[end]]; word !== ROOT; word = shorterWord[word]) {
        costs[end - depth[word] + 1] += trie.points[word];
        costs[end] -= trie.points[word];
      }
    }
    for (let place = 1; place < costs.length; place++) costs[place] += costs[place - 1];
  }

  gainOf({ a, b, c, d }: SegmentSwap): number {
    const end = this.row.length;
    this.resumeAt(a);
    const rest =
      this.readSegment(c, d) +
      this.readSegment(b, c) +
      this.readSegment(a, b) +
      this.readSegment(d, end);
    return this.scores[a] + rest - this.scores[end];
  }

  private resumeAt(place: number): void {
    this.state = this.states[place];
    this.blankBits = this.blanks[place];
  }

  /** The points that a segment of the row adds if it is laid next. */
  private readSegment(start: number, end: number): number {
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

  /** Reads one tile, and returns the points of the words that it completes. */
  private read(tile: number): number {
    const state = this.automaton.next(this.state, tile);
    this.state = state;
    this.blankBits = ((this.blankBits << 1) | (tile & BLANK_BIT ? 1 : 0)) & this.span[state];
    return this.blankBits === 0 ? this.points[state] : this.points[state] - this.blankLoss();
  }

  /** A blank loses its letter's points in each word that starts at or before it. */
  private blankLoss(): number {
    const { trie, set } = this.automaton;
    let loss = 0;
    let starts = this.starts[this.state];
    for (let at = this.state, bits = this.blankBits; bits && starts; bits >>= 1, starts >>= 1) {
      if (bits & 1) loss += countBits(starts) * set.points[trie.tile[at]];
      at = trie.parent[at];
    }
    return loss;
  }
}

function countBits(bits: number): number {
  let count = 0;
  // Each turn clears the lowest bit that is set.
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}
