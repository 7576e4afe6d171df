// The linear program may lay a closed loop that no row can reach, such as UPGROW into GROWNUP and
// back. A row that holds one of the loop's words must come to it from the root. A cut says so.
import { firstChildren, type Graph, ROOT } from "../graph/graph.ts";
import { stepsOf, wordsOf } from "../prices/pieces.ts";
import { completing } from "./case-graph.ts";
import type { Arc } from "./cycles.ts";

/** A row must enter the set of these states, given by their tiles, and those that complete `word`. */
export interface Cut {
  word: number;
  states: number[][];
}

/** A solution that enters a set less often than this is worth cutting off. */
const BROKEN = 0.9;

const known = new WeakMap<Graph, WeakMap<Cut, Int8Array>>();

/**
 * By state: how many entries into the set the step to it stands for. A step is credited with the
 * entries made in dropping from it to the root, and the next step gives back those not made.
 */
export function entriesOf(graph: Graph, cut: Cut): Int8Array {
  const ofGraph = known.get(graph) ?? new WeakMap<Cut, Int8Array>();
  const entries = ofGraph.get(cut) ?? countEntries(graph, cut);
  known.set(graph, ofGraph.set(cut, entries));
  return entries;
}

export function entriesAlong(graph: Graph, cut: Cut, arc: Arc): number {
  const entries = entriesOf(graph, cut);
  return stepsOf(graph, arc).reduce((sum, step) => sum + entries[step], 0);
}

function countEntries(graph: Graph, cut: Cut): Int8Array {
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
  const dropping = new Int8Array(size);
  const entries = new Int8Array(size);
  for (let state = 1; state < size; state++) {
    dropping[state] = dropping[link[state]] + (inside[link[state]] & ~inside[state]);
    const enters = inside[state] & ~inside[parent[state]];
    entries[state] = enters + dropping[state] - dropping[parent[state]];
  }
  return entries;
}

/** The cuts that a solution breaks: for each closed loop, one for each word, the longest first. */
export function brokenCuts(graph: Graph, solution: ReadonlyMap<Arc, number>): Cut[][] {
  const spelling = (last: number): number[] =>
    stepsOf(graph, { from: ROOT, last }).map((step) => graph.tile[step]);
  const isBroken = (cut: Cut): boolean =>
    [...solution].reduce((sum, [arc, amount]) => sum + amount * entriesAlong(graph, cut, arc), 0) <
    BROKEN;
  return closedLoops(graph, [...solution.keys()])
    .map((loop) => {
      const longestFirst = wordsOf(graph, loop).sort((a, b) => b - a);
      const states = loop.map(spelling);
      return [...new Set(longestFirst.map((state) => graph.word[state]))]
        .map((word) => ({ word, states }))
        .filter(isBroken);
    })
    .filter((cuts) => cuts.length > 0);
}

/** The states of each group of arcs that touch one another, but not the root. */
function closedLoops(graph: Graph, arcs: Arc[]): number[][] {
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
