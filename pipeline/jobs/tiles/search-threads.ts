// Searches for a row on worker threads, for a time or a number of steps, and shows the progress.
// The main thread only hands out batches, so it can stop at once.
import { availableParallelism } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { bestOf, type FoundRow, foundRow } from "../../records/rows.ts";
import { startThreads } from "../../records/threads.ts";
import type { Reporter } from "../../reporter.ts";
import type { TileGame } from "../../rules/tile-game.ts";
import { formatNumber } from "../../rules/wording.ts";
import type { Prices } from "../../tiles/prices/prices.ts";
import { greedyRow } from "../../tiles/search/baselines/greedy.ts";
import type { Batch, BatchResult } from "../../tiles/search/batch.ts";
import { BatchQueue, better, type ScoredResult } from "../../tiles/search/batch-queue.ts";
import { METHODS, type MethodName } from "../../tiles/search/methods.ts";
import type { BatchReport } from "./search.worker.ts";

export interface SearchPlan {
  method: MethodName | "greedy";
  seed: number;
  /** The search ends at the first of these limits. Seconds count from the start of the process. */
  steps?: number;
  seconds?: number;
  starts: string[];
  prices: Prices | null;
  /** Shown beside the progress. */
  bound?: number | null;
  threads?: number;
}

/** Time to stop the threads, save and print. */
const CLOSING_MS = 200;
/** The longest wait that a timer can be given. */
const LONGEST_WAIT_MS = 2 ** 31 - 1;

/** The row is never worse than the greedy one, even if the search is stopped at once. */
export async function searchOnThreads(
  game: TileGame,
  plan: SearchPlan,
  reporter: Reporter,
  interrupt: AbortSignal,
): Promise<FoundRow> {
  const { method, seed, steps = Infinity, seconds = Infinity, bound = null } = plan;
  const findGreedy = (): FoundRow => foundRow(game, greedyRow(game), { method: "greedy" });
  if (method === "greedy") return findGreedy();

  // Plain annealing is a baseline, so it gets no stored rows or prices.
  const { starts, prices } = method === "anneal" ? { starts: [], prices: null } : plan;
  const { threads = availableParallelism() } = plan;
  const { batchLength } = METHODS[method];
  const queue = new BatchQueue(game, { seed, steps, starts, batchLength });
  const pool = await startThreads<object, BatchResult>("search.worker.js", threads);
  const progress = reporter.progress("Searching", plan.steps ?? seconds * 1000);

  // Reports arrive in no fixed order, so they count only if the search is cut short.
  let reported = queue.best;
  let taken = 0;
  let first: { time: number; taken: number } | undefined;
  const seen = new Set<string>();
  pool.on("message", (report: BatchReport) => {
    const time = performance.now();
    taken += report.steps;
    first ??= { time, taken };
    if (!seen.has(report.best.row)) reported = better(reported, queue.scored(report.best));
    seen.add(report.best.row);
    const speed = (1000 * (taken - first.taken)) / Math.max(1, time - first.time);
    const done = steps < Infinity ? Math.min(taken, steps) : time;
    progress.update(done, describe(reported.score, bound, speed));
  });

  const runBatches = async (): Promise<ScoredResult> => {
    const data: unknown = await pool.run({ method, game, prices }, { name: "prepare" });
    const running = new Set<Promise<void>>();
    const start = (batch: Batch): void => {
      const done = pool.run({ method, data, batch }, { name: "runBatch" }).then((result) => {
        queue.finish(batch, result);
        running.delete(done);
      });
      running.add(done);
    };
    for (;;) {
      const batch = running.size < threads ? queue.nextBatch() : null;
      if (batch !== null) start(batch);
      else if (running.size > 0) await Promise.race(running);
      else return queue.best;
    }
  };
  const wait = Math.max(0, seconds * 1000 - CLOSING_MS - performance.now());
  const cutShort = (): ScoredResult => better(reported, queue.best);
  const stopped = sleep(Math.min(wait, LONGEST_WAIT_MS), null, { signal: interrupt, ref: false });
  try {
    const searching = Promise.race([runBatches(), stopped.then(cutShort, cutShort)]);
    // The main thread has time for this while a worker prepares the search.
    const greedy = findGreedy();
    const { row, steps } = await searching;
    return bestOf(foundRow(game, row, { method, seed, steps, from: starts, prices }), greedy);
  } finally {
    await pool.destroy();
    progress.stop();
  }
}

function describe(score: number, bound: number | null, speed: number): string {
  const gap = bound === null ? "" : `, ${formatNumber(bound - score)} below the bound`;
  return `best ${formatNumber(score)}${gap}, ${formatNumber(Math.round(speed))} steps a second`;
}
