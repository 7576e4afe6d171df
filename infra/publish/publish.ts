// Publishes a built site. All reading and checking comes before the first write, the lock's
// included: the plan is made while the lock is free, and holds only if it is still as it was.
import { setTimeout as sleep } from "node:timers/promises";
import type { Reporter } from "../../pipeline/jobs/reporter.ts";
import { InputError } from "../../pipeline/rules/input-error.ts";
import { counted } from "../../pipeline/rules/wording.ts";
import { nameSome } from "../../pipeline/words/report.ts";
import { Bucket } from "./bucket.ts";
import { type BuiltSite, hashSite, openSite, PATHS_NAMED, type SiteFile } from "./built-site.ts";
import { carryOut } from "./carry-out.ts";
import { connectToBucket } from "./client.ts";
import { type LockStatus, readLock, takeLock } from "./lock.ts";
import { type Plan, planPublish } from "./plan.ts";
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
  reporter: Reporter;
  signal: AbortSignal;
}

const LEASE_SECONDS = 60;
const POLL_MS = 1000;

/** Gives the plan that was carried out, or in a dry run, that would be. */
export async function publish(request: PublishRequest): Promise<Plan> {
  const site = await openSite(request.folder);
  warnOfFolder(site, request);
  const client = await connectToBucket(request.target);
  const ended = new AbortController();
  try {
    const signal = AbortSignal.any([request.signal, ended.signal]);
    return await publishSite(site, new Bucket(client, request.target), { ...request, signal });
  } finally {
    ended.abort();
    client.destroy();
  }
}

async function publishSite(
  site: BuiltSite,
  bucket: Bucket,
  request: PublishRequest,
): Promise<Plan> {
  const { dryRun, reporter, signal } = request;
  let hashing: Promise<SiteFile[]> | undefined;
  for (;;) {
    const lock = await waitForLock(bucket, request);
    hashing ??= hashSite(site, signal);
    const [files, { state, stateEtag, found }] = await Promise.all([
      hashing,
      surveyBucket(bucket, signal),
    ]);
    if (!dryRun && (await readLock(bucket, signal)).etag !== lock.etag) continue;

    const plan = planPublish(files, state, found);
    checkBucket(plan, request);
    if (dryRun || plan.isDone) return plan;

    const lease = await takeLock(bucket, lock, request.leaseSeconds ?? LEASE_SECONDS);
    if (!lease) continue;
    try {
      const work = { bucket, folder: site.folder, lease, reporter };
      await carryOut(plan, stateEtag, { ...work, signal: AbortSignal.any([signal, lease.signal]) });
      return plan;
    } finally {
      await lease
        .release()
        .catch(() => reporter.warn("The lock was not released; it will expire."));
    }
  }
}

async function waitForLock(bucket: Bucket, request: PublishRequest): Promise<LockStatus> {
  const { dryRun, waitSeconds, reporter, signal } = request;
  const busy = `Another publish holds the lock on ${describeTarget(bucket.target)}`;
  const deadline = Date.now() + waitSeconds * 1000;
  let lock = await readLock(bucket, signal);
  if (!lock.isHeld) return lock;
  if (dryRun) {
    reporter.warn(`${busy}, so this plan may soon be out of date.`);
    return lock;
  }
  if (waitSeconds > 0) reporter.notice(`${busy}. Waiting up to ${counted(waitSeconds, "second")}.`);
  while (Date.now() < deadline) {
    await sleep(POLL_MS, undefined, { signal });
    lock = await readLock(bucket, signal);
    if (!lock.isHeld) return lock;
  }
  throw new Error(
    `${busy}. Publish again when it has ended, or wait longer with --wait. ` +
      `If it has died, its lock expires within ${LEASE_SECONDS} seconds.`,
  );
}

function warnOfFolder({ folder, extras, base }: BuiltSite, request: PublishRequest): void {
  const { target, reporter } = request;
  if (extras.length > 0) {
    reporter.warn(
      `Leaving out what the build did not write in ${folder}: ${nameSome(extras, PATHS_NAMED)}.`,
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

function checkBucket({ inTheWay, repaired, disowned }: Plan, request: PublishRequest): void {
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
