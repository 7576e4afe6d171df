// Chooses the pieces that a case passes on to its children: those that its solution nearly uses.
//
// The reduced cost of a piece alone is a poor guide. About a third of the pieces start at an
// overlap that no other piece leads to, and the dual values there can be anything. So a piece is
// ranked by its detour: the least loss of a walk that leaves the solution, lays the piece and comes
// back.
import type { Arc } from "./cycles.ts";

/**
 * An arc and its reduced cost, which is what the objective loses each time that the arc is used.
 */
export type RankedArc = Arc & { loss: number };

/** In points. */
const LONGEST_DETOUR = 10;

/** The arcs that lie on a short detour from these overlaps, with the shortest detour first. */
export function onShortDetours(arcs: RankedArc[], overlaps: number[]): RankedArc[] {
  const there = leastLosses(arcs, overlaps, "from", "to");
  const back = leastLosses(arcs, overlaps, "to", "from");
  return arcs
    .map((arc) => ({ arc, detour: there(arc.from) + arc.loss + back(arc.to) }))
    .filter(({ detour }) => detour < LONGEST_DETOUR)
    .sort((a, b) => a.detour - b.detour)
    .map(({ arc }) => arc);
}

/** Shortest paths from the starts, by Bellman-Ford. Each arc is taken from `near` to `far`. */
function leastLosses(
  arcs: RankedArc[],
  starts: number[],
  near: "from" | "to",
  far: "from" | "to",
): (overlap: number) => number {
  const least = new Map(starts.map((start) => [start, 0]));
  const lossAt = (overlap: number): number => least.get(overlap) ?? Infinity;
  for (let changed = true; changed; ) {
    changed = false;
    for (const arc of arcs) {
      const loss = lossAt(arc[near]) + arc.loss;
      if (loss >= lossAt(arc[far])) continue;
      least.set(arc[far], loss);
      changed = true;
    }
  }
  return lossAt;
}
