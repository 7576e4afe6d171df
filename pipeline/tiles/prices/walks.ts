// The best walks through the graph at given prices. A walk may lay any tile at its price, and earns
// the points of a word less the word's price every time that it completes that word.
//
// This is the Bellman-Ford algorithm. Every state comes after its parent, so one pass over the
// states carries a gain along a whole word, and a few passes are enough for most walks.
import { type Graph, NO_WORD, ROOT } from "../graph/graph.ts";
import type { TileSet } from "../graph/tile-set.ts";
import { type PriceTable, SCALE } from "./prices.ts";

/** In place of a next state: the best walk ends here. */
export const STOP = -1;

/** For each state: what the step into it gains, and the best gain from it onward. */
export interface Walks {
  gains: Float64Array;
  gainToGo: Float64Array;
}

/** What the step into each state gains: what its words earn, less the price of its tile. */
export function stepGains(graph: Graph, set: TileSet, prices: PriceTable): Float64Array {
  const { size, link, tile, word, points } = graph;
  const gains = new Float64Array(size);
  for (let state = 1; state < size; state++) {
    gains[state] = gains[link[state]];
    if (word[state] === NO_WORD) continue;
    gains[state] += Math.max(0, points[state] * SCALE - prices.words[word[state]]);
  }
  for (let state = 1; state < size; state++) gains[state] -= prices.tiles[set.kindOf[tile[state]]];
  return gains;
}

/**
 * One pass of Bellman-Ford. It raises `gainToGo`, the best known gain from each state onward, and
 * notes in `next` the state that such a walk goes to. Returns whether any step raised a gain.
 */
export function passBackward(
  { size, parent, link }: Graph,
  gains: Float64Array,
  gainToGo: Float64Array,
  next: Int32Array,
): boolean {
  let changed = false;
  for (let state = size - 1; state > ROOT; state--) {
    const value = gains[state] + gainToGo[state];
    if (value > gainToGo[parent[state]]) {
      gainToGo[parent[state]] = value;
      next[parent[state]] = state;
      changed = true;
    }
  }
  for (let state = 1; state < size; state++) {
    if (gainToGo[link[state]] > gainToGo[state]) {
      gainToGo[state] = gainToGo[link[state]];
      next[state] = link[state];
    }
  }
  return changed;
}

/** The best gain from each state onward, as far as this many passes find it. */
export function gainsToGo(graph: Graph, gains: Float64Array, passes: number): Float64Array {
  const gainToGo = new Float64Array(graph.size);
  const next = new Int32Array(graph.size);
  for (let pass = 0; pass < passes; pass++) {
    if (!passBackward(graph, gains, gainToGo, next)) break;
  }
  return gainToGo;
}

/** For each state, the best gain of a walk from the root that ends there. */
export function gainsSoFar(graph: Graph, gains: Float64Array, passes: number): Float64Array {
  const { size, parent, link } = graph;
  const soFar = new Float64Array(size).fill(-Infinity);
  soFar[ROOT] = 0;
  for (let pass = 0, changed = true; pass < passes && changed; pass++) {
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

/** For each state, the best gain of a walk from the root that steps into it and may go on. */
export function gainsThrough(graph: Graph, gains: Float64Array, passes: number): Float64Array {
  const soFar = gainsSoFar(graph, gains, passes);
  const through = gainsToGo(graph, gains, passes);
  for (let state = 1; state < graph.size; state++) {
    through[state] += soFar[graph.parent[state]] + gains[state];
  }
  return through;
}

/**
 * Marks about `count` states, those with the highest values. The cutoff is estimated from a sample.
 */
export function markBest(values: Float64Array, count: number, marks: Uint8Array): void {
  const stride = Math.max(1, Math.floor(count / 500));
  const sample = new Float64Array(Math.ceil(values.length / stride));
  for (let at = 0; at < sample.length; at++) sample[at] = values[at * stride];
  const cutoff = sample.sort().at(-Math.ceil(count / stride)) ?? -Infinity;
  for (let state = 0; state < values.length; state++) if (values[state] >= cutoff) marks[state] = 1;
}
