// Runs the commands of the workflows that `init` writes, as GitHub would, against a real S3 server.
import { execFile } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { describe, expect, test } from "vitest";
import { useMinio } from "../infra/publish/sites.ts";
import { BIN, runJson, succeed } from "../support/cli.ts";
import { tempFolder } from "../support/folders.ts";
import { startRepository } from "../support/git.ts";
import { findMinio } from "../support/minio.ts";
import { jobsOf, readWorkflows, scriptsOf } from "./workflows.ts";

const program = findMinio();

/** `vars` are the repository's variables, and `env` is what the runner and its actions provide. */
async function runWorkflow(cwd: string, name: string, vars: Record<string, string>, env: object) {
  const workflow = readWorkflows(join(cwd, ".github/workflows"))[name];
  const fill = (text: string) =>
    text.replace(/\$\{\{ vars\.(\w+) \}\}/, (_, key) => vars[key] ?? "");
  const jobEnv = Object.entries(jobsOf(workflow)[0].env ?? {}).map(([key, text]) => [
    key,
    fill(text),
  ]);
  const machine = { PATH: process.env.PATH, WORDPEAK_OFFLINE: "1", XDG_CACHE_HOME: tempFolder() };
  let log = "";
  // The test has linked the bin in, which is all that installing would add.
  for (const script of scriptsOf(workflow).filter((script) => script !== "npm ci")) {
    const options = { cwd, env: { ...machine, ...env, ...Object.fromEntries(jobEnv) } };
    const { stdout, stderr } = await promisify(execFile)("bash", ["-e", "-c", script], options);
    log += stdout + stderr;
  }
  return log;
}

// It runs many commands and a build, so it needs longer than most on a busy machine.
describe.skipIf(!program)("a site of one's own", { timeout: 600_000 }, () => {
  const newBucket = useMinio(program);

  test("a word added in a pull request shows in its summary, and on merge in the bucket", async () => {
    const cwd = tempFolder();
    await succeed(["init", "--title", "Our Bee"], { cwd });
    mkdirSync(join(cwd, "node_modules/.bin"), { recursive: true });
    symlinkSync(BIN, join(cwd, "node_modules/.bin/wordpeak"));
    const settings = JSON.parse(readFileSync(join(cwd, "wordpeak.config.json"), "utf8"));
    const { git, commit } = startRepository(cwd);
    commit({
      "wordpeak.config.json": JSON.stringify({ ...settings, list: { words: "words/list.txt" } }),
      "words/list.txt": "granite\nrate\nprincox\n",
    });

    const oldBound = (await runJson(["tiles", "bound"], { cwd })).bound;
    commit();

    const bucket = await newBucket();
    const vars = {
      WORDPEAK_BUCKET: bucket.name,
      WORDPEAK_PREFIX: "ours",
      WORDPEAK_SITE_URL: "https://example.org",
    };
    const aws = { ...bucket.minio.env, AWS_ENDPOINT_URL: bucket.minio.endpoint };
    const live = (path: string) => bucket.minio.read(bucket.name, `ours/${path}`);
    const liveData = async (name: string) => {
      const { files } = JSON.parse(await live("data/manifest.json"));
      return JSON.parse(await live(`data/${files[name].path}`));
    };

    git("switch", "--quiet", "--create", "change");
    commit({ "words/add.txt": "gartering\n" });
    git("switch", "--quiet", "main");
    git("merge", "--quiet", "--no-ff", "--no-edit", "change");
    const summary = join(tempFolder(), "summary.md");
    await runWorkflow(cwd, "list-diff.yml", {}, { GITHUB_STEP_SUMMARY: summary });
    // GRANITE is a pangram, 7 + 7, and RATE has four letters. GARTERING adds 9 + 7.
    expect(readFileSync(summary, "utf8")).toMatch(/`gartering`.*AEGINRT \| R \| 15 \| 31 \| \+16/s);

    expect(await runWorkflow(cwd, "publish.yml", vars, aws)).not.toContain("Warning");
    expect((await liveData("bee")).pools[0].scores["aeginrt".indexOf("r")]).toBe(31);
    expect(await live("bee/aeginrt/r/index.html")).toMatch(/Our Bee.*31 points.*gartering/is);
    expect(await live("index.html")).toContain('"/ours/_astro/');
    const { bound, record } = await liveData("tiles");
    expect(record.score).toBeGreaterThan(oldBound);
    expect(bound).toBeGreaterThanOrEqual(record.score);
  });
});
