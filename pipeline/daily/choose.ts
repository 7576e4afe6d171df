// Chooses the puzzles of new rows. A rare center leaves few words, so on a large list most puzzles of
// a good size have one. To keep those from filling the schedule, the letters take turns as the center.
import type { LetterCounts } from "../rules/alphabet.ts";
import type { Puzzle } from "../rules/bee.ts";
import { Random } from "../rules/random.ts";
import type { GradedPuzzle } from "./grades.ts";

export interface ChosenPuzzle extends GradedPuzzle {
  isRepeat: boolean;
}

/**
 * Yields puzzles for new days, without end. Unused pools come first, the best grades first, and then
 * the pools that were used longest ago. `used` lists the puzzles of existing rows, the earliest first.
 */
export function* choosePuzzles(
  puzzles: readonly GradedPuzzle[],
  used: readonly Puzzle[],
  inList: LetterCounts,
  seed: number,
): Generator<ChosenPuzzle> {
  const history = new History(inList, seed);
  for (const puzzle of used) history.add(puzzle);
  const ordered = new Random(seed).shuffled(puzzles).sort((a, b) => a.grade - b.grade);

  for (const sameGrade of groupBy(ordered, "grade").values()) {
    const byCenter = [...groupBy(sameGrade, "center").values()];
    while (true) {
      const offered = byCenter.flatMap((queue) => history.skipUsed(queue) ?? []);
      if (offered.length === 0) break;
      yield { ...history.take(offered, history.lastCenter), isRepeat: false };
    }
  }

  const byPool = groupBy(ordered, "letters");
  while (byPool.size > 0) {
    for (const [letters, lastCenter] of [...history.pools]) {
      const all = byPool.get(letters);
      if (!all) continue;
      const best = all.filter(({ grade }) => grade === all[0].grade);
      yield { ...history.take(best, lastCenter), isRepeat: true };
    }
  }
}

function groupBy(puzzles: GradedPuzzle[], field: keyof GradedPuzzle): Map<unknown, GradedPuzzle[]> {
  const groups = new Map<unknown, GradedPuzzle[]>();
  for (const puzzle of puzzles) {
    if (!groups.has(puzzle[field])) groups.set(puzzle[field], []);
    groups.get(puzzle[field])?.push(puzzle);
  }
  return groups;
}

/** The pools and centers that the schedule has used so far. */
class History {
  /** The center that each pool had last. The pool that was used longest ago comes first. */
  readonly pools = new Map<string, string>();
  lastCenter = "";
  private readonly turns: LetterCounts = new Map();
  private readonly inList: LetterCounts;
  private readonly seed: number;

  constructor(inList: LetterCounts, seed: number) {
    this.inList = inList;
    this.seed = seed;
  }

  add({ letters, center }: Puzzle): void {
    this.pools.delete(letters);
    this.pools.set(letters, center);
    this.turns.set(center, (this.turns.get(center) ?? 0) + 1);
    this.lastCenter = center;
  }

  /** Drops the puzzles of used pools from the front of the queue, and gives the first that is left. */
  skipUsed(queue: GradedPuzzle[]): GradedPuzzle | undefined {
    while (queue.length > 0 && this.pools.has(queue[0].letters)) queue.shift();
    return queue[0];
  }

  /** Adds the puzzle whose center is due first. It takes `avoided` only if there is no other. */
  take(offered: GradedPuzzle[], avoided: string): GradedPuzzle {
    const others = offered.filter(({ center }) => center !== avoided);
    const [puzzle = offered[0]] = others.sort((a, b) => this.due(a.center) - this.due(b.center));
    this.add(puzzle);
    return puzzle;
  }

  /**
   * A letter that is a tenth of the list is due once in every ten rows, at a random point among them.
   * That point does not depend on the run, so filling one day at a time gives the same spread.
   */
  private due(center: string): number {
    const turns = this.turns.get(center) ?? 0;
    const point = new Random(this.seed, center.charCodeAt(0), turns).below(1000) / 1000;
    return (turns + point) / (this.inList.get(center) as number);
  }
}
