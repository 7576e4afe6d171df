// Publishes a built site. Everything is read and checked before anything is written, even the lock.
// The plan is made while the lock is free, and is used only if nobody has taken the lock since.
import { setTimeout as sleep } from "node:timers/promises";
import type { Reporter } from "../../pipeline/reporter.ts";
import { InputError } from "../../pipeline/rules/input-error.ts";
import { counted, nameSome } from "../../pipeline/rules/wording.ts";
import { Bucket } from "./bucket.ts";
import { type BuiltSite, hashSite, openSite, PATHS_NAMED, type SiteFile } from "./built-site.ts";
import { carryOut } from "./carry-out.ts";
import { connectToBucket } from "./client.ts";
import { IDLE_SECONDS } from "./failures.ts";
import { type LockStatus, readLock, takeLock } from "./lock.ts";
import { type PublishPlan, planPublish } from "./plan.ts";
import { unlessStopped } from "./stopping.ts";
import { surveyBucket } from "./survey.ts";
import { describeTarget, type Target } from "./target.ts";

export interface PublishRequest {
  folder: string;
  target: Target;
  dryRun?: boolean;
  /** Replace other people's files at paths that the site needs. */
  overwrite?: boolean;
  /** How long to wait for another publish to end. */
  waitSeconds: number;
  leaseSeconds?: number;
  /** How long a request may go without sending or receiving anything. */
  idleSeconds?: number;
  reporter: Reporter;
  signal: AbortSignal;
}

const LEASE_SECONDS = 60;
const POLL_MS = 1000;

/** How long running requests get to end. GitHub allows a canceled step 7.5 seconds in all. */
const GRACE_MS = 3000;

/** Gives the plan that was carried out, or in a dry run, that would be. */
export async function publish(request: PublishRequest): Promise<PublishPlan> {
  const { target, idleSeconds = IDLE_SECONDS } = request;
  const site = await openSite(request.folder);
  warnAboutFolder(site, request);
  const ended = new AbortController();
  const signal = AbortSignal.any([request.signal, ended.signal]);
  const client = await connectToBucket(target, idleSeconds, signal);
  try {
    const bucket = new Bucket(client, target, idleSeconds);
    return await publishSite(site, bucket, { ...request, signal });
  } finally {
    ended.abort();
    client.destroy();
  }
}

async function publishSite(
  site: BuiltSite,
  bucket: Bucket,
  request: PublishRequest,
): Promise<PublishPlan> {
  const { dryRun, waitSeconds, leaseSeconds = LEASE_SECONDS, reporter, signal } = request;
  const deadline = Date.now() + waitSeconds * 1000;
  let hashing: Promise<SiteFile[]> | undefined;
  // A try ends early if another publish got in first.
  for (let tries = 0; tries < 2 || Date.now() < deadline; tries++) {
    if (tries > 0) await sleep(POLL_MS, undefined, { signal });
    const lock = await waitForLock(bucket, deadline, request);
    hashing ??= hashSite(site, signal);
    const [files, { state, stateEtag, found }] = await unlessStopped(
      Promise.all([hashing, surveyBucket(bucket, signal)]),
      signal,
    );
    if (!dryRun && (await readLock(bucket, signal)).etag !== lock.etag) continue;

    const plan = planPublish(files, state, found);
    checkBucket(plan, request);
    if (dryRun || plan.isDone) return plan;

    const lease = await unlessStopped(
      takeLock(bucket, lock, leaseSeconds, signal),
      signal,
      GRACE_MS,
    );
    if (!lease) continue;
    try {
      const stop = AbortSignal.any([signal, lease.signal]);
      const work = { bucket, folder: site.folder, lease, reporter, signal: stop };
      await unlessStopped(carryOut(plan, stateEtag, work), stop, GRACE_MS);
      return plan;
    } finally {
      await lease
        .release()
        .catch(() => reporter.warn("The lock was not released; it will expire."));
    }
  }
  throw stillBusy(bucket);
}

async function waitForLock(
  bucket: Bucket,
  deadline: number,
  request: PublishRequest,
): Promise<LockStatus> {
  const { dryRun, reporter, signal } = request;
  let lock = await readLock(bucket, signal);
  if (!lock.isHeld) return lock;
  if (dryRun) {
    reporter.warn(`${busy(bucket)}, so this plan may soon be out of date.`);
    return lock;
  }
  const seconds = Math.ceil((deadline - Date.now()) / 1000);
  if (seconds > 0) reporter.notice(`${busy(bucket)}. Waiting up to ${counted(seconds, "second")}.`);
  while (Date.now() < deadline) {
    await sleep(POLL_MS, undefined, { signal });
    lock = await readLock(bucket, signal);
    if (!lock.isHeld) return lock;
  }
  throw stillBusy(bucket);
}

function busy({ target }: Bucket): string {
  return `Another publish holds the lock on ${describeTarget(target)}`;
}

function stillBusy(bucket: Bucket): Error {
  return new Error(
    `${busy(bucket)}. Publish again when it has ended, or wait longer with --wait. ` +
      `If it has died, its lock expires within ${LEASE_SECONDS} seconds.`,
  );
}

function warnAboutFolder(
  { folder, digests, extras, base }: BuiltSite,
  request: PublishRequest,
): void {
  const { target, reporter } = request;
  if (extras.length > 0) {
    reporter.warn(
      `Leaving out what the build did not write in ${folder}: ${nameSome(extras, PATHS_NAMED)}.`,
    );
  }
  if (!digests) {
    reporter.warn(
      `${folder} is from an earlier wordpeak, so not all of it can be checked for damage.`,
    );
  }
  const served = `/${target.prefix}`;
  if (base !== served) {
    reporter.warn(
      `The site was built to be served at ${base}, but goes to ${served} in the bucket. ` +
        `Unless your host maps one to the other, build it with "--base ${served}".`,
    );
  }
}

function checkBucket({ inTheWay, repaired, disowned }: PublishPlan, request: PublishRequest): void {
  const { target, overwrite, reporter } = request;
  if (inTheWay.length > 0 && !overwrite) {
    throw new InputError(
      `${describeTarget(target)} already holds ${nameSome(inTheWay, PATHS_NAMED)}, which wordpeak did not upload. ` +
        "Nothing was changed. Publish under a --prefix, or replace them with --overwrite.",
    );
  }
  const warn = (text: string, paths: string[]): void => {
    if (paths.length > 0) reporter.warn(`${text}: ${nameSome(paths, PATHS_NAMED)}.`);
  };
  warn("Replacing what wordpeak did not upload", inTheWay);
  warn("Restoring what was changed or removed in the bucket", repaired);
  warn("Keeping old files that someone else has since changed", disowned);
}
