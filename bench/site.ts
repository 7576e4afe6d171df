import { spawn } from "node:child_process";
import { once } from "node:events";
import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { readInventory } from "../pipeline/artifacts/inventory.ts";
import { compiledPath } from "../pipeline/paths.ts";
import { counted } from "../pipeline/rules/wording.ts";
import { measureBin, medianRun, megabytes, watchMemory } from "./measure.ts";
import type { Finding, Suite } from "./suite.ts";

const START_DEADLINE_MS = 300_000;

/** From starting the command in an empty folder to having read its home page. */
async function timeStart(cwd: string, WORDLIST_DIR: string): Promise<{ seconds: number }> {
  const started = performance.now();
  const child = spawn(process.execPath, [compiledPath("wordpeak.js"), "start", "--port", "0"], {
    cwd,
    env: { ...process.env, WORDLIST_DIR },
    stdio: ["ignore", "pipe", "ignore"],
    timeout: START_DEADLINE_MS,
  });
  const closed = once(child, "close");
  try {
    for await (const line of createInterface(child.stdout)) {
      const url = /http:\S+/.exec(line)?.[0];
      if (!url) continue;
      if (!(await (await fetch(url)).text()).includes("AEGINRT")) break;
      return { seconds: (performance.now() - started) / 1000 };
    }
    throw new Error("`start` did not serve its home page.");
  } finally {
    child.kill();
    await closed;
  }
}

export const site: Suite = async (context) => {
  const { baselineSeconds, buildFullSite, enableFolder, fullSite, scratch } = context;
  const baseline = await baselineSeconds();
  const time = (measure: string, seconds: number, most: number): Finding => ({
    measure,
    result: `${seconds.toFixed(1)} s, ${(seconds / baseline).toFixed(1)} times the baseline`,
    target: { text: `at most ${most} times`, met: seconds <= most * baseline },
  });
  const start = await medianRun(3, () => timeStart(scratch(), enableFolder));
  const inOwnSite = (args: string[]): Promise<{ seconds: number }> => {
    const cwd = scratch();
    const settings = { add: "add.txt", ...(args[0] === "schedule" && { schedule: "days.csv" }) };
    writeFileSync(join(cwd, "wordpeak.config.json"), JSON.stringify(settings));
    writeFileSync(join(cwd, "add.txt"), "neocon");
    return measureBin(args, { cwd, env: { WORDLIST_DIR: enableFolder, WORDPEAK_PAGES: "5000" } });
  };
  const merge = await inOwnSite(["ci", "build"]);
  const decade = await inOwnSite(["schedule", "--days", "3653"]);
  const { seconds } = await medianRun(3, buildFullSite);
  // Sampling takes time from the build, so that one is not timed.
  const [{ folder, peakBytes: largest }, sampled] = await watchMemory(fullSite);
  const peakBytes = Math.max(largest, sampled);
  const files = (await readInventory(folder))?.files ?? [];
  const pages = files.filter((path) => path.endsWith(".html")).length;
  const bytes = files.reduce((sum, path) => sum + statSync(join(folder, path)).size, 0);
  return [
    time("`start` in an empty folder, to the first page served", start.seconds, 5),
    time("`ci build` with 5,000 pages, after adding NEOCON", merge.seconds, 8),
    time("`schedule`, for ten years", decade.seconds, 3),
    time(`full build, ${counted(pages, "page")}`, seconds, 12),
    {
      measure: "its peak memory, all processes together",
      result: megabytes(peakBytes),
      target: { text: "under 1,500 MB", met: peakBytes < 1500e6 },
    },
    {
      measure: `its ${counted(files.length, "file")}`,
      result: megabytes(bytes),
      target: { text: "at most 750 MB", met: bytes <= 750e6 },
    },
  ];
};
