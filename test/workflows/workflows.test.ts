import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { findProgram, ROOT } from "../support/parts.ts";
import { jobsOf, readWorkflows, scriptsOf, stepUsing } from "./workflows.ts";

const [actionlint, shellcheck] = [findProgram("actionlint"), findProgram("shellcheck")];
const [ours, templates] = [".github/workflows", "templates/workflows"];

describe.each([ours, templates])("%s", (folder) => {
  const workflows = readWorkflows(join(ROOT, folder));
  const publishing = [workflows["publish.yml"], workflows["pages.yml"] ?? []].flat();

  test.skipIf(!actionlint || !shellcheck)("pass actionlint", () => {
    const files = Object.keys(workflows).map((name) => join(ROOT, folder, name));
    const { status, stdout } = spawnSync(actionlint, ["-shellcheck", shellcheck, ...files], {
      encoding: "utf8",
    });
    expect({ status, stdout }).toEqual({ status: 0, stdout: "" });
  });

  test("only publishing can get credentials, and no pull request starts it", () => {
    const { "publish.yml": _s3, "pages.yml": _pages, ...others } = workflows;
    for (const { on } of publishing) {
      expect(Object.keys(on)).toEqual(["push", "workflow_dispatch"]);
      expect(on.push.branches).toEqual(["main"]);
    }
    for (const workflow of Object.values(others)) {
      expect(workflow.permissions).toEqual({ contents: "read" });
      for (const job of jobsOf(workflow).filter(({ permissions }) => permissions)) {
        expect(job.permissions).toEqual({ actions: "write" });
        expect(job.steps).toEqual([
          { run: expect.stringContaining("gh workflow run "), env: expect.anything() },
        ]);
      }
    }
    expect(JSON.stringify(workflows)).not.toMatch(/secrets\.|pull_request_target/);
  });

  test("no publish waits for a proof, and a merge cancels one", () => {
    const { concurrency, on } = workflows["prove.yml"];
    expect([concurrency["cancel-in-progress"], on.push.branches]).toEqual([true, ["main"]]);
    for (const workflow of publishing) {
      expect(workflow.concurrency.group).not.toBe(concurrency.group);
      expect(scriptsOf(workflow).join()).not.toMatch(/ci prove|tiles solve/);
      expect(workflow.jobs["start-proof"]["continue-on-error"]).toBe(true);
    }
  });

  test("a proof, and the parts of one, start only if there is a gap to close", () => {
    const jobs = publishing.map(({ jobs }) => [jobs, jobs["start-proof"]]);
    const { jobs: inParts } = workflows["solve-in-parts.yml"];
    for (const [all, job] of [...jobs, [inParts, inParts.part]]) {
      const [, source] = /^needs\.(\w+)\.outputs\.gap == 'true'( && |$)/.exec(job.if);
      expect([job.needs].flat()).toContain(source);
      expect(all[source].outputs.gap).toMatch(/outputs\.gap/);
    }
  });

  test("no expression is pasted into a shell, and no package is fetched by name", () => {
    const scripts = Object.values(workflows).flatMap(scriptsOf);
    expect(scripts.length).toBeGreaterThan(0);
    for (const script of scripts) expect(script).not.toMatch(/\$\{\{|npx|npm (install|exec)/);
  });

  test("each command takes its shell's place, so that canceling the run reaches it", () => {
    const commands = Object.values(workflows)
      .flatMap(scriptsOf)
      .filter((text) => /wordpeak/.test(text));
    expect(commands.length).toBeGreaterThan(2);
    for (const command of commands) expect(command).toMatch(/^exec node/);
  });

  test("publishing runs on a Node that the tests run on", () => {
    const tested = readWorkflows(join(ROOT, ours))["tests.yml"].jobs.tests.strategy.matrix.node;
    for (const workflow of publishing) {
      expect(tested).toContain(stepUsing(workflow, "actions/setup-node").with["node-version"]);
    }
  });
});

// The story test runs the templates' commands, which so stands for our own as well.
test.each(["list-diff.yml", "publish.yml", "prove.yml"])(
  "our %s has the jobs of its template",
  (name) => {
    const jobs = (folder: string) => JSON.stringify(readWorkflows(join(ROOT, folder))[name].jobs);
    const { records } = JSON.parse(readFileSync(join(ROOT, "wordpeak.config.json"), "utf8"));
    const inCheckout = jobs(templates)
      .replaceAll("node_modules/.bin/wordpeak", "node dist/wordpeak.js")
      .replaceAll(/(?<="path":"|hashFiles\(')records/g, records)
      .replace("npm ci", "npm ci --ignore-scripts && node scripts/ready.mjs");
    expect(JSON.parse(jobs(ours))).toEqual(JSON.parse(inCheckout));
  },
);
