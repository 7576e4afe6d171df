import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { findProgram, ROOT } from "../support/parts.ts";
import { jobsOf, readWorkflows, scriptsOf } from "./workflows.ts";

const [actionlint, shellcheck] = [findProgram("actionlint"), findProgram("shellcheck")];
const [ours, templates] = [".github/workflows", "templates/workflows"];

describe.each([ours, templates])("%s", (folder) => {
  const workflows = readWorkflows(join(ROOT, folder));

  test.skipIf(!actionlint || !shellcheck)("pass actionlint", () => {
    const files = Object.keys(workflows).map((name) => join(ROOT, folder, name));
    const { status, stdout } = spawnSync(actionlint, ["-shellcheck", shellcheck, ...files], {
      encoding: "utf8",
    });
    expect({ status, stdout }).toEqual({ status: 0, stdout: "" });
  });

  test("only publishing can get credentials, and no pull request starts it", () => {
    const { "publish.yml": publish, ...others } = workflows;
    expect(Object.keys(publish.on)).toEqual(["push", "workflow_dispatch"]);
    expect(publish.on.push.branches).toEqual(["main"]);
    for (const workflow of Object.values(others)) {
      expect(workflow.permissions).toEqual({ contents: "read" });
      for (const job of jobsOf(workflow)) expect(job.permissions).toBeUndefined();
    }
    expect(JSON.stringify(workflows)).not.toMatch(/secrets\.|pull_request_target/);
  });

  test("no expression is pasted into a shell, and no package is fetched by name", () => {
    const scripts = Object.values(workflows).flatMap(scriptsOf);
    expect(scripts.length).toBeGreaterThan(0);
    for (const script of scripts) expect(script).not.toMatch(/\$\{\{|npx|npm (install|exec)/);
  });
});

// The story test runs the templates' commands, which so stands for our own as well.
test.each(["list-diff.yml", "publish.yml"])("our %s has the jobs of its template", (name) => {
  const jobs = (folder: string) => JSON.stringify(readWorkflows(join(ROOT, folder))[name].jobs);
  const inCheckout = jobs(templates)
    .replaceAll("node_modules/.bin/wordpeak", "npm run -s cli --")
    .replace("npm ci", "npm ci --ignore-scripts");
  expect(JSON.parse(jobs(ours))).toEqual(JSON.parse(inCheckout));
});
