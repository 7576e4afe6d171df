// What walks gain at a set of prices: the gain of each step, the best gain from each state onward,
// and the states that can be pruned. "Checking one set of prices" and "Pruning" in
// docs/internals/certificate.md give the rules.
import { fail } from "./certificate.ts";
import { compact, completing, firstChildren, type States } from "./states.ts";

/** Prices and cuts, with tiles and words numbered as in the graph. */
export interface NumberedPrices {
  tiles: Float64Array;
  words: Float64Array;
  /** The lost words are numbered from here, after the list's. */
  firstLost: number;
  cuts: { word: number; states: number[][]; bonus: number }[];
}

export const THOUSAND = 1000;

/** Bellman-Ford ends after a few dozen passes, unless there is a cycle that gains. */
export const MOST_PASSES = 1000;

/**
 * `prune` puts states in this many buckets and takes the best first. Few states are then visited
 * twice, which saves about a tenth of a check.
 */
const BUCKETS = 256;

export const INVALID_PRICES = "at its prices, some row of tiles earns more than it pays";

/** The points of the word that a state spells. A lost word is worth 0. */
export function pointsOf(
  { word, points }: States,
  { firstLost }: NumberedPrices,
  state: number,
): number {
  return word[state] < firstLost ? points[state] : 0;
}

/** What a state's word earns, each time that it is completed. */
export function earning(states: States, table: NumberedPrices, state: number): number {
  const word = states.word[state];
  return word < 0 ? 0 : Math.max(0, pointsOf(states, table, state) * THOUSAND - table.words[word]);
}

/**
 * The gain of the step into each state. It earns the words that it completes and the bonuses of the
 * cuts, and pays for its tile. It is minus infinity where the step is not allowed.
 */
export function stepGains(states: States, table: NumberedPrices): Float64Array {
  const { size, parent, link, tile, allowed } = states;
  const gain = new Float64Array(size);
  for (let state = 1; state < size; state++) {
    gain[state] = gain[link[state]] + earning(states, table, state);
  }
  for (let state = 1; state < size; state++) {
    gain[state] = allowed[state] ? gain[state] - table.tiles[tile[state]] : -Infinity;
  }
  for (const cut of table.cuts) {
    // A step is paid in advance for the entries into the set on the way down its suffix links. The
    // next step pays back those that did not happen.
    const inside = insideOf(states, cut);
    const enters = (from: number, to: number): number => (inside[to] && !inside[from] ? 1 : 0);
    const byFallback = new Int32Array(size);
    for (let state = 1; state < size; state++) {
      byFallback[state] = enters(state, link[state]) + byFallback[link[state]];
      gain[state] +=
        cut.bonus * (enters(parent[state], state) + byFallback[state] - byFallback[parent[state]]);
    }
  }
  return gain;
}

/** Marks the states of a cut's set. */
function insideOf(states: States, cut: NumberedPrices["cuts"][number]): Uint8Array {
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
 * The most that a walk can gain from each state onward, by Bellman-Ford. It fails if a walk from
 * the root gains more than 0.
 */
export function gainsToGo(states: States, gain: Float64Array): Float64Array {
  const { size, parent, link } = states;
  const gainToGo = new Float64Array(size);
  for (let pass = 0, changed = true; changed; pass++) {
    changed = false;
    for (let state = 1; state < size; state++) {
      if (gainToGo[link[state]] > gainToGo[state]) gainToGo[state] = gainToGo[link[state]];
    }
    for (let state = size - 1; state > 0; state--) {
      const best = gain[state] + gainToGo[state];
      if (best <= gainToGo[parent[state]]) continue;
      gainToGo[parent[state]] = best;
      changed = true;
    }
    if (gainToGo[0] > 0 || pass === MOST_PASSES) fail(INVALID_PRICES);
  }
  return gainToGo;
}

/** Allows only the states that lie on some walk from the root which gains `least` or more. */
export function prune(
  states: States,
  gain: Float64Array,
  gainToGo: Float64Array,
  least: number,
): States {
  const { size, parent, link } = states;
  const allowed = new Uint8Array(size);
  const soFar = new Float64Array(size).fill(-Infinity, 1);
  const first = firstChildren(parent);
  const isWaiting = new Uint8Array(size).fill(1, 0, 1);
  const buckets: number[][] = Array.from({ length: BUCKETS }, (_, bucket) =>
    bucket > 0 ? [] : [0],
  );
  // Notes a walk that has come to a state. Returns whether it can still gain enough.
  const reach = (state: number, gained: number): boolean => {
    const best = gained + gainToGo[state];
    if (best >= least && gained > soFar[state]) {
      soFar[state] = gained;
      isWaiting[state] = 1;
      // No move can raise `best`, so this is never a bucket that has been emptied already.
      buckets[Math.floor((BUCKETS * best) / (least - 1))].push(state);
    }
    return best >= least;
  };
  for (const bucket of buckets) {
    for (const from of bucket) {
      if (!isWaiting[from]) continue;
      isWaiting[from] = 0;
      reach(link[from], soFar[from]);
      for (let state = first[from]; state < first[from + 1]; state++) {
        if (reach(state, soFar[from] + gain[state])) allowed[state] = 1;
      }
    }
  }
  return compact({ ...states, allowed });
}
