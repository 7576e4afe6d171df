// The command's side of a cloud search: price it, hand over the job, and see it to its end.
import { randomUUID } from "node:crypto";
import type { Reporter } from "../../pipeline/reporter.ts";
import { InputError } from "../../pipeline/rules/input-error.ts";
import { counted } from "../../pipeline/rules/wording.ts";
import { explainCredentials, isUnreachable } from "../publish/failures.ts";
import { maxCost, PRICES_ASSUMED } from "./cost.ts";
import { findDeployment } from "./deployment.ts";
import { Execution } from "./execution.ts";
import { Follower } from "./follow.ts";
import { describePlan } from "./plan.ts";
import { bestRows } from "./reducer.ts";
import { type Checkpoint, type Job, RunFiles } from "./run-files.ts";

export interface CloudRequest {
  job: Job;
  starts: string[];
  /** In US dollars. */
  budget: number;
}

/** A run that fails midway still has its best rows. */
export type CloudOutcome = Checkpoint & { failure?: string };

export async function runSearch(
  { job, starts, budget }: CloudRequest,
  reporter: Reporter,
  signal: AbortSignal,
): Promise<CloudOutcome> {
  stateCost(job, budget, reporter);
  const start = { rows: bestRows(job.game, starts), steps: 0, leftOut: 0 };
  const { files, execution } = await handOver(job, start).catch((error) => {
    throw explain(error);
  });
  if (signal.aborted) return start;

  const follower = new Follower(files, job, start);
  let failure: string | undefined;
  try {
    await execution.start(job.plan);
    reporter.notice(`Started ${execution.arn}. Ctrl-C stops it.`);
    failure = await follower.follow(execution, reporter, signal);
  } catch (error) {
    if (!signal.aborted) failure = explain(error).message;
    await stop(execution, reporter);
  }
  if (failure || signal.aborted) {
    await follower.salvage().catch((error) => {
      reporter.warn(`The last round's rows could not be read. ${explain(error).message}`);
    });
  }
  const { checkpoint } = follower;
  if (checkpoint.leftOut > 0) {
    reporter.warn(`Left out ${counted(checkpoint.leftOut, "result")}, missing or false.`);
  }
  return { ...checkpoint, failure };
}

function stateCost(job: Job, budget: number, reporter: Reporter): void {
  const cost = maxCost(job.plan, Buffer.byteLength(JSON.stringify(job)));
  reporter.notice(
    `${describePlan(job.plan)}: this costs at most $${cost.toFixed(2)}, even if every worker ` +
      `hangs and is retried.\nThat is before tax, at ${PRICES_ASSUMED}.`,
  );
  if (cost <= budget) return;
  throw new InputError(
    `That is more than the limit of $${budget}, so nothing was started. ` +
      `Give --max-cost ${Math.ceil(cost)}, or fewer --workers or --rounds.`,
  );
}

async function handOver(
  job: Job,
  start: Checkpoint,
): Promise<{ files: RunFiles; execution: Execution }> {
  const deployment = await findDeployment();
  const files = new RunFiles(deployment.s3, deployment.bucket, randomUUID());
  await files.writeJob(job);
  await files.writeCheckpoint(0, start);
  return { files, execution: new Execution(deployment, files.run) };
}

async function stop(execution: Execution, reporter: Reporter): Promise<void> {
  try {
    await execution.stop();
    reporter.notice("Stopped the run. Workers that had begun will end with their round.");
  } catch (error) {
    if ((error as Error).name === "ExecutionDoesNotExist") return;
    reporter.warn(
      "The run could not be stopped, and may go on to its end within the cost stated. " +
        `To stop it: aws stepfunctions stop-execution --execution-arn ${execution.arn}`,
    );
  }
}

function explain(error: unknown): Error {
  if (error instanceof InputError) return error;
  const { name, message } = error as Error;
  if (isUnreachable(error))
    return new Error(`AWS cannot be reached (${message}). Check the network.`);
  if (name.startsWith("AccessDenied")) {
    return new InputError(`AWS refused: ${message}. docs/cloud-search.md lists the rights needed.`);
  }
  return (
    explainCredentials(error) ?? new Error(`AWS answered ${name}: ${message}`, { cause: error })
  );
}
