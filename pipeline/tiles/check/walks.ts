// What walks gain, by Bellman-Ford. Sweeps go on until one changes nothing.
import { fail } from "./certificate.ts";
import { compact, completing, firstChildren, type States } from "./states.ts";

/** Prices by tile and by word, and each cut's word and states, as the graph numbers them. */
export interface Table {
  tiles: Float64Array;
  words: Float64Array;
  /** The lost words are numbered from here, after the list's. */
  firstLost: number;
  cuts: { word: number; states: number[][]; bonus: number }[];
}

export const THOUSAND = 1000;

/** Values settle in a few dozen, unless a closed walk gains. */
export const MOST_SWEEPS = 1000;

/** Walks are followed in this many bands, the best first, so that few are followed twice. */
const BANDS = 256;

export const GAINS = "at its prices, some row of tiles earns more than it pays";

export function pointsOf({ word, points }: States, { firstLost }: Table, state: number): number {
  return word[state] < firstLost ? points[state] : 0;
}

/** What a state's word earns, each time that it is completed. */
export function earning(states: States, table: Table, state: number): number {
  const word = states.word[state];
  return word < 0 ? 0 : Math.max(0, pointsOf(states, table, state) * THOUSAND - table.words[word]);
}

/** A step earns the words that it completes and its cuts' bonuses, and pays for its tile. */
export function stepGains(states: States, table: Table): Float64Array {
  const { size, parent, link, tile, open } = states;
  const gain = new Float64Array(size);
  for (let state = 1; state < size; state++) {
    gain[state] = gain[link[state]] + earning(states, table, state);
  }
  for (let state = 1; state < size; state++) {
    gain[state] = open[state] ? gain[state] - table.tiles[tile[state]] : -Infinity;
  }
  for (const cut of table.cuts) {
    // A step is paid for the entries made in dropping from it to state 0, and the next step gives
    // back those that were not made.
    const inside = insideOf(states, cut);
    const enters = (from: number, to: number): number => (inside[to] && !inside[from] ? 1 : 0);
    const dropping = new Int32Array(size);
    for (let state = 1; state < size; state++) {
      dropping[state] = enters(state, link[state]) + dropping[link[state]];
      gain[state] +=
        cut.bonus * (enters(parent[state], state) + dropping[state] - dropping[parent[state]]);
    }
  }
  return gain;
}

function insideOf(states: States, cut: Table["cuts"][number]): Uint8Array {
  const first = firstChildren(states.parent);
  const childOf = (state: number, tile: number): number => {
    for (let child = first[state]; child < first[state + 1]; child++) {
      if (states.tile[child] === tile) return child;
    }
    return -1;
  };
  const inside = completing(states, cut.word);
  for (const tiles of cut.states) {
    const state = tiles.reduce(childOf, 0);
    if (state > 0) inside[state] = 1;
  }
  return inside;
}

/**
 * The most that a walk can gain from each state on. None from state 0 may gain anything. `before`
 * is what it gave when the graph had fewer states.
 */
export function gainsToCome(
  states: States,
  gain: Float64Array,
  before: ArrayLike<number> = [],
): Float64Array {
  const { size, parent, link } = states;
  const toCome = new Float64Array(size);
  toCome.set(before);
  for (let sweep = 0, changed = true; changed; sweep++) {
    changed = false;
    for (let state = 1; state < size; state++) {
      if (toCome[link[state]] > toCome[state]) toCome[state] = toCome[link[state]];
    }
    for (let state = size - 1; state > 0; state--) {
      const best = gain[state] + toCome[state];
      if (best <= toCome[parent[state]]) continue;
      toCome[parent[state]] = best;
      changed = true;
    }
    if (toCome[0] > 0 || sweep === MOST_SWEEPS) fail(GAINS);
  }
  return toCome;
}

/** Keeps open only the states that some walk from state 0 steps into and gains `least` or more. */
export function narrow(
  states: States,
  gain: Float64Array,
  toCome: Float64Array,
  least: number,
): States {
  const { size, parent, link } = states;
  const open = new Uint8Array(size);
  const soFar = new Float64Array(size).fill(-Infinity, 1);
  const first = firstChildren(parent);
  const isDue = new Uint8Array(size).fill(1, 0, 1);
  const bands: number[][] = Array.from({ length: BANDS }, (_, band) => (band > 0 ? [] : [0]));
  const reach = (state: number, gained: number): boolean => {
    const best = gained + toCome[state];
    if (best >= least && gained > soFar[state]) {
      soFar[state] = gained;
      isDue[state] = 1;
      // No move makes a walk's best end better, so this is never a band that is done with.
      bands[Math.floor((BANDS * best) / (least - 1))].push(state);
    }
    return best >= least;
  };
  for (const band of bands) {
    for (const from of band) {
      if (!isDue[from]) continue;
      isDue[from] = 0;
      reach(link[from], soFar[from]);
      for (let state = first[from]; state < first[from + 1]; state++) {
        if (reach(state, soFar[from] + gain[state])) open[state] = 1;
      }
    }
  }
  return compact({ ...states, open });
}
