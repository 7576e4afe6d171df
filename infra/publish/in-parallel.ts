import { setMaxListeners } from "node:events";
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
