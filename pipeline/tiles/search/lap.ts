// What every search method has in common: it runs in laps, and a meter counts each lap's steps.
import type { TileGame } from "../../rules/tile-game.ts";
import { decodeRow, type TileSet } from "../graph/tile-set.ts";
import type { Prices } from "../prices/prices.ts";

/** A search is a series of laps. What a lap finds depends on this alone, not on where it runs. */
export interface Lap {
  index: number;
  seed: number;
  /** The steps of the laps before this one, and the most that this one may take. */
  offset: number;
  limit: number;
  /** The good rows that this lap may build on, best first. */
  elite: string[];
}

/** Runs one lap, and gives the meter that holds its result. */
export type LapRunner = (lap: Lap, watch: Watcher) => Meter;

export interface Method<Shared> {
  /** Does the work that all laps share. The result is plain data, which threads can be sent. */
  prepare(game: TileGame, prices: Prices | null): Shared;
  lapLength(index: number): number;
  open(data: Shared): LapRunner;
}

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
