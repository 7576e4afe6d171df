// Runs Astro in a child process, because it needs the stage as its working folder. Its memory is
// then also free again before the pages are written.
import { fork } from "node:child_process";
import { once } from "node:events";
import { cp, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { compiledPath } from "../paths.ts";

/** Renders the ordinary pages into `out`, and gives the frame for the pools' and puzzles' pages. */
export async function runAstro(
  stage: string,
  env: NodeJS.ProcessEnv,
  out: string,
): Promise<string> {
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
  const [code, signal] = await once(child, "close");
  if (code !== 0) {
    const cause = errorMessage ?? `its process ended with ${signal ?? `code ${code}`}`;
    throw new Error(`The site could not be rendered: ${cause}\nSet WORDPEAK_DEBUG=1 to see more.`);
  }
  const frameFolder = join(stage, "dist/bee/frame");
  const frame = await readFile(join(frameFolder, "index.html"), "utf8");
  await rm(frameFolder, { recursive: true });
  await cp(join(stage, "dist"), out, { recursive: true });
  return frame;
}
