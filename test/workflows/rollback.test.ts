// The jobs that start other workflows, with a stand-in for `gh` that answers from two files.
import { chmodSync, cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { tempFolder } from "../support/folders.ts";
import { findProgram, ROOT } from "../support/parts.ts";
import { runWorkflow } from "./workflows.ts";

const jq = findProgram("jq");

const GH = `#!/usr/bin/env bash
case "$1 $2" in
  "api repos/an-owner/bee/commits/heads/main") ${jq} -r "\${*: -1}" head.json ;;
  "run list") ${jq} -r "\${*: -1}" runs.json ;;
  "workflow run") echo "started $3" ;;
  *) exit 1 ;;
esac`;

/** Runs a job for `commit`, while the head of main is "new". Gives the workflow that it started. */
async function startedBy(name: string, job: number, commit: string, runs = []) {
  const cwd = tempFolder({
    gh: GH,
    "head.json": '{"sha": "new"}',
    "runs.json": JSON.stringify(runs),
  });
  chmodSync(join(cwd, "gh"), 0o755);
  cpSync(join(ROOT, "templates/workflows"), join(cwd, ".github/workflows"), { recursive: true });
  const values = { "github.repository": "an-owner/bee", "inputs.publisher": "Publish" };
  const env = { PATH: `${cwd}:${process.env.PATH}`, GITHUB_REF_NAME: "main", GITHUB_SHA: commit };
  return /^started (.*)$/m.exec(await runWorkflow(cwd, name, values, env, job))?.[1] ?? null;
}

test.skipIf(!jq).for([
  ["publish.yml", 1],
  ["pages.yml", 2],
])("%s starts a proof from the head, and not from an earlier commit", async ([name, job]) => {
  expect(await startedBy(name, job, "new")).toBe("prove.yml");
  expect(await startedBy(name, job, "old")).toBe(null);
});

/** A publish on one day of the month, which may have been run again on a later one. */
const publish = (headSha: string, day: number, rerun = day) => ({
  headSha,
  createdAt: `2030-01-0${day}T00:00:00Z`,
  startedAt: `2030-01-0${rerun}T00:00:00Z`,
});

test.skipIf(!jq).for([
  ["no rollback", "Publish", [publish("new", 2), publish("old", 1)]],
  ["a rollback", null, [publish("new", 2), publish("old", 1, 3)]],
  ["a rollback that a rerun undid", "Publish", [publish("new", 2, 4), publish("old", 1, 3)]],
  [
    "a rollback and a later publish",
    "Publish",
    [publish("new", 4), publish("new", 2), publish("old", 1, 3)],
  ],
])("after %s, a proof starts the workflow %s", async ([, started, runs]) => {
  expect(await startedBy("prove.yml", 1, "new", runs)).toBe(started);
});
