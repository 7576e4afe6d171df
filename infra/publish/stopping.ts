// How work that is under way ends, when it fails or is told to stop.
import { once, setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import pMap from "p-map";

const REQUESTS_AT_ONCE = 32;

/**
 * After a failure or an abort, starts nothing more but lets the tasks under way end, so that no
 * write is still on its way when the lock is released.
 */
export async function inParallel<T>(
  items: T[],
  signal: AbortSignal,
  task: (item: T, stop: AbortSignal) => Promise<void>,
): Promise<void> {
  const failure = new AbortController();
  const stop = AbortSignal.any([signal, failure.signal]);
  setMaxListeners(REQUESTS_AT_ONCE, stop);
  const run = async (item: T): Promise<void> => {
    if (!stop.aborted) await task(item, stop).catch((error) => failure.abort(error));
  };
  await pMap(items, run, { concurrency: REQUESTS_AT_ONCE });
  stop.throwIfAborted();
}

/** Waits for `work`. After an abort, it waits only `graceMs` more, and then throws. */
export async function unlessStopped<T>(
  work: Promise<T>,
  signal: AbortSignal,
  graceMs = 0,
): Promise<T> {
  const ended = new AbortController();
  const givingUp = async (): Promise<never> => {
    if (!signal.aborted) await once(signal, "abort", { signal: ended.signal });
    await sleep(graceMs, undefined, { signal: ended.signal });
    throw signal.reason;
  };
  return Promise.race([work, givingUp()]).finally(() => ended.abort());
}
