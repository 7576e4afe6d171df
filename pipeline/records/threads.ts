import type { Piscina } from "piscina";
import { compiledPath } from "../paths.ts";

/** Starts a pool that grows up to `threads`. An idle thread stays, as its data is slow to rebuild. */
export async function startThreads<Task, Result>(
  worker: string,
  threads: number,
  workerData?: object,
): Promise<Piscina<Task, Result>> {
  // Most commands that read records start no thread, so they should not wait for this import.
  const { Piscina } = await import("piscina");
  const sizes = { minThreads: 1, maxThreads: threads, idleTimeout: Infinity };
  return new Piscina({ filename: compiledPath(worker), workerData, ...sizes });
}
