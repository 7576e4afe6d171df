// The moves of a listing. A move lays one tile after a state. Rows reach few of the states, so the
// moves from a state are worked out only when a row first gets there.
//
// All moves are stored as runs of numbers in one array, because that is faster to read than
// objects.
import { firstChildren, type States } from "./states.ts";
import { earning, type NumberedPrices } from "./walks.ts";

export interface PricedStates {
  states: States;
  table: NumberedPrices;
  gain: Float64Array;
  gainToGo: Float64Array;
  /** The walk of a row that reaches the goal gains at least this much. */
  least: number;
}

/** A loss that no listing can afford. It marks the end of each state's moves. */
export const TOO_MUCH = 2 ** 29;

// A move is known by the index of its first number, and these are the offsets of its fields.
/** How much less the best walk that makes this move gains than the best walk from its state. */
export const MOVE_LOSS = 0;
/** The index in the bag of the tile that it lays. */
export const KIND = 1;
/** The next move from the same state. */
export const NEXT = 2;
/** The number of tiles in the target state, and in the longest word that the move completes. */
export const STATE_LENGTH = 3;
export const WORD_LENGTH = 4;
/** The first move from the target state, or 0 until those moves are worked out. */
export const ONWARD = 5;
export const TARGET = 6;
/** From here up to the next move come pairs: a word that it completes, and what that word earns. */
export const WORDS = 7;

export class ListingMoves {
  readonly packed = [TOO_MUCH];
  private readonly first: Int32Array;
  /** For each state, its first move, or 0 until its moves are worked out. */
  private readonly starts: Int32Array;

  constructor(private readonly priced: PricedStates) {
    this.first = firstChildren(priced.states.parent);
    this.starts = new Int32Array(priced.states.size);
  }

  /** Returns the first move from a state. A state's moves are sorted, with the least loss first. */
  from(state: number): number {
    if (this.starts[state] > 0) return this.starts[state];
    const { states, gain, gainToGo, least } = this.priced;
    const loss = (target: number): number => gainToGo[state] - gain[target] - gainToGo[target];
    const affordable = this.targetsOf(state).filter(
      (to) => states.allowed[to] && loss(to) <= -least,
    );
    this.starts[state] = this.packed.length;
    for (const target of affordable.sort((a, b) => loss(a) - loss(b)))
      this.add(target, loss(target));
    this.packed.push(TOO_MUCH);
    return this.starts[state];
  }

  /** For each tile, the longest state that the row ends in once that tile is laid. */
  private targetsOf(state: number): number[] {
    const { link, tile } = this.priced.states;
    const byTile = new Map<number, number>();
    for (let from = state; from >= 0; from = from > 0 ? link[from] : -1) {
      for (let child = this.first[from]; child < this.first[from + 1]; child++) {
        if (!byTile.has(tile[child])) byTile.set(tile[child], child);
      }
    }
    return [...byTile.values()];
  }

  private add(target: number, loss: number): void {
    const { packed } = this;
    const { states, table } = this.priced;
    const { parent, link, tile, word } = states;
    const lengthOf = (state: number): number => (state > 0 ? 1 + lengthOf(parent[state]) : 0);
    const move = packed.length;
    // `| 0` keeps the array one of small integers, which is the fastest kind.
    packed.push(loss | 0, tile[target] & 1 ? 1 : tile[target], 0, lengthOf(target), 0, 0, target);
    for (let suffix = target; suffix > 0; suffix = link[suffix]) {
      if (word[suffix] >= 0) packed[move + WORD_LENGTH] ||= lengthOf(suffix);
      const earned = Math.min(TOO_MUCH, earning(states, table, suffix));
      if (earned > 0) packed.push(word[suffix], earned | 0);
    }
    packed[move + NEXT] = packed.length;
  }
}
