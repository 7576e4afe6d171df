// Runs Astro in a child process, because it needs the stage as its working folder. Its memory is
// then also free again before the pages are written.
import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { cp, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { compiledPath } from "../paths.ts";

/** The process starts at once, and compiles as much as it can before the build's input is saved. */
export class AstroProcess {
  private readonly child: ChildProcess;
  /** Resolves when the process has ended, to the cause if it failed. */
  private readonly failure: Promise<string | null>;

  constructor(
    private readonly stage: string,
    env: NodeJS.ProcessEnv,
  ) {
    this.child = fork(compiledPath("astro.worker.js"), {
      cwd: stage,
      execArgv: [],
      env: { ...env, NODE_ENV: "production" },
      stdio: ["ignore", "ignore", process.env.WORDPEAK_DEBUG ? "inherit" : "ignore", "ipc"],
    });
    let errorMessage: string | undefined;
    this.child.on("message", (message: string) => {
      errorMessage = message;
    });
    this.failure = once(this.child, "close").then(
      ([code, signal]) =>
        code === 0 ? null : (errorMessage ?? `its process ended with ${signal ?? `code ${code}`}`),
      (error: Error) => error.message,
    );
  }

  /**
   * Renders all but the pools' and puzzles' pages into `out`, and gives the frame for those. The
   * input must have been saved.
   */
  async render(out: string): Promise<string> {
    // If sending fails, the process has died, and `failure` gives the cause.
    this.child.send("saved", () => {});
    const cause = await this.failure;
    if (cause !== null) {
      throw new Error(
        `The site could not be rendered: ${cause}\nSet WORDPEAK_DEBUG=1 to see more.`,
      );
    }
    const frameFolder = join(this.stage, "dist/bee/frame");
    const frame = await readFile(join(frameFolder, "index.html"), "utf8");
    await rm(frameFolder, { recursive: true });
    await cp(join(this.stage, "dist"), out, { recursive: true });
    return frame;
  }

  async stop(): Promise<void> {
    this.child.kill();
    await this.failure;
  }
}
