import { decodeRow, type TileSet } from "../graph/tile-set.ts";

export interface Find {
  row: string;
  /** The fewest steps that a search needs to find it. */
  steps: number;
}

/** Told of a lap's best row and its steps so far. If it gives false, the lap ends early. */
export type Watcher = (best: Find, steps: number) => boolean;

/**
 * Counts a lap's steps and keeps its best row. What a lap does never depends on its limit, so a
 * shorter run is the start of a longer one.
 */
export class Meter {
  steps = 0;
  best: Find = { row: "", steps: 0 };
  private bestScore = -1;
  private wanted = true;

  constructor(
    private readonly set: TileSet,
    private readonly lap: { offset: number; limit: number },
    private readonly watch: Watcher,
  ) {}

  running(): boolean {
    return this.wanted && this.steps < this.lap.limit;
  }

  /** Notes a batch of steps, which ended with this row. A batch that starts is always finished. */
  count(steps: number, row: Uint8Array, score: number): void {
    if (score > this.bestScore) {
      this.bestScore = score;
      this.best = { row: decodeRow(row, this.set), steps: this.lap.offset + this.steps + 1 };
    }
    this.steps += steps;
    this.wanted = this.watch(this.best, this.steps);
  }
}
