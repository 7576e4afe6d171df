// Runs the compiled bin as a user would: in a folder of its own, offline, with an empty cache.
import { spawn } from "node:child_process";
import { join } from "node:path";
import { expect } from "vitest";
import { tempFolder } from "./folders.ts";
import { ROOT } from "./parts.ts";

export const BIN = join(ROOT, "dist/wordpeak.js");

export interface RunOptions {
  cwd?: string;
  env?: Record<string, string | undefined>;
  input?: string | Uint8Array;
}

export interface Outcome {
  code: number | null;
  stdout: string;
  stderr: string;
}

/** Starts a command. `output` grows as it runs, and `done` settles when it ends. */
export function start(args: string[], { cwd = tempFolder(), env, input }: RunOptions = {}) {
  const { PATH, HOME } = process.env;
  const child = spawn(process.execPath, [BIN, ...args], {
    cwd,
    env: { PATH, HOME, WORDPEAK_OFFLINE: "1", XDG_CACHE_HOME: tempFolder(), ...env },
  });
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"] as const) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      output[stream] += text;
    });
  }
  // A command may rightly refuse its input before it has read all of it.
  child.stdin.on("error", () => {}).end(input);
  const done = new Promise<Outcome>((resolve) => {
    child.on("close", (code) => resolve({ code, ...output }));
  });
  return { child, output, done };
}

export function run(args: string[], options?: RunOptions) {
  return start(args, options).done;
}

/** Runs a command that must succeed. */
export async function succeed(args: string[], options?: RunOptions) {
  const outcome = await run(args, options);
  expect(outcome.code, outcome.stderr).toBe(0);
  return outcome;
}

export async function runJson(args: string[], options?: RunOptions) {
  return JSON.parse((await succeed([...args, "--json"], options)).stdout);
}

/** Runs a command that must refuse its input with no stack trace, and gives what it said. */
export async function refusal(args: string[], options?: RunOptions) {
  const { code, stdout, stderr } = await run(args, options);
  expect({ code, stdout }, stderr).toEqual({ code: 2, stdout: "" });
  expect(stderr).not.toMatch(/^\s+at /m);
  return stderr;
}
