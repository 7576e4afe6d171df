// Writes the pages of the pools and puzzles, on every core.
import { availableParallelism } from "node:os";
import { Piscina } from "piscina";
import type { PagesTask } from "../../artifacts/site-order.ts";
import { packagePath } from "../paths.ts";

const POOLS_PER_TASK = 40;

/** Each thread holds the whole list, and beyond this many the disk is what they wait for. */
const MAX_THREADS = 8;

export interface PageWriters {
  /** Calls `onWritten` as each share of the pools is done, with the paths of its pages. */
  write(
    where: Omit<PagesTask, "pools">,
    onWritten: (pools: string[], paths: string[]) => void,
  ): Promise<void>;
  stop(): Promise<void>;
}

/** The threads start at once, so that they read the artifacts while Astro renders the frame. */
export function startPageWriters(pools: string[], env: NodeJS.ProcessEnv): PageWriters {
  const shares = Array.from({ length: Math.ceil(pools.length / POOLS_PER_TASK) }, (_, index) =>
    pools.slice(index * POOLS_PER_TASK, (index + 1) * POOLS_PER_TASK),
  );
  const count = Math.min(availableParallelism(), MAX_THREADS, shares.length);
  const threads = new Piscina<PagesTask, string[]>({
    filename: packagePath("dist/pages.worker.js"),
    minThreads: count,
    maxThreads: Math.max(1, count),
    env,
  });
  // A thread that cannot start also fails the first task that it is given.
  threads.on("error", () => {});
  return {
    async write(where, onWritten) {
      await Promise.all(
        shares.map(async (share) =>
          onWritten(share, await threads.run({ ...where, pools: share })),
        ),
      );
    },
    stop: () => threads.destroy(),
  };
}
