// One thread of a tile search. A thread serves one search, so the data is opened only once.
import { parentPort } from "node:worker_threads";
import type { TileGame } from "../rules/tile-game.ts";
import type { Prices } from "../tiles/prices/prices.ts";
import type { Find, Lap, LapRunner, Method } from "../tiles/search/lap.ts";
import { METHODS, type MethodName } from "../tiles/search/methods.ts";

/** Sent while a lap runs: its best row, and the steps taken since the last report. */
export interface LapReport {
  best: Find;
  steps: number;
}

const REPORT_MS = 100;

let runner: LapRunner | undefined;

export function prepare(task: {
  method: MethodName;
  game: TileGame;
  prices: Prices | null;
}): unknown {
  return METHODS[task.method].prepare(task.game, task.prices);
}

export function runLap(task: { method: MethodName; data: unknown; lap: Lap }): Find {
  const method: Method<unknown> = METHODS[task.method];
  runner ??= method.open(task.data);
  let reported = { steps: 0, time: -Infinity };
  const report = (best: Find, steps: number): void => {
    parentPort?.postMessage({ best, steps: steps - reported.steps } satisfies LapReport);
    reported = { steps, time: performance.now() };
  };
  const meter = runner(task.lap, (best, steps) => {
    if (performance.now() - reported.time > REPORT_MS) report(best, steps);
    return true;
  });
  report(meter.best, meter.steps);
  return meter.best;
}
