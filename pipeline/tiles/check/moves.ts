// The moves of a listing, packed into one array, as the listing reads little else. A state's are
// worked out when a row first comes to it: few states ever meet one.
import { firstChildren, type States } from "./states.ts";
import { earning, type Table } from "./walks.ts";

export interface PricedStates {
  states: States;
  table: Table;
  gain: Float64Array;
  toCome: Float64Array;
  /** The least that a walk may gain. */
  least: number;
}

/** More than any listing can afford to lose. It ends each state's moves. */
export const TOO_MUCH = 2 ** 29;

/**
 * A move begins with what it loses against the best walk, and these fields follow. DEPTH is the
 * length of its TARGET, and COVERED that of the longest word that it completes. ONWARD is where the
 * target's moves are, or 0 until they are listed. From WORDS up to the NEXT move come pairs: a word
 * that it completes, and what that earns.
 */
export const KIND = 1;
export const NEXT = 2;
export const DEPTH = 3;
export const COVERED = 4;
export const ONWARD = 5;
export const TARGET = 6;
export const WORDS = 7;

export class Moves {
  readonly packed = [TOO_MUCH];
  private readonly first: Int32Array;
  private readonly starts: Int32Array;

  constructor(private readonly priced: PricedStates) {
    this.first = firstChildren(priced.states.parent);
    this.starts = new Int32Array(priced.states.size);
  }

  /** Where a state's moves begin. The least losses come first. */
  from(state: number): number {
    if (this.starts[state] > 0) return this.starts[state];
    const { states, gain, toCome, least } = this.priced;
    const loss = (target: number): number => toCome[state] - gain[target] - toCome[target];
    const allowed = this.targetsOf(state).filter((to) => states.open[to] && loss(to) <= -least);
    this.starts[state] = this.packed.length;
    for (const target of allowed.sort((a, b) => loss(a) - loss(b))) this.add(target, loss(target));
    this.packed.push(TOO_MUCH);
    return this.starts[state];
  }

  /** Each tile leads to the longest state that it can. */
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
    packed.push(loss | 0, tile[target] & 1 ? 1 : tile[target], 0, lengthOf(target), 0, 0, target);
    for (let end = target; end > 0; end = link[end]) {
      if (word[end] >= 0) packed[move + COVERED] ||= lengthOf(end);
      const earned = Math.min(TOO_MUCH, earning(states, table, end));
      if (earned > 0) packed.push(word[end], earned | 0);
    }
    packed[move + NEXT] = packed.length;
  }
}
