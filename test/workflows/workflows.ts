import { execFile } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { parse } from "yaml";
import { BIN } from "../support/cli.ts";
import { tempFolder } from "../support/folders.ts";

/** The workflows in a folder, by file name. */
export function readWorkflows(folder: string) {
  const entries = readdirSync(folder).map((name) => [
    name,
    parse(readFileSync(join(folder, name), "utf8")),
  ]);
  return Object.fromEntries(entries);
}

export const jobsOf = (workflow) => Object.values(workflow.jobs);

/** The shell commands of a workflow, in order. */
export function scriptsOf(workflow): string[] {
  return jobsOf(workflow).flatMap((job) => job.steps.flatMap((step) => step.run ?? []));
}

/** The first step that uses an action, in any version. */
export function stepUsing(workflow, action: string) {
  return jobsOf(workflow)
    .flatMap((job) => job.steps)
    .find(({ uses }) => uses?.startsWith(`${action}@`));
}

/** Puts the command where installing wordpeak in this folder would. */
export function linkCommand(cwd: string) {
  mkdirSync(join(cwd, "node_modules/.bin"), { recursive: true });
  symlinkSync(BIN, join(cwd, "node_modules/.bin/wordpeak"));
}

/** `values` are the expressions' own, and `env` is what the runner and its actions provide. */
export async function runWorkflow(
  cwd: string,
  name: string,
  values: Record<string, string>,
  env = {},
  at = 0,
) {
  const workflow = readWorkflows(join(cwd, ".github/workflows"))[name];
  const job = jobsOf(workflow)[at];
  const evaluate = (expression: string) =>
    expression
      .split(" || ")
      .map((term) => /^'(.*)'$/.exec(term)?.[1] ?? values[term])
      .find(Boolean) ?? "";
  const machine = {
    PATH: process.env.PATH,
    WORDPEAK_OFFLINE: "1",
    XDG_CACHE_HOME: tempFolder(),
    RUNNER_TEMP: tempFolder(),
  };
  let log = "";
  // The test has linked the bin in, which is all that installing would add.
  for (const step of job.steps.filter(({ run }) => run && run !== "npm ci")) {
    const own = Object.entries({ ...workflow.env, ...job.env, ...step.env }).map(([key, text]) => [
      key,
      text.replace(/\$\{\{ (.*?) \}\}/g, (_, expression) => evaluate(expression)),
    ]);
    const options = { cwd, env: { ...machine, ...env, ...Object.fromEntries(own) } };
    const { stdout, stderr } = await promisify(execFile)("bash", ["-e", "-c", step.run], options);
    log += stdout + stderr;
  }
  return log;
}
