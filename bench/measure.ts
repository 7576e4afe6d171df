// Times whole processes. Peak memory comes from GNU time, as Node cannot read a child's.
import { execFile, execFileSync } from "node:child_process";
import { readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { packagePath } from "../pipeline/paths.ts";

export interface Measured {
  seconds: number;
  cpuSeconds: number;
  peakBytes: number;
  stdout: string;
}

export interface ProcessOptions {
  cwd?: string;
  env?: Record<string, string>;
}

const GNU_TIME = process.platform === "darwin" ? "gtime" : "time";

let runs = 0;

export async function measure(command: string[], options: ProcessOptions = {}): Promise<Measured> {
  const report = join(tmpdir(), `wordpeak-bench-${process.pid}-${runs++}.txt`);
  const started = performance.now();
  try {
    const { stdout } = await promisify(execFile)(
      GNU_TIME,
      ["-f", "%M %U %S", "-o", report, ...command],
      {
        cwd: options.cwd,
        env: { ...process.env, ...options.env },
        maxBuffer: 2 ** 28,
      },
    );
    const seconds = (performance.now() - started) / 1000;
    const [kB, user, system] = (await readFile(report, "utf8")).split(" ").map(Number);
    return { seconds, cpuSeconds: user + system, peakBytes: kB * 1024, stdout };
  } finally {
    await rm(report, { force: true });
  }
}

/** Measures the compiled bin. */
export function measureBin(args: string[], options?: ProcessOptions): Promise<Measured> {
  return measure([process.execPath, packagePath("dist/wordpeak.js"), ...args], options);
}

const SAMPLE_MS = 250;

/** Runs a task, and samples the resident size of all the processes below this one together. */
export async function watchMemory<T>(task: () => Promise<T>): Promise<[T, peakBytes: number]> {
  let peakBytes = 0;
  const timer = setInterval(() => {
    const rows = execFileSync("ps", ["-A", "-o", "pid=,ppid=,rss="], { encoding: "utf8" })
      .trim()
      .split("\n")
      .map((line) => line.trim().split(/\s+/).map(Number));
    const below = (parent: number): number =>
      rows.reduce((sum, [pid, ppid, kB]) => (ppid === parent ? sum + kB + below(pid) : sum), 0);
    peakBytes = Math.max(peakBytes, 1024 * below(process.pid));
  }, SAMPLE_MS);
  const result = await task().finally(() => clearInterval(timer));
  return [result, peakBytes];
}

/** The run with the median time, out of `count` made one after another. */
export async function medianRun<T extends { seconds: number }>(
  count: number,
  run: () => Promise<T>,
): Promise<T> {
  const results: T[] = [];
  while (results.length < count) results.push(await run());
  return results.sort((a, b) => a.seconds - b.seconds)[count >> 1];
}

export function megabytes(bytes: number): string {
  return `${Math.round(bytes / 1e6)} MB`;
}
