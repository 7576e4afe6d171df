// The part of the graph that the rows of one case can use and still reach the goal.
import {
  breadthFirst,
  childLists,
  type Graph,
  ROOT,
  reordered,
  statesNeeded,
} from "../graph/graph.ts";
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

/** Walks that have lost about as much are followed together, so that few states are met twice. */
const BANDS = 250;

/** Keeps the states whose best walk loses at most `slack` points. */
export function narrow(graph: CaseGraph, { gains, toCome }: Walks, slack: number): GraphPart {
  const { size, link } = graph;
  const { firstChild, sibling } = childLists(graph);
  const most = Math.round(slack * SCALE);
  const open = new Uint8Array(size);
  const lost = new Float64Array(size).fill(most + 1, ROOT + 1);
  const isWaiting = new Uint8Array(size).fill(1, ROOT, ROOT + 1);
  const waiting: number[][] = [[ROOT]];
  const arrive = (state: number, loss: number): void => {
    if (loss >= lost[state]) return;
    lost[state] = loss;
    isWaiting[state] = 1;
    const band = Math.floor((BANDS * loss) / (most + 1));
    waiting[band] ??= [];
    waiting[band].push(state);
  };
  for (const band of waiting) {
    for (const state of band ?? []) {
      if (!isWaiting[state]) continue;
      isWaiting[state] = 0;
      const behind = lost[state] + toCome[state];
      arrive(link[state], behind - toCome[link[state]]);
      for (let child = firstChild[state]; child !== ROOT; child = sibling[child]) {
        const loss = behind - gains[child] - toCome[child];
        if (loss <= most) open[child] = 1;
        arrive(child, loss);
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
