// Runs Astro in a child process, because it needs the stage as its working folder. Its memory is
// then also free again before the pages are written.
import { fork } from "node:child_process";
import { once } from "node:events";
import { cp, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { compiledPath } from "../paths.ts";

export interface Astro {
  /**
   * Call it once the input is saved. It renders the ordinary pages into `out`, and gives the frame
   * for the pools' and puzzles' pages.
   */
  render(out: string): Promise<string>;
  stop(): Promise<void>;
}

/** Astro starts compiling while the results are computed, which saves a tenth of a full build. */
export function startAstro(stage: string, env: NodeJS.ProcessEnv): Astro {
  const child = fork(compiledPath("astro.worker.js"), {
    cwd: stage,
    execArgv: [],
    env: { ...env, NODE_ENV: "production" },
    stdio: ["ignore", "ignore", process.env.WORDPEAK_DEBUG ? "inherit" : "ignore", "ipc"],
  });
  let errorMessage: string | undefined;
  child.on("message", (message: string) => {
    errorMessage = message;
  });
  const ended = once(child, "close").catch((error: Error) => [null, error.message]);
  return {
    async render(out) {
      // If the message cannot be sent, the process has failed, and that is reported below.
      child.send("saved", () => {});
      const [code, signal] = await ended;
      if (code !== 0) {
        const cause = errorMessage ?? `its process ended with ${signal ?? `code ${code}`}`;
        throw new Error(
          `The site could not be rendered: ${cause}\nSet WORDPEAK_DEBUG=1 to see more.`,
        );
      }
      const frameFolder = join(stage, "dist/bee/frame");
      const frame = await readFile(join(frameFolder, "index.html"), "utf8");
      await rm(frameFolder, { recursive: true });
      await cp(join(stage, "dist"), out, { recursive: true });
      return frame;
    },
    async stop() {
      child.kill();
      await ended;
    },
  };
}
