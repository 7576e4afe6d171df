// One thread of the solver.
import { workerData } from "node:worker_threads";
import loadHighs from "highs";
import { type CaseResult, CaseSolver, type CaseTask } from "../../tiles/solve/case-solver.ts";
import type { FirstTask } from "../../tiles/solve/first-prices.ts";
import { TooManyStatesError } from "../../tiles/solve/growing-graph.ts";

/** An error loses its class on the way to another thread, so this one is sent as a value. */
export type ThreadResult = CaseResult | "too many states";

const highs = await loadHighs();
let solver: CaseSolver | undefined;

export default function work(task: FirstTask | CaseTask): ThreadResult {
  try {
    solver ??= new CaseSolver(highs, workerData.game, workerData.blanksFollowed);
    return solver.work(task);
  } catch (error) {
    if (error instanceof TooManyStatesError) return "too many states";
    throw error;
  }
}
