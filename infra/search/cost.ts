// The most that a run can cost. It supposes that every worker and every reducer is turned away as
// often as it may be, then hangs until Lambda ends it on every attempt; that every request to S3 is
// repeated; that the command watches until the execution times out; and that there is no free tier.
import { LIMITS, MAX_RESULT_BYTES, POLL_SECONDS, REQUEST_ATTEMPTS } from "./limits.ts";
import type { CloudPlan } from "./plan.ts";

/** List prices in us-east-1, in US dollars. */
const PRICES = {
  lambdaGbSecond: 0.0000133334,
  lambdaCall: 0.0000002,
  transition: 0.000025,
  s3Write: 0.000005,
  s3Read: 0.0000004,
  s3GbMonth: 0.023,
  /** To take logs in, and to keep them. */
  logsGb: 0.53,
  downloadGb: 0.09,
};

/** Lambda bills up to 10 s of start-up on top of the timeout. */
const START_UP_SECONDS = 10;
/** Entering, leaving and branching, around each task's own attempts. */
const OTHER_TRANSITIONS = 6;
/** Far more than a crash report takes. */
const MAX_LOG_BYTES = 16_384;
const GB = 2 ** 30;

export const PRICES_ASSUMED =
  `list prices for us-east-1: $${PRICES.lambdaGbSecond} a Lambda GB-second, ` +
  `$${PRICES.transition} a state transition, $${PRICES.s3Write} an S3 write`;

/** In US dollars, rounded up to a cent. */
export function maxCost(
  { workers, rounds }: Pick<CloudPlan, "workers" | "rounds">,
  jobBytes: number,
): number {
  const tasks = rounds * (workers + 1);
  const calls = tasks * LIMITS.attempts;
  const timeouts = rounds * (workers * LIMITS.workerTimeoutSeconds + LIMITS.reducerTimeoutSeconds);
  const seconds = timeouts * LIMITS.attempts + calls * START_UP_SECONDS;
  const lambda =
    seconds * (LIMITS.memoryMb / 1024) * PRICES.lambdaGbSecond +
    calls * (PRICES.lambdaCall + (MAX_LOG_BYTES / GB) * PRICES.logsGb);

  const transitions = tasks * (LIMITS.attempts + LIMITS.throttledAttempts + OTHER_TRANSITIONS);

  // Each call reads the job and a checkpoint, and each reducer reads every result.
  const lambdaReads = calls * 2 + rounds * LIMITS.attempts * workers;
  const polls = (LIMITS.executionHours * 3600) / POLL_SECONDS;
  const reads = lambdaReads + polls + rounds + workers;
  const requests = reads * PRICES.s3Read + (calls + 2) * PRICES.s3Write;
  // Each poll's reply repeats the execution's input, which numbers the workers.
  const download = (polls * (2048 + 4 * workers) + (rounds + workers) * MAX_RESULT_BYTES) / GB;
  const storage = (jobBytes + (tasks + 1) * MAX_RESULT_BYTES) / GB;
  const s3 =
    REQUEST_ATTEMPTS * (requests + download * PRICES.downloadGb) + storage * PRICES.s3GbMonth;

  return Math.ceil((lambda + transitions * PRICES.transition + s3) * 100) / 100;
}
