// Writes the pages of the pools and puzzles, and the definitions, on every core.
import { availableParallelism } from "node:os";
import { setFlagsFromString } from "node:v8";
import { Piscina } from "piscina";
import type { PagesTask, WrittenFile } from "../artifacts/build-input.ts";
import type { DefinitionsTask } from "../definitions/definitions.worker.ts";
import { compiledPath } from "../paths.ts";

const POOLS_PER_TASK = 40;

/** Fewer than this are written in less time than a thread takes to start. */
const POOLS_PER_THREAD = 200;

/** Each thread holds the whole list, and beyond this many the disk is what they wait for. */
const MAX_THREADS = 8;

/** One starts at once. The rest wait for the frame, and leave Astro a core. */
export class PageThreads {
  private readonly threads: Piscina;
  private readonly shares: string[][];
  private hasFrame = false;

  constructor(
    private readonly out: string,
    pools: string[],
    env: NodeJS.ProcessEnv,
  ) {
    this.shares = Array.from({ length: Math.ceil(pools.length / POOLS_PER_TASK) }, (_, index) =>
      pools.slice(index * POOLS_PER_TASK, (index + 1) * POOLS_PER_TASK),
    );
    const count = Math.min(
      availableParallelism(),
      MAX_THREADS,
      Math.ceil(pools.length / POOLS_PER_THREAD) || 1,
    );
    // V8 would take the elements of long lists for lasting ones, and make all elements in its old space.
    setFlagsFromString("--no-allocation-site-pretenuring");
    const filename = compiledPath("pages.worker.js");
    this.threads = new Piscina({
      filename,
      name: "writePages",
      minThreads: 1,
      maxThreads: count,
      env,
      // A page is all garbage by the next, and in a smaller nursery much of it is copied first.
      resourceLimits: { maxYoungGenerationSizeMb: 96 },
    });
    // A thread that cannot start also fails the first task that it is given.
    this.threads.on("error", () => {});
  }

  /** Keeps one thread at what needs no frame: the definitions, then folders until the frame comes. */
  async prepare(task: DefinitionsTask): Promise<void> {
    const { threads, out } = this;
    await threads.run(task, {
      filename: compiledPath("definitions.worker.js"),
      name: "writeDefinitions",
    });
    for (const pools of this.shares) {
      if (!this.hasFrame) await threads.run({ out, pools }, { name: "makeFolders" });
    }
  }

  /** Calls `onWritten` as each share of the pools is done, with its pages. */
  async writePages(
    frame: string,
    onWritten: (pools: string[], pages: WrittenFile[]) => void,
  ): Promise<void> {
    this.hasFrame = true;
    const write = async (pools: string[]): Promise<void> => {
      const task: PagesTask = { frame, out: this.out, pools };
      onWritten(pools, await this.threads.run(task));
    };
    await Promise.all(this.shares.map(write));
  }

  stop(): Promise<void> {
    return this.threads.destroy();
  }
}
