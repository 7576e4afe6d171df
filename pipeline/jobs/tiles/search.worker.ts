// One thread of a tile search. A thread serves one search, so the data is opened only once.
import { parentPort } from "node:worker_threads";
import type { TileGame } from "../../rules/tile-game.ts";
import type { Prices } from "../../tiles/prices/prices.ts";
import type { Batch, BatchResult, BatchRunner, Method } from "../../tiles/search/batch.ts";
import { METHODS, type MethodName } from "../../tiles/search/methods.ts";

/** Sent while a batch runs: its best row, and the steps taken since the last report. */
export interface BatchReport {
  best: BatchResult;
  steps: number;
}

const REPORT_MS = 100;

let runner: BatchRunner | undefined;

export function prepare(task: {
  method: MethodName;
  game: TileGame;
  prices: Prices | null;
}): unknown {
  return METHODS[task.method].prepare(task.game, task.prices);
}

export function runBatch(task: { method: MethodName; data: unknown; batch: Batch }): BatchResult {
  const method: Method<unknown> = METHODS[task.method];
  runner ??= method.open(task.data);
  let reported = { steps: 0, time: -Infinity };
  const report = (best: BatchResult, steps: number): void => {
    parentPort?.postMessage({ best, steps: steps - reported.steps } satisfies BatchReport);
    reported = { steps, time: performance.now() };
  };
  const tracker = runner(task.batch, (best, steps) => {
    if (performance.now() - reported.time > REPORT_MS) report(best, steps);
  });
  report(tracker.best, tracker.steps);
  return tracker.best;
}
