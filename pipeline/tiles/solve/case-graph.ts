// The part of the graph that the rows of one case can use and still reach the goal.
import { breadthFirst, type Graph, ROOT, reordered, statesNeeded } from "../graph/graph.ts";
import { SCALE } from "../prices/prices.ts";

export interface CaseGraph extends Graph {
  /** 0 for a state that may be dropped to, but not stepped into. */
  open: Uint8Array;
}

export interface GraphPart {
  graph: CaseGraph;
  /** Each state's number in the graph that it was taken from. */
  origin: Int32Array;
}

/** The states marked in `keep`, with their parents and links, which it marks too. */
export function partOf(whole: Graph, open: Uint8Array, keep: Uint8Array): GraphPart {
  const origin = breadthFirst(whole, statesNeeded(whole, keep));
  const graph = { ...reordered(whole, origin), open: new Uint8Array(origin.length) };
  for (let state = 1; state < graph.size; state++) graph.open[state] = open[origin[state]];
  return { graph, origin };
}

/** By state, at prices that hold: what the step into it gains, and the best gain from it on. */
export interface Walks {
  gains: Float64Array;
  toCome: Float64Array;
}

/** Keeps the states whose best walk loses at most `slack` points. */
export function narrow(graph: CaseGraph, { gains, toCome }: Walks, slack: number): GraphPart {
  const { size, parent, link } = graph;
  const least = -Math.round(slack * SCALE);
  const open = new Uint8Array(size);
  const soFar = new Float64Array(size).fill(-Infinity, ROOT + 1);
  for (let changed = true; changed; ) {
    changed = false;
    for (let state = ROOT + 1; state < size; state++) {
      const value = soFar[parent[state]] + gains[state];
      if (value + toCome[state] < least) continue;
      open[state] = 1;
      for (let ending = state; value > soFar[ending]; ending = link[ending]) {
        soFar[ending] = value;
        changed = true;
      }
    }
  }
  return partOf(graph, open, open.slice());
}

/** Marks the states whose last tile completes a word. */
export function completing({ size, link, word }: Graph, wanted: number): Uint8Array {
  const marks = new Uint8Array(size);
  for (let state = ROOT + 1; state < size; state++) {
    marks[state] = word[state] === wanted ? 1 : marks[link[state]];
  }
  return marks;
}

export function withoutWord(graph: CaseGraph, word: number): CaseGraph {
  const open = completing(graph, word);
  for (let state = 0; state < graph.size; state++) open[state] = graph.open[state] & ~open[state];
  return { ...graph, open };
}
