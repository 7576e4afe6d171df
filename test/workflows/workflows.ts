import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";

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
