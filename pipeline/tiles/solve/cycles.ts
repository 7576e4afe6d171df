// Finds closed walks that earn more than they pay. While one exists, the prices prove nothing. In
// Bellman-Ford, any loop among the pointers to the next state is such a walk.
import type { Graph } from "../graph/graph.ts";
import type { Piece } from "../prices/pieces.ts";
import { STOP, sweepBack } from "../prices/walks.ts";

/** Looking for loops costs more than a sweep, and those that show later tend to be better. */
const SWEEPS_A_LOOK = 5;

/** A piece, and the overlap that it drops to. With no tiles, it is just a drop. */
export interface Arc extends Piece {
  to: number;
}

/**
 * The arcs of some gaining cycles. If there are none, `toCome` ends as the best gain from each
 * state on. It starts as zeros, or as the gains of some walks.
 */
export function findGainingCycles(graph: Graph, gains: Float64Array, toCome: Float64Array): Arc[] {
  const next = new Int32Array(graph.size).fill(STOP);
  for (let sweep = 1; sweepBack(graph, gains, toCome, next); sweep++) {
    const arcs = sweep % SWEEPS_A_LOOK === 0 ? pointerLoops(next) : [];
    if (arcs.length > 0) return arcs;
  }
  return [];
}

function pointerLoops(next: Int32Array): Arc[] {
  const loops: Arc[] = [];
  const reachedFrom = new Int32Array(next.length).fill(STOP);
  for (let start = 0; start < next.length; start++) {
    // The first state of a loop is left by a step, which leads to a later state.
    if (next[start] < start || reachedFrom[start] !== STOP) continue;
    let state = start;
    for (; state !== STOP && reachedFrom[state] === STOP; state = next[state]) {
      reachedFrom[state] = start;
    }
    if (state !== STOP && reachedFrom[state] === start) loops.push(...arcsAround(state, next));
  }
  return loops;
}

function arcsAround(member: number, next: Int32Array): Arc[] {
  const follow = (start: number, stepping: boolean): number => {
    let state = start;
    while (next[state] > state === stepping) state = next[state];
    return state;
  };
  const first = follow(follow(member, true), false);
  const arcs: Arc[] = [];
  for (let from = first; arcs.length === 0 || from !== first; from = arcs[arcs.length - 1].to) {
    const last = follow(from, true);
    arcs.push({ from, last, to: follow(last, false) });
  }
  return arcs;
}
