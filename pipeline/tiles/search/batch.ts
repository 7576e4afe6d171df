// What all search methods have in common. A search runs in batches, each of which looks for one
// good row. Work is counted in steps and not in seconds, so that a seed and a number of steps
// always give the same row.
import type { TileGame } from "../../rules/tile-game.ts";
import { decodeRow, type TileSet } from "../graph/tile-set.ts";
import type { Prices } from "../prices/prices.ts";

/** What a batch finds depends only on these fields, and not on the thread that runs it. */
export interface Batch {
  index: number;
  seed: number;
  /** The number of steps in all earlier batches. */
  offset: number;
  /** The most steps that this batch may take. */
  limit: number;
  /** The good rows that this batch may build on, with the best first. */
  elite: string[];
}

export type BatchRunner = (batch: Batch, watch: Watcher) => BatchTracker;

export interface Method<Shared> {
  /**
   * Does the work that all batches share. The result is plain data, which can be sent to a thread.
   */
  prepare(game: TileGame, prices: Prices | null): Shared;
  batchLength(index: number): number;
  /** Sets up one thread to run batches. */
  open(data: Shared): BatchRunner;
}

export interface BatchResult {
  row: string;
  /** The fewest steps that the whole search needs in order to find this row. */
  steps: number;
}

/** Is called with a batch's best row and its steps so far. */
export type Watcher = (best: BatchResult, steps: number) => void;

/**
 * Counts a batch's steps and keeps its best row. What a batch does never depends on its limit, so a
 * shorter search is always the start of a longer one.
 */
export class BatchTracker {
  steps = 0;
  best: BatchResult = { row: "", steps: 0 };
  private bestScore = -1;

  constructor(
    private readonly set: TileSet,
    private readonly batch: { offset: number; limit: number },
    private readonly watch: Watcher,
  ) {}

  running(): boolean {
    return this.steps < this.batch.limit;
  }

  /** Notes some steps that ended with this row. They may take the batch a little past its limit. */
  count(steps: number, row: Uint8Array, score: number): void {
    if (score > this.bestScore) {
      this.bestScore = score;
      this.best = { row: decodeRow(row, this.set), steps: this.batch.offset + this.steps + 1 };
    }
    this.steps += steps;
    this.watch(this.best, this.steps);
  }
}
