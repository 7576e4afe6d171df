// The relaxed puzzle: a walk may lay any tile at its price, and count a word again and again for
// its points less its price. Best walks come from Bellman-Ford sweeps. States are in breadth-first
// order, so one sweep carries a value along a whole word, and a few sweeps settle all of them.
import { type Graph, NO_WORD, ROOT } from "../graph/graph.ts";
import type { TileSet } from "../graph/tile-set.ts";
import { type PriceTable, SCALE } from "./prices.ts";

export const STOP = -1;

/** What the step into each state earns. A word priced at infinity may not appear at all. */
export function stepGains(graph: Graph, set: TileSet, prices: PriceTable): Float64Array {
  const { size, link, tile, word, points } = graph;
  const gains = new Float64Array(size);
  for (let state = 1; state < size; state++) {
    gains[state] = gains[link[state]];
    if (word[state] === NO_WORD) continue;
    const price = prices.words[word[state]];
    gains[state] += price === Infinity ? -Infinity : Math.max(0, points[state] * SCALE - price);
  }
  for (let state = 1; state < size; state++) gains[state] -= prices.tiles[set.kindOf[tile[state]]];
  return gains;
}

/** Improves the value still to come from each state, and notes where to go for it. */
export function sweepBack(
  { size, parent, link }: Graph,
  gains: Float64Array,
  toCome: Float64Array,
  next: Int32Array,
): boolean {
  let changed = false;
  for (let state = size - 1; state > ROOT; state--) {
    const value = gains[state] + toCome[state];
    if (value > toCome[parent[state]]) {
      toCome[parent[state]] = value;
      next[parent[state]] = state;
      changed = true;
    }
  }
  for (let state = 1; state < size; state++) {
    if (toCome[link[state]] > toCome[state]) {
      toCome[state] = toCome[link[state]];
      next[state] = link[state];
    }
  }
  return changed;
}

/** The best value still to come from each state, after at most this many sweeps. */
export function valuesToCome(graph: Graph, gains: Float64Array, sweeps: number): Float64Array {
  const toCome = new Float64Array(graph.size);
  const next = new Int32Array(graph.size);
  for (let sweep = 0; sweep < sweeps && sweepBack(graph, gains, toCome, next); sweep++);
  return toCome;
}

/** The best value of a walk from the root that ends at each state. */
export function valuesSoFar(graph: Graph, gains: Float64Array, sweeps: number): Float64Array {
  const { size, parent, link } = graph;
  const soFar = new Float64Array(size).fill(-Infinity);
  soFar[ROOT] = 0;
  for (let sweep = 0, changed = true; sweep < sweeps && changed; sweep++) {
    changed = false;
    for (let state = 1; state < size; state++) {
      const value = soFar[parent[state]] + gains[state];
      if (value > soFar[state]) {
        soFar[state] = value;
        changed = true;
      }
    }
    for (let state = size - 1; state > ROOT; state--) {
      if (soFar[state] > soFar[link[state]]) soFar[link[state]] = soFar[state];
    }
  }
  return soFar;
}

/** The best value of a walk from the root that steps into each state. */
export function valuesThrough(graph: Graph, gains: Float64Array, sweeps: number): Float64Array {
  const soFar = valuesSoFar(graph, gains, sweeps);
  const through = valuesToCome(graph, gains, sweeps);
  for (let state = 1; state < graph.size; state++) {
    through[state] += soFar[graph.parent[state]] + gains[state];
  }
  return through;
}

/** Marks about `count` states, those with the best values. The cutoff comes from a sample. */
export function markBest(values: Float64Array, count: number, marks: Uint8Array): void {
  const stride = Math.max(1, Math.floor(count / 500));
  const sample = new Float64Array(Math.ceil(values.length / stride));
  for (let at = 0; at < sample.length; at++) sample[at] = values[at * stride];
  const cutoff = sample.sort().at(-Math.ceil(count / stride)) ?? -Infinity;
  for (let state = 0; state < values.length; state++) if (values[state] >= cutoff) marks[state] = 1;
}
