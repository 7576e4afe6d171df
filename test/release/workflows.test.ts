// The parts and the workflows that 9bb7815 wrote, with today's command.
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { useMinio } from "../infra/publish/sites.ts";
import { runJson, succeed } from "../support/cli.ts";
import { tempFolder } from "../support/folders.ts";
import { startRepository } from "../support/git.ts";
import { findMinio } from "../support/minio.ts";
import { linkCommand, runWorkflow } from "../workflows/workflows.ts";
import { readJson, release } from "./release.ts";

const { copyOf } = release("release-9bb7815");
const program = findMinio();

/** What the release's own merge of these parts proved. */
const BEST = 1680;

/** What the old `init` wrote, with the list, bag and records of the project in parts. */
function oldSite(host: string) {
  const cwd = copyOf(`init-${host}`);
  cpSync(join(cwd, "../parts-project"), cwd, { recursive: true });
  linkCommand(cwd);
  const folder = tempFolder();
  const env = {
    GITHUB_OUTPUT: join(folder, "outputs"),
    GITHUB_STEP_SUMMARY: join(folder, "summary"),
  };
  return { cwd, env };
}

test("the old parts merge into a proof that passes the checker", async () => {
  const cwd = copyOf("parts-project");
  expect((await runJson(["tiles", "verify"], { cwd })).bound).toBeGreaterThan(BEST);
  const { stderr } = await succeed(["tiles", "solve"], { cwd });
  expect(stderr).toContain("Merged the work on 1 case, which leaves 0 open cases.");
  expect(stderr).not.toContain("Warning");
  expect(await runJson(["tiles", "verify"], { cwd })).toMatchObject({ score: BEST, bound: BEST });
  expect(readdirSync(join(cwd, "records")).join()).not.toContain("part-");
});

test("the old workflow shows what a pull request changes", async () => {
  const { cwd, env } = oldSite("s3");
  const { commit } = startRepository(cwd);
  commit();
  commit({ "words.txt": `${readFileSync(join(cwd, "words.txt"), "utf8")}tangier\n` });
  await runWorkflow(cwd, "list-diff.yml", {}, env);
  expect(readFileSync(env.GITHUB_STEP_SUMMARY, "utf8")).toContain("tangier");
});

test("the old workflow that solves in parts ends in a proof", async () => {
  const { cwd, env } = oldSite("s3");
  const values = { "inputs.parts": "2", "inputs.minutes": "10", "matrix.part": "1" };
  for (const job of [0, 1, 2]) await runWorkflow(cwd, "solve-in-parts.yml", values, env, job);
  expect(readFileSync(env.GITHUB_STEP_SUMMARY, "utf8")).toContain("proven optimal");
});

test("the old workflows build for Pages, and hand the score and bound to a proof", async () => {
  const { cwd, env } = oldSite("pages");
  const values = { "steps.pages.outputs.base_url": "https://example.org/ours" };
  await runWorkflow(cwd, "pages.yml", { ...values, "vars.WORDPEAK_PAGES": "1" }, env);
  expect(readJson(cwd, "out/site/site.json").base).toBe("/ours/");
  const [, published] = /^tiles=(\d+\/\d+)$/m.exec(readFileSync(env.GITHUB_OUTPUT, "utf8"));
  await runWorkflow(cwd, "prove.yml", { "inputs.published": published }, env);
  expect(readFileSync(env.GITHUB_OUTPUT, "utf8")).toMatch(/^improved=true$/m);
});

describe.skipIf(!program)("with a bucket", () => {
  const newBucket = useMinio(program);

  test("the old workflow builds and publishes", async () => {
    const { cwd, env } = oldSite("s3");
    const { name, minio } = await newBucket();
    const values = { "vars.WORDPEAK_BUCKET": name, "vars.WORDPEAK_PAGES": "1" };
    const aws = { ...minio.env, AWS_ENDPOINT_URL: minio.endpoint };
    await runWorkflow(cwd, "publish.yml", values, { ...env, ...aws });
    expect(JSON.parse(await minio.read(name, "data/manifest.json")).list.name).toBe("Tiny");
  });
});
