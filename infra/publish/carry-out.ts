// Carries out a plan while the lock is held. If it dies at any line, the next publish can finish.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Reporter } from "../../pipeline/reporter.ts";
import { type Bucket, DELETE_LIMIT, type Write } from "./bucket.ts";
import { headersFor } from "./headers.ts";
import type { Lease } from "./lock.ts";
import { finalState, type PublishPlan } from "./plan.ts";
import { encodeState, type State, type StateEntry } from "./state.ts";
import { inParallel } from "./stopping.ts";
import { STATE_PATH } from "./target.ts";

interface Work {
  bucket: Bucket;
  folder: string;
  lease: Lease;
  reporter: Reporter;
  /** Aborts when the user interrupts, or the lock is lost. */
  signal: AbortSignal;
}

export async function carryOut(
  plan: PublishPlan,
  stateEtag: string | null,
  work: Work,
): Promise<void> {
  const interimEtag = await saveState(plan.interimState, stateEtag, work);
  const uploaded = await upload(plan, work);
  await prune(plan, work);
  await saveState(finalState(plan, uploaded), interimEtag, work);
}

async function saveState(state: State, replaces: string | null, work: Work): Promise<string> {
  const { bucket, lease, signal } = work;
  signal.throwIfAborted();
  lease.check();
  const etag = await bucket.writePrivate(STATE_PATH, encodeState(state), replaces, signal);
  if (etag === null) throw changedMeanwhile(bucket.address(STATE_PATH));
  return etag;
}

async function upload({ uploads, interimState }: PublishPlan, work: Work): Promise<StateEntry[]> {
  const { bucket, folder, lease, reporter, signal } = work;
  const uploaded: StateEntry[] = [];
  const total = uploads.flat().length;
  if (total === 0) return uploaded;
  const progress = reporter.progress("Uploading", total);
  try {
    for (const stage of uploads) {
      await inParallel(stage, signal, async (file, stop) => {
        const { path, stamp } = file;
        const body = readAgain(join(folder, path));
        lease.check();
        const write = { ...file, ...headersFor(path), body };
        const etag =
          (await bucket.write(write, stop)) ??
          (await replaceLateUpload(write, interimState, bucket, stop));
        if (etag === null) throw changedMeanwhile(bucket.address(path));
        progress.update(uploaded.push({ path, stamp, etag }));
      });
    }
  } finally {
    progress.stop();
  }
  return uploaded;
}

/** Writes again if the file in the way is an upload from a killed publish that arrived late. */
async function replaceLateUpload(
  write: Write,
  { late }: State,
  bucket: Bucket,
  stop: AbortSignal,
): Promise<string | null> {
  const present = await bucket.inspect(write.path, stop);
  const isLate =
    present && late.some(({ path, stamp }) => path === write.path && stamp === present.stamp);
  stop.throwIfAborted();
  return isLate ? bucket.write({ ...write, replaces: present.etag }, stop) : null;
}

async function prune({ deletions }: PublishPlan, { bucket, lease, signal }: Work): Promise<void> {
  for (const stage of deletions) {
    for (let start = 0; start < stage.length; start += DELETE_LIMIT) {
      signal.throwIfAborted();
      lease.check();
      // An interruption lets the request end, so that it cannot land after the lock is released.
      await bucket.delete(stage.slice(start, start + DELETE_LIMIT), lease.signal);
    }
  }
}

function readAgain(file: string): Uint8Array {
  try {
    return readFileSync(file);
  } catch (cause) {
    throw new Error(`${file} can no longer be read. Let any build end, then publish again.`, {
      cause,
    });
  }
}

function changedMeanwhile(address: string): Error {
  return new Error(
    `Stopped, as someone else changed ${address} during this publish. Publish again to finish.`,
  );
}
