// Deals out a search's laps and gathers what they find. A lap builds only on laps that started well
// before it, and always on the same ones, so any number of threads arrive at the same row.
import { scoreIn, type TileGame } from "../../rules/tile-game.ts";
import { Elite } from "./elite.ts";
import type { Find, Lap } from "./lap.ts";

export interface ScoredFind extends Find {
  score: number;
}

export interface ScheduleOptions {
  seed: number;
  /** May be infinite. */
  steps: number;
  /** Rows to build on, which the bag must be able to supply. */
  starts: readonly string[];
  lapLength(index: number): number;
}

/** How many laps can run at once: more as the search goes on, when new elite rows are rarer. */
const lapsAtOnce = (index: number): number => Math.min(256, Math.max(16, index >> 3));

export class Schedule {
  best: ScoredFind = { row: "", score: -1, steps: 0 };
  private readonly elite: Elite;
  private readonly waiting = new Map<number, ScoredFind>();
  private dealt = 0;
  private absorbed = 0;
  private offset = 0;

  constructor(
    private readonly game: TileGame,
    private readonly options: ScheduleOptions,
  ) {
    this.elite = new Elite(game.alphabet);
    for (const row of options.starts) {
      const start = this.scored({ row, steps: 0 });
      this.elite.offer(row, start.score);
      this.best = better(this.best, start);
    }
  }

  /** The next lap, or null if there is none, or none until a running lap ends. */
  nextLap(): Lap | null {
    const { seed, steps, lapLength } = this.options;
    if (this.offset >= steps) return null;
    for (; this.absorbed <= this.dealt - lapsAtOnce(this.dealt); this.absorbed++) {
      const find = this.waiting.get(this.absorbed);
      if (find === undefined) return null;
      this.waiting.delete(this.absorbed);
      this.elite.offer(find.row, find.score);
    }
    const { dealt: index, offset } = this;
    const limit = Math.min(lapLength(index), steps - offset);
    this.dealt++;
    this.offset += limit;
    return { index, seed, offset, limit, elite: this.elite.rows() };
  }

  finish({ index }: Lap, find: Find): void {
    const scored = this.scored(find);
    this.waiting.set(index, scored);
    this.best = better(this.best, scored);
  }

  /** A lap scores rows on part of the list. This scores one by the rules. */
  scored(find: Find): ScoredFind {
    return { ...find, score: scoreIn(this.game, find.row).score };
  }
}

/** Of equal scores, the fuller row wins, and then the one found first. */
export function better(a: ScoredFind, b: ScoredFind): ScoredFind {
  return (a.score - b.score || a.row.length - b.row.length || b.steps - a.steps) >= 0 ? a : b;
}
