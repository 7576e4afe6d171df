// Hands out the batches of a search and collects their results.
//
// A batch builds on the best rows of earlier batches. It uses only the results of batches that
// started much earlier, and always the same ones: batch 20 uses those of batches 0 to 4, even if
// batch 5 has finished too. So the outcome does not depend on the number of threads, or on which
// finishes first.
import { scoreIn, type TileGame } from "../../rules/tile-game.ts";
import type { Batch, BatchResult } from "./batch.ts";
import { Elite } from "./elite.ts";

export interface ScoredResult extends BatchResult {
  score: number;
}

interface QueueOptions {
  seed: number;
  /** How many steps all the batches may take together. It may be infinite. */
  steps: number;
  /** Rows to build on, which the bag must be able to supply. */
  starts: readonly string[];
  batchLength(index: number): number;
}

/**
 * How many batches can run at once. It grows as the search goes on and better rows become rarer.
 */
const batchesAtOnce = (index: number): number => Math.min(256, Math.max(16, index >> 3));

export class BatchQueue {
  best: ScoredResult = { row: "", score: -1, steps: 0 };
  /** The good rows that later batches build on. */
  private readonly elite: Elite;
  /** The results that have not been offered to the elite yet, by the index of their batch. */
  private readonly waiting = new Map<number, ScoredResult>();
  /** How many batches have been handed out, and how many results have been offered to the elite. */
  private started = 0;
  private offered = 0;
  /** The steps that were given to the batches handed out so far. */
  private stepsGiven = 0;

  constructor(
    private readonly game: TileGame,
    private readonly options: QueueOptions,
  ) {
    this.elite = new Elite(game.alphabet);
    for (const row of options.starts) {
      const start = this.scored({ row, steps: 0 });
      this.elite.offer(row, start.score);
      this.best = better(this.best, start);
    }
  }

  /** The next batch. Returns null if no steps are left, or if a running batch must finish first. */
  nextBatch(): Batch | null {
    const { seed, steps, batchLength } = this.options;
    if (this.stepsGiven >= steps) return null;
    while (this.offered <= this.started - batchesAtOnce(this.started)) {
      const result = this.waiting.get(this.offered);
      if (result === undefined) return null;
      this.waiting.delete(this.offered);
      this.elite.offer(result.row, result.score);
      this.offered++;
    }
    const { started: index, stepsGiven: offset } = this;
    const limit = Math.min(batchLength(index), steps - offset);
    this.started++;
    this.stepsGiven += limit;
    return { index, seed, offset, limit, elite: this.elite.rows() };
  }

  finish({ index }: Batch, result: BatchResult): void {
    const scored = this.scored(result);
    this.waiting.set(index, scored);
    this.best = better(this.best, scored);
  }

  /** A batch scores rows with only some of the words. This gives the true score. */
  scored(result: BatchResult): ScoredResult {
    return { ...result, score: scoreIn(this.game, result.row).score };
  }
}

/** The higher score wins. Of equal scores the longer row wins, and then the one found first. */
export function better(a: ScoredResult, b: ScoredResult): ScoredResult {
  return (a.score - b.score || a.row.length - b.row.length || b.steps - a.steps) >= 0 ? a : b;
}
