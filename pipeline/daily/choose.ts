import { Random } from "../rules/random.ts";
import type { GradedPuzzle } from "./grades.ts";

export interface ChosenPuzzle extends GradedPuzzle {
  isRepeat: boolean;
}

/**
 * Yields puzzles for new days, without end. Unused pools come first, the best grades first, and then
 * the pools that were used longest ago. `used` lists the pools of past rows, the earliest first.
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
  const queue = [...byPool.keys()].sort((a, b) => (lastUse.get(a) ?? -1) - (lastUse.get(b) ?? -1));
  for (let round = 0; queue.length > 0; round++) {
    for (const letters of queue) {
      const all = byPool.get(letters) as GradedPuzzle[];
      const best = all.filter(({ grade }) => grade === all[0].grade);
      yield { ...best[round % best.length], isRepeat: round > 0 || lastUse.has(letters) };
    }
  }
}
