import { createHash } from "node:crypto";
import { runLaps } from "../../pipeline/tiles/search/methods.ts";
import type { Job, WorkerResult } from "./run-files.ts";

/** One worker's round: the local search, from the best rows so far, with a seed of its own. */
export function searchRound(
  { game, prices, seed, plan }: Job,
  starts: string[],
  { round, worker }: { round: number; worker: number },
): WorkerResult {
  return runLaps(game, {
    seed: createHash("sha256").update(`${seed} ${round} ${worker}`).digest().readUInt32BE(),
    steps: plan.steps,
    deadline: Date.now() + plan.seconds * 1000,
    starts,
    prices,
  });
}
