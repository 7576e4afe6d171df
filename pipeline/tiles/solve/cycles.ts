// Finds cycles that earn more than they pay. While there is one, the prices are not valid.
//
// Bellman-Ford keeps a pointer from each state to the next state of its best walk. Any cycle among
// these pointers is a cycle that gains. A step leads to a state with a higher number and a fallback
// to one with a lower number, which is how the code below tells them apart.
import type { Graph } from "../graph/graph.ts";
import type { Piece } from "../prices/pieces.ts";
import { passBackward, STOP } from "../prices/walks.ts";

/** Looking for cycles costs more than a pass, and those that appear later tend to be better. */
const PASSES_PER_LOOK = 5;

/** A piece, and the overlap that it then falls back to. An arc with no tiles is only a fallback. */
export interface Arc extends Piece {
  to: number;
}

/**
 * Returns the arcs of some cycles that gain. If there are none, `gainToGo` ends up as the best gain
 * from each state onward. It must start as zeros, or as the gains of some real walks.
 */
export function findGainingCycles(
  graph: Graph,
  gains: Float64Array,
  gainToGo: Float64Array,
): Arc[] {
  const next = new Int32Array(graph.size).fill(STOP);
  for (let pass = 1; passBackward(graph, gains, gainToGo, next); pass++) {
    const arcs = pass % PASSES_PER_LOOK === 0 ? pointerCycles(next) : [];
    if (arcs.length > 0) return arcs;
  }
  return [];
}

function pointerCycles(next: Int32Array): Arc[] {
  const cycles: Arc[] = [];
  const reachedFrom = new Int32Array(next.length).fill(STOP);
  for (let start = 0; start < next.length; start++) {
    // The lowest state of a cycle is left by a step, so only such states need to be tried.
    if (next[start] < start || reachedFrom[start] !== STOP) continue;
    let state = start;
    for (; state !== STOP && reachedFrom[state] === STOP; state = next[state]) {
      reachedFrom[state] = start;
    }
    if (state !== STOP && reachedFrom[state] === start) cycles.push(...arcsAround(state, next));
  }
  return cycles;
}

/** Divides the cycle through a state into arcs: each is some steps and then some fallbacks. */
function arcsAround(member: number, next: Int32Array): Arc[] {
  const afterSteps = (state: number): number =>
    next[state] > state ? afterSteps(next[state]) : state;
  const afterFallbacks = (state: number): number =>
    next[state] < state ? afterFallbacks(next[state]) : state;
  const first = afterFallbacks(afterSteps(member));
  const arcs: Arc[] = [];
  let from = first;
  do {
    const last = afterSteps(from);
    const to = afterFallbacks(last);
    arcs.push({ from, last, to });
    from = to;
  } while (from !== first);
  return arcs;
}
