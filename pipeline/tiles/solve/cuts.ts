// The linear program may use a subtour: a cycle that is not connected to the root, such as UPGROW
// into GROWNUP and back. A real row that holds one of the subtour's words must come to it from the
// root. A cut is a constraint that says so. See "Cut off subtours" in docs/internals/tile-method.md.
import { firstChildren, type Graph, ROOT } from "../graph/graph.ts";
import { stepsOf, wordsOf } from "../prices/pieces.ts";
import { completing } from "./case-graph.ts";
import type { Arc } from "./cycles.ts";

/**
 * A cut with its word and tiles as numbers. A row must enter the set that is made of `states` and
 * of all states that complete `word`.
 */
export interface NumberedCut {
  word: number;
  states: number[][];
}

/** A cut is worth adding if the solution enters its set fewer times than this. */
const FEWEST_ENTRIES = 0.9;

/**
 * The results of `entriesOf`. Each takes a pass over the graph, and is needed for every column. On a
 * list whose proof needs cuts, such as SCOWL, keeping them saves at least a quarter of a solve.
 */
const cache = new WeakMap<Graph, WeakMap<NumberedCut, Int8Array>>();

/**
 * For each state, how many entries into the set are credited to the step into it. A walk can also
 * enter the set by a fallback. So a step is credited in advance with the entries on the way down
 * its suffix links to the root, and the next step gives back those that did not happen.
 */
export function entriesOf(graph: Graph, cut: NumberedCut): Int8Array {
  const ofGraph = cache.get(graph) ?? new WeakMap<NumberedCut, Int8Array>();
  const entries = ofGraph.get(cut) ?? countEntries(graph, cut);
  cache.set(graph, ofGraph.set(cut, entries));
  return entries;
}

/** How many entries into the set are credited to an arc's steps. */
export function entriesAlong(graph: Graph, cut: NumberedCut, arc: Arc): number {
  const entries = entriesOf(graph, cut);
  return stepsOf(graph, arc).reduce((sum, step) => sum + entries[step], 0);
}

function countEntries(graph: Graph, cut: NumberedCut): Int8Array {
  const { size, parent, link, tile } = graph;
  const first = firstChildren(graph);
  const childOf = (state: number, laid: number): number => {
    const at = state < 0 ? -1 : tile.subarray(first[state], first[state + 1]).indexOf(laid);
    return at < 0 ? -1 : first[state] + at;
  };
  const inside = completing(graph, cut.word);
  for (const tiles of cut.states) {
    const state = tiles.reduce(childOf, ROOT);
    if (state > ROOT) inside[state] = 1;
  }
  const enters = (from: number, to: number): number => (inside[to] && !inside[from] ? 1 : 0);
  const byFallback = new Int8Array(size);
  const entries = new Int8Array(size);
  for (let state = 1; state < size; state++) {
    byFallback[state] = enters(state, link[state]) + byFallback[link[state]];
    entries[state] = enters(parent[state], state) + byFallback[state] - byFallback[parent[state]];
  }
  return entries;
}

/**
 * The cuts that a solution violates. Each subtour has one for each word, the longest word first.
 */
export function violatedCuts(graph: Graph, solution: ReadonlyMap<Arc, number>): NumberedCut[][] {
  const spelling = (last: number): number[] =>
    stepsOf(graph, { from: ROOT, last }).map((step) => graph.tile[step]);
  const isViolated = (cut: NumberedCut): boolean =>
    [...solution].reduce((sum, [arc, amount]) => sum + amount * entriesAlong(graph, cut, arc), 0) <
    FEWEST_ENTRIES;
  return findSubtours(graph, [...solution.keys()])
    .map((subtour) => {
      const longestFirst = wordsOf(graph, subtour).sort((a, b) => b - a);
      const states = subtour.map(spelling);
      return [...new Set(longestFirst.map((state) => graph.word[state]))]
        .map((word) => ({ word, states }))
        .filter(isViolated);
    })
    .filter((cuts) => cuts.length > 0);
}

/** The states of each connected group of arcs that does not include the root. */
function findSubtours(graph: Graph, arcs: Arc[]): number[][] {
  let groups: Set<number>[] = [];
  for (const arc of arcs) {
    const states = [arc.from, ...stepsOf(graph, arc)];
    for (let state = arc.last; state !== arc.to; state = graph.link[state]) {
      states.push(graph.link[state]);
    }
    const touched = groups.filter((group) => states.some((state) => group.has(state)));
    groups = groups.filter((group) => !touched.includes(group));
    groups.push(new Set([...states, ...touched.flatMap((group) => [...group])]));
  }
  return groups.filter((group) => !group.has(ROOT)).map((group) => [...group]);
}
