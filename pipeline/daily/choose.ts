import { Random } from "../rules/random.ts";
import type { GradedPuzzle } from "./grades.ts";

export interface ChosenPuzzle extends GradedPuzzle {
  isRepeat: boolean;
}

/**
 * Puzzles for new days, without end: one of each pool that is not `used`, the best sizes first, and
 * then of the pools that were used longest ago. `used` runs from the earliest day.
 */
export function* choosePuzzles(
  puzzles: readonly GradedPuzzle[],
  used: readonly string[],
  seed: number,
): Generator<ChosenPuzzle> {
  const byPool = new Map<string, GradedPuzzle[]>();
  for (const puzzle of new Random(seed).shuffled(puzzles).sort((a, b) => a.grade - b.grade)) {
    byPool.set(puzzle.letters, [...(byPool.get(puzzle.letters) ?? []), puzzle]);
  }
  const lastUse = new Map(used.map((letters, at) => [letters, at]));
  const line = [...byPool.keys()].sort((a, b) => (lastUse.get(a) ?? -1) - (lastUse.get(b) ?? -1));
  for (let round = 0; line.length > 0; round++) {
    for (const letters of line) {
      const all = byPool.get(letters) as GradedPuzzle[];
      const best = all.filter(({ grade }) => grade === all[0].grade);
      yield { ...best[round % best.length], isRepeat: round > 0 || lastUse.has(letters) };
    }
  }
}
