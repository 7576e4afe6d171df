// Runs the commands of the workflows that `init` writes, as GitHub would.
import { execFile } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { useMinio } from "../infra/publish/sites.ts";
import { BIN, runJson, succeed } from "../support/cli.ts";
import { tempFolder } from "../support/folders.ts";
import { startRepository } from "../support/git.ts";
import { findMinio } from "../support/minio.ts";
import { chromiumPath, open, serve } from "../support/site.ts";
import { jobsOf, readWorkflows, stepUsing } from "./workflows.ts";

const program = findMinio();

/** `values` are the expressions' own, and `env` is what the runner and its actions provide. */
async function runWorkflow(cwd: string, name: string, values: Record<string, string>, env = {}) {
  const [job] = jobsOf(readWorkflows(join(cwd, ".github/workflows"))[name]);
  const evaluate = (expression: string) =>
    expression
      .split(" || ")
      .map((term) => /^'(.*)'$/.exec(term)?.[1] ?? values[term])
      .find(Boolean) ?? "";
  const machine = { PATH: process.env.PATH, WORDPEAK_OFFLINE: "1", XDG_CACHE_HOME: tempFolder() };
  let log = "";
  // The test has linked the bin in, which is all that installing would add.
  for (const step of job.steps.filter(({ run }) => run && run !== "npm ci")) {
    const own = Object.entries({ ...job.env, ...step.env }).map(([key, text]) => [
      key,
      text.replace(/\$\{\{ (.*) \}\}/, (_, expression) => evaluate(expression)),
    ]);
    const options = { cwd, env: { ...machine, ...env, ...Object.fromEntries(own) } };
    const { stdout, stderr } = await promisify(execFile)("bash", ["-e", "-c", step.run], options);
    log += stdout + stderr;
  }
  return log;
}

/** A repository that `init` has set up, on a list of its own. */
async function startSite(options: string[], words: string) {
  const cwd = tempFolder();
  await succeed(["init", ...options], { cwd });
  mkdirSync(join(cwd, "node_modules/.bin"), { recursive: true });
  symlinkSync(BIN, join(cwd, "node_modules/.bin/wordpeak"));
  const settings = JSON.parse(readFileSync(join(cwd, "wordpeak.config.json"), "utf8"));
  const repository = startRepository(cwd);
  repository.commit({
    "wordpeak.config.json": JSON.stringify({ ...settings, list: { words: "words/list.txt" } }),
    "words/list.txt": words.replaceAll(/\s+/g, "\n"),
  });
  return { cwd, ...repository };
}

// It runs many commands and a build, so it needs longer than most on a busy machine.
describe.skipIf(!program)("a site of one's own", { timeout: 600_000 }, () => {
  const newBucket = useMinio(program);

  test("a word added in a pull request shows in its summary, and on merge in the bucket", async () => {
    const { cwd, git, commit } = await startSite(["--title", "Our Bee"], "granite rate princox");
    const oldBound = (await runJson(["tiles", "bound"], { cwd })).bound;
    commit();

    const bucket = await newBucket();
    const vars = {
      "vars.WORDPEAK_BUCKET": bucket.name,
      "vars.WORDPEAK_PREFIX": "ours",
      "vars.WORDPEAK_SITE_URL": "https://example.org",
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

/** Each has seven letters and no S, and no two have the same seven. */
const PANGRAMS = `blanket company drought exactly factory gravity holiday imagery jukebox kingdom
  lighten machine network organic picture quickly rainbow thimble upgrade vintage wrangle
  younger zirconia bracket chapter dolphin formula flowing harmony journal kitchen monthly`.split(
  /\s+/,
);

test.skipIf(!chromiumPath)(
  "a club's editor picks a month of puzzles, and readers play them on GitHub Pages",
  { timeout: 600_000 },
  async () => {
    const options = ["--host", "pages", "--title", "The Club Bee"];
    const { cwd } = await startSite(options, PANGRAMS.join(" "));
    const picking = ["top", "--sample", "30", "--seed", "1", "--csv"];
    const { data: month } = Papa.parse((await succeed(picking, { cwd })).stdout.trim(), {
      header: true,
    });
    expect(new Set(month.map(({ letters }) => letters)).size).toBe(30);

    const address = "https://an-owner.github.io/club-bee";
    await runWorkflow(cwd, "pages.yml", { "steps.pages.outputs.base_url": address });
    const workflow = readWorkflows(join(cwd, ".github/workflows"))["pages.yml"];
    const folderOf = (action: string) => join(cwd, stepUsing(workflow, action).with.path);
    for (const action of ["actions/cache/save", "actions/cache/restore"]) {
      expect(readdirSync(folderOf(action)).join()).toMatch(/certificate/);
    }
    const site = folderOf("actions/upload-pages-artifact");
    expect(readdirSync(site)).toContain(".nojekyll");
    expect(readFileSync(join(site, "sitemap.xml"), "utf8")).toContain(`${address}/`);

    const home = await serve(site);
    expect(new URL(home).pathname).toBe("/club-bee/");
    const table = await (await fetch(`${home}data/puzzles.csv`)).text();
    for (const { letters, center } of month) expect(table).toContain(`\n${letters},${center},`);

    const { letters, center } = month[0];
    const pangram = PANGRAMS.find((word) => [...new Set(word)].sort().join("") === letters);
    const page = await open(`${home}play/?letters=${letters}&center=${center}`);
    expect(await page.title()).toContain("The Club Bee");
    await page.getByLabel("Your word").fill(pangram);
    await page.keyboard.press("Enter");
    await page
      .getByText(/Queen Bee/)
      .first()
      .waitFor();
    expect(await page.getByRole("progressbar").getAttribute("value")).toBe(`${pangram.length + 7}`);
  },
);
