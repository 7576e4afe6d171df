// Keeps two publishes apart. The lock is a lease: a file that its holder rewrites while it works,
// and that anyone may take once it has gone unwritten for too long. Each write is conditional on the
// last one. Releasing is a write too, never a delete, because MinIO lets If-Match succeed on a
// missing key: a holder that had lost the lock could otherwise renew without noticing.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import * as z from "zod";
import { hasEnded, thisMachine } from "../../pipeline/artifacts/processes.ts";
import { parseStoredFile } from "../../pipeline/files/stored-json.ts";
import type { Bucket } from "./bucket.ts";
import { unlessStopped } from "./stopping.ts";
import { LOCK_PATH } from "./target.ts";

const lockSchema = z.object({
  format: z.literal(1),
  /** Makes each write's ETag unlike any other's. */
  nonce: z.string(),
  holder: z
    .object({ machine: z.string(), pid: z.int().positive(), leaseSeconds: z.number() })
    .nullable(),
});

type Holder = z.infer<typeof lockSchema>["holder"];

export interface LockStatus {
  etag: string | null;
  isHeld: boolean;
}

export interface Lease {
  /** Aborts when the lock is lost. */
  signal: AbortSignal;
  /** Throws if the lock may be lost. Timers lag when a machine wakes, so call it before a write. */
  check(): void;
  release(): Promise<void>;
}

/** These two are fractions of the lease. Its last quarter is left for running requests to end. */
const RENEW_AFTER = 1 / 6;
const TRUST_UNTIL = 3 / 4;
/** Releasing is not worth a long wait, because the lock expires anyway. */
const RELEASE_MS = 3000;

export async function readLock(bucket: Bucket, signal: AbortSignal): Promise<LockStatus> {
  const stored = await bucket.read(LOCK_PATH, signal);
  if (!stored) return { etag: null, isHeld: false };
  const text = new TextDecoder().decode(stored.body);
  const remedy = "Delete it when no publish is running.";
  const { holder } = parseStoredFile(text, lockSchema, bucket.address(LOCK_PATH), remedy);
  const isHeld = holder !== null && !hasEnded(holder) && stored.ageSeconds <= holder.leaseSeconds;
  return { etag: stored.etag, isHeld };
}

/** Takes a lock that was seen free, or gives null if anyone has written it since. */
export async function takeLock(
  bucket: Bucket,
  seen: LockStatus,
  leaseSeconds: number,
  signal: AbortSignal,
): Promise<Lease | null> {
  const holder = { machine: thisMachine(), pid: process.pid, leaseSeconds };
  const leaseMs = leaseSeconds * 1000;
  let etag = seen.etag;
  let trustedUntil = 0;
  const write = async (holder: Holder, signal?: AbortSignal): Promise<boolean> => {
    const began = Date.now();
    const body = Buffer.from(JSON.stringify({ format: 1, nonce: randomUUID(), holder }));
    const written = await bucket.writePrivate(LOCK_PATH, body, etag, signal);
    if (written === null) return false;
    etag = written;
    trustedUntil = began + leaseMs * TRUST_UNTIL;
    return true;
  };
  if (!(await write(holder, signal))) return null;

  const lost = new AbortController();
  const lose = (cause: string): void =>
    lost.abort(new Error(`Stopped, as ${cause}. The site is usable; publish again to finish.`));
  const checkExpiry = (): void => {
    if (Date.now() > trustedUntil) lose("the lock could not be renewed in time");
  };
  const watchdog = setInterval(checkExpiry, leaseMs * RENEW_AFTER);
  const ended = new AbortController();
  const renewing = (async (): Promise<void> => {
    do await sleep(leaseMs * RENEW_AFTER, undefined, { signal: ended.signal });
    while (await write(holder, ended.signal));
    lose("another publish has taken the lock");
  })().catch(() => lose("the lock could not be renewed"));

  return {
    signal: lost.signal,
    check() {
      checkExpiry();
      lost.signal.throwIfAborted();
    },
    async release() {
      clearInterval(watchdog);
      ended.abort();
      lose("the publish has ended");
      if (bucket.isDeleting) throw new Error("A delete may still be on its way.");
      const limit = AbortSignal.timeout(RELEASE_MS);
      await unlessStopped(
        renewing.then(() => write(null, limit)),
        limit,
      );
    },
  };
}
