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
import type { Walks } from "../prices/walks.ts";

export interface CaseGraph extends Graph {
  /** 1 if a walk may step into the state. A walk may fall back to any state. */
  allowed: Uint8Array;
}

interface CaseSubgraph {
  graph: CaseGraph;
  /** Each state's number in the graph that it was taken from. */
  origin: Int32Array;
}

/** Like `subgraph`, but in breadth-first order. */
export function caseSubgraph(whole: Graph, allowed: Uint8Array, keep: Uint8Array): CaseSubgraph {
  const origin = breadthFirst(whole, statesNeeded(whole, keep));
  const graph = { ...reordered(whole, origin), allowed: new Uint8Array(origin.length) };
  for (let state = 1; state < graph.size; state++) graph.allowed[state] = allowed[origin[state]];
  return { graph, origin };
}

/**
 * States wait in this many buckets by their loss, and the lowest bucket goes first. So few states
 * have to be visited twice.
 */
const BUCKETS = 250;

/**
 * Keeps the states whose best walk loses at most `slack` points. The prices must be valid, so that
 * no move has a negative loss. The least loss of each state is then a shortest path from the root,
 * which this finds with a bucket queue.
 */
export function prune(graph: CaseGraph, { gains, gainToGo }: Walks, slack: number): CaseSubgraph {
  const { size, link } = graph;
  const { firstChild, sibling } = childLists(graph);
  const mostLoss = Math.round(slack * SCALE);
  const allowed = new Uint8Array(size);
  const lost = new Float64Array(size).fill(mostLoss + 1, ROOT + 1);
  const isWaiting = new Uint8Array(size).fill(1, ROOT, ROOT + 1);
  const buckets: number[][] = [[ROOT]];
  const arrive = (state: number, loss: number): void => {
    if (loss >= lost[state]) return;
    lost[state] = loss;
    isWaiting[state] = 1;
    const bucket = Math.floor((BUCKETS * loss) / (mostLoss + 1));
    buckets[bucket] ??= [];
    buckets[bucket].push(state);
  };
  for (const bucket of buckets) {
    for (const state of bucket ?? []) {
      if (!isWaiting[state]) continue;
      isWaiting[state] = 0;
      const lossIfStopping = lost[state] + gainToGo[state];
      arrive(link[state], lossIfStopping - gainToGo[link[state]]);
      for (let child = firstChild[state]; child !== ROOT; child = sibling[child]) {
        const loss = lossIfStopping - gains[child] - gainToGo[child];
        if (loss <= mostLoss) allowed[child] = 1;
        arrive(child, loss);
      }
    }
  }
  return caseSubgraph(graph, allowed, allowed.slice());
}

/** Marks the states whose last tile completes a word. */
export function completing({ size, link, word }: Graph, wanted: number): Uint8Array {
  const marks = new Uint8Array(size);
  for (let state = ROOT + 1; state < size; state++) {
    marks[state] = word[state] === wanted ? 1 : marks[link[state]];
  }
  return marks;
}

/** The graph for the rows in which a word is absent. */
export function withoutWord(graph: CaseGraph, word: number): CaseGraph {
  const completes = completing(graph, word);
  const allowed = graph.allowed.slice();
  for (let state = 1; state < graph.size; state++) if (completes[state]) allowed[state] = 0;
  return { ...graph, allowed };
}
