import { InputError } from "../../pipeline/rules/input-error.ts";
import { counted, formatNumber } from "../../pipeline/rules/wording.ts";
import { MAX_ROUND_SECONDS, MAX_ROUNDS } from "./limits.ts";

/** In each round, each worker searches until it has used either its `seconds` or its `steps`. */
export interface CloudPlan {
  workers: number;
  rounds: number;
  seconds: number;
  steps: number;
}

/** `seconds` and `steps` are one worker's, over all the rounds. */
export type PlanRequest = Partial<CloudPlan>;

/** A new AWS account may run only ten functions at once. */
const DEFAULT_WORKERS = 10;
const DEFAULT_ROUNDS = 3;
/** As many as a slow core is sure to take in the longest round. */
const MAX_ROUND_STEPS = 100_000_000;
/** More than any core takes in the longest round. */
const ENDLESS_STEPS = 10_000_000_000;

export function makePlan(request: PlanRequest): CloudPlan {
  const { workers = DEFAULT_WORKERS, seconds, steps } = request;
  if (steps !== undefined) {
    const rounds = countRounds(request, steps, MAX_ROUND_STEPS, "steps");
    return { workers, rounds, seconds: MAX_ROUND_SECONDS, steps: Math.ceil(steps / rounds) };
  }
  const total = seconds ?? MAX_ROUND_SECONDS * (request.rounds ?? DEFAULT_ROUNDS);
  const rounds = countRounds(request, total, MAX_ROUND_SECONDS, "seconds");
  return { workers, rounds, seconds: total / rounds, steps: ENDLESS_STEPS };
}

export function workerNumbers({ workers }: CloudPlan): number[] {
  return Array.from({ length: workers }, (_, index) => index);
}

export function describePlan({ workers, rounds, seconds, steps }: CloudPlan): string {
  const each =
    steps === ENDLESS_STEPS ? counted(Math.ceil(seconds), "second") : counted(steps, "step");
  return `${counted(workers, "worker")}, ${counted(rounds, "round")} of ${each}`;
}

function countRounds({ rounds }: PlanRequest, total: number, most: number, unit: string): number {
  const needed = Math.ceil(total / most);
  if (needed <= (rounds ?? MAX_ROUNDS)) return rounds ?? Math.max(needed, DEFAULT_ROUNDS);
  const remedy = needed > MAX_ROUNDS ? "more --workers" : `--rounds ${needed}`;
  throw new InputError(
    `${counted(rounds ?? MAX_ROUNDS, "round")} cannot hold ${formatNumber(total)} ${unit}, as a ` +
      `round takes at most ${formatNumber(most)}. Give fewer --${unit}, or ${remedy}.`,
  );
}
