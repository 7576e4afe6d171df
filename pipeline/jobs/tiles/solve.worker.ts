// One thread of the solver.
import { workerData } from "node:worker_threads";
import loadHighs from "highs";
import { type CaseResult, CaseSolver, type CaseTask } from "../../tiles/solve/case-solver.ts";

import type { FirstTask } from "../../tiles/solve/first-prices.ts";

const solver = new CaseSolver(await loadHighs(), workerData.game, workerData.blanksFollowed);

export default function work(task: FirstTask | CaseTask): CaseResult {
  return solver.work(task);
}
