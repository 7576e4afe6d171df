// The two Lambda functions. The state machine passes them only where in a run they are: the list
// and the rows stay in the bucket, as a state holds no more than 256 kB.
import { S3Client } from "@aws-sdk/client-s3";
import { REQUEST_ATTEMPTS } from "./limits.ts";
import { reduceRound } from "./reducer.ts";
import { type Checkpoint, type Job, RunFiles } from "./run-files.ts";
import { searchRound } from "./worker.ts";

interface RoundEvent {
  run: string;
  round: number;
}

const s3 = new S3Client({ maxAttempts: REQUEST_ATTEMPTS });

export async function work(event: RoundEvent & { worker: number }): Promise<void> {
  const { files, job, before } = await openRound(event);
  const result = searchRound(job, before.rows, event);
  await files.writeResult(event.round, event.worker, result);
}

/** Safe to run twice, as it never writes a file that it reads. */
export async function reduce(event: RoundEvent): Promise<{ accepted: number }> {
  const { files, job, before } = await openRound(event);
  const after = await reduceRound(files, job, event.round, before);
  await files.writeCheckpoint(event.round, after);
  return { accepted: job.plan.workers - (after.leftOut - before.leftOut) };
}

async function openRound({
  run,
  round,
}: RoundEvent): Promise<{ files: RunFiles; job: Job; before: Checkpoint }> {
  const files = new RunFiles(s3, String(process.env.BUCKET), run);
  const [job, before] = await Promise.all([files.readJob(), files.readCheckpoint(round - 1)]);
  return { files, job, before };
}
