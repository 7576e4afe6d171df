// Astro needs the stage as its working folder, and a process of its own also gives its memory
// back before the pages are written.
import { fork } from "node:child_process";
import { once } from "node:events";
import { cp, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { compiledPath } from "../paths.ts";

/** Renders all but the pools' and puzzles' pages into `out`, and gives the frame for those. */
export async function runAstro(
  stage: string,
  out: string,
  env: NodeJS.ProcessEnv,
): Promise<string> {
  const child = fork(compiledPath("astro.worker.js"), {
    cwd: stage,
    execArgv: [],
    env: { ...env, NODE_ENV: "production" },
    stdio: ["ignore", "ignore", process.env.WORDPEAK_DEBUG ? "inherit" : "ignore", "ipc"],
  });
  let failure: string | undefined;
  child.on("message", (message: string) => {
    failure = message;
  });
  const [code, signal] = await once(child, "close");
  if (code !== 0) {
    const cause = failure ?? `its process ended with ${signal ?? `code ${code}`}`;
    throw new Error(`The site could not be rendered: ${cause}\nSet WORDPEAK_DEBUG=1 to see more.`);
  }
  const frameFolder = join(stage, "dist/bee/frame");
  const frame = await readFile(join(frameFolder, "index.html"), "utf8");
  await rm(frameFolder, { recursive: true });
  await cp(join(stage, "dist"), out, { recursive: true });
  return frame;
}
