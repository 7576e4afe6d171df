// Finds the pieces that are of use near a solution. What a piece loses by itself says little: a
// third of a program's start where no piece leads, and the prices there can be anything.
import type { Arc } from "./cycles.ts";

/** A piece, and what each laying of it loses at a program's prices. */
export type RankedArc = Arc & { loss: number };

/** In points. */
const LONGEST_DETOUR = 10;

/** The pieces of the walks that leave these overlaps, come back and lose little. The best are first. */
export function onShortDetours(arcs: RankedArc[], overlaps: number[]): RankedArc[] {
  const there = leastLosses(arcs, overlaps, "from", "to");
  const back = leastLosses(arcs, overlaps, "to", "from");
  return arcs
    .map((arc) => ({ arc, detour: there(arc.from) + arc.loss + back(arc.to) }))
    .filter(({ detour }) => detour < LONGEST_DETOUR)
    .sort((a, b) => a.detour - b.detour)
    .map(({ arc }) => arc);
}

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
