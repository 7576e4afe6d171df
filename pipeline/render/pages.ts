// Writes the pages of the pools and puzzles, and the definitions, on every core.
import { availableParallelism } from "node:os";
import { setFlagsFromString } from "node:v8";
import { Piscina } from "piscina";
import type { PagesTask, WrittenFile } from "../artifacts/build-input.ts";
import type { DefinitionsTask } from "../definitions/definitions.worker.ts";
import { compiledPath } from "../paths.ts";

const POOLS_PER_TASK = 40;

/** Starting a thread takes about as long as writing the pages of this many pools. */
const POOLS_PER_THREAD = 200;

/** Each thread holds the whole word list, and more threads would only wait for the disk. */
const MAX_THREADS = 8;

/** One thread starts at once. The others start with the pages, which leaves Astro a core. */
export function startThreads(poolCount: number, env: NodeJS.ProcessEnv): Piscina {
  // Without this flag, V8 guesses that a page's elements will live long, and collects them slowly.
  // It applies to the whole process, so the library must never call this function.
  setFlagsFromString("--no-allocation-site-pretenuring");
  const wanted = Math.ceil(poolCount / POOLS_PER_THREAD) || 1;
  const threads = new Piscina({
    filename: compiledPath("pages.worker.js"),
    name: "writePages",
    minThreads: 1,
    maxThreads: Math.min(wanted, availableParallelism(), MAX_THREADS),
    env,
    // With more room for new objects, most of a page's objects are dead before V8 would copy them.
    resourceLimits: { maxYoungGenerationSizeMb: 96 },
  });
  // A thread that cannot start also fails the first task that it is given.
  threads.on("error", () => {});
  return threads;
}

export function runDefinitions(threads: Piscina, task: DefinitionsTask): Promise<void> {
  const filename = compiledPath("definitions.worker.js");
  return threads.run(task, { filename, name: "writeDefinitions" });
}

/** Writes the pages in batches, and calls `onWritten` after each batch. */
export async function runPages(
  threads: Piscina,
  task: PagesTask,
  onWritten: (pools: string[], pages: WrittenFile[]) => void,
): Promise<void> {
  const batches: Promise<void>[] = [];
  for (let start = 0; start < task.pools.length; start += POOLS_PER_TASK) {
    const pools = task.pools.slice(start, start + POOLS_PER_TASK);
    batches.push(threads.run({ ...task, pools }).then((pages) => onWritten(pools, pages)));
  }
  await Promise.all(batches);
}
