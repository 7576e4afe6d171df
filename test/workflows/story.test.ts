// Runs the commands of the workflows that `init` writes, as GitHub would.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseEnv } from "node:util";
import { describe, expect, test } from "vitest";
import { useMinio } from "../infra/publish/sites.ts";
import { release } from "../release/release.ts";
import { foundWords } from "../site/features/play/playing.ts";
import { runJson, succeed } from "../support/cli.ts";
import { tempFolder } from "../support/folders.ts";
import { startRepository } from "../support/git.ts";
import { findDebianList } from "../support/lists.ts";
import { findMinio } from "../support/minio.ts";
import { chromiumPath, open, serve } from "../support/site.ts";
import { linkCommand, readWorkflows, runWorkflow, stepUsing } from "./workflows.ts";

const program = findMinio();

/** A repository that `init` has set up, on a list of its own. */
async function startSite(options: string[], words: string, { list = {}, ...more } = {}) {
  const cwd = tempFolder();
  await succeed(["init", ...options], { cwd });
  linkCommand(cwd);
  const settings = JSON.parse(readFileSync(join(cwd, "wordpeak.config.json"), "utf8"));
  const repository = startRepository(cwd);
  repository.commit({
    "wordpeak.config.json": JSON.stringify({
      ...settings,
      ...more,
      list: { ...list, words: "words/list.txt" },
    }),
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
    expect(await liveData("tiles")).toMatchObject({ bound: null });

    const outputs = { GITHUB_OUTPUT: join(tempFolder(), "outputs") };
    await runWorkflow(cwd, "prove.yml", {}, outputs);
    expect(readFileSync(outputs.GITHUB_OUTPUT, "utf8")).toBe("improved=true\n");
    await runWorkflow(cwd, "publish.yml", vars, { ...aws, ...outputs });
    expect(readFileSync(outputs.GITHUB_OUTPUT, "utf8")).toMatch(/^gap=false$/m);
    const { bound, record } = await liveData("tiles");
    expect(record.score).toBeGreaterThan(oldBound);
    expect(bound).toBe(record.score);
  });
});

/** Runs a job of "Solve in parts", and gives its outputs and its summary. */
async function solveInParts(cwd: string, job: string, values = {}) {
  const folder = tempFolder({ outputs: "", summary: "" });
  const env = {
    GITHUB_OUTPUT: join(folder, "outputs"),
    GITHUB_STEP_SUMMARY: join(folder, "summary"),
  };
  const inputs = { "inputs.parts": "2", "inputs.minutes": "10", ...values };
  await runWorkflow(
    cwd,
    "solve-in-parts.yml",
    inputs,
    env,
    ["split", "part", "merge"].indexOf(job),
  );
  const summary = readFileSync(env.GITHUB_STEP_SUMMARY, "utf8");
  return { ...parseEnv(readFileSync(env.GITHUB_OUTPUT, "utf8")), summary };
}

test("the workflow that solves in parts ends in a proof", async () => {
  const project = join(release("release-9bb7815").FIXTURES, "parts-project");
  const words = readFileSync(join(project, "words.txt"), "utf8");
  const { cwd } = await startSite([], words, { bag: join(project, "bag.txt") });
  // The splits for even two parts would prove so short a list.
  expect(await solveInParts(cwd, "split", { "inputs.parts": "0" })).toMatchObject({ gap: "true" });
  for (const part of ["1", "2"]) await solveInParts(cwd, "part", { "matrix.part": part });
  expect(readdirSync(join(cwd, "records")).filter((name) => /^part-/.test(name))).toHaveLength(2);
  const { summary } = await solveInParts(cwd, "merge");
  expect(summary).toMatch(/proven optimal.*gh run download/s);
});

test("where the proof ships with wordpeak, no part is needed, and the merge says so", async () => {
  const { cwd, commit } = await startSite([], "");
  commit({ "wordpeak.config.json": '{"list": {"words": "scowl"}, "records": "records"}' });
  expect(await solveInParts(cwd, "split")).toMatchObject({ gap: "false", parts: "[1,2]" });
  expect((await solveInParts(cwd, "merge")).summary).toContain("proven optimal");
  expect(readdirSync(join(cwd, "records"))).toEqual([".gitkeep"]);
});

const german = findDebianList("wngerman");

test.skipIf(!chromiumPath || !german)(
  "a German editor runs a daily wheel on GitHub Pages, and a reader loses nothing to a change",
  { timeout: 600_000 },
  async () => {
    const entries = readFileSync(german, "utf8")
      .toLowerCase()
      .match(/^[a-zäöü]{4,9}$/gm);
    const { cwd, commit } = await startSite(["--host", "pages"], entries.join(" "), {
      ...{ language: "de", rules: "wheel", home: "play", omit: ["tiles", "chains"] },
      list: { alphabet: "a-zäöü" },
    });
    await succeed(["schedule", "--from", "2090-01-01", "--days", "365"], { cwd });

    // Her spreadsheet saves the file in its own way, with one day changed.
    const file = join(cwd, "schedule.csv");
    const rows = readFileSync(file, "utf8").trim().split("\n");
    expect(new Set(rows.slice(1).map((row) => row.split(",")[1])).size).toBe(365);
    rows[17] = "2090-01-17,KARTOFFEL,T,kartoffel kraft falte karte";
    const saved = rows.map((row) =>
      row.replace(/^(\d+)-(\d+)-(\d+)/, "$3.$2.$1").replaceAll(",", ";"),
    );
    writeFileSync(file, `\uFEFF${saved.join("\r\n")}\r\n;;;\r\n`);
    commit();

    const values = {
      "steps.pages.outputs.base_url": "https://an-owner.github.io/wortrad",
      "vars.WORDPEAK_PAGES": "9",
      "github.server_url": "https://github.com",
      "github.repository": "an-owner/wortrad",
    };
    await runWorkflow(cwd, "pages.yml", values);
    const workflow = readWorkflows(join(cwd, ".github/workflows"))["pages.yml"];
    const site = join(cwd, stepUsing(workflow, "actions/upload-pages-artifact").with.path);
    expect(readdirSync(site)).toContain(".nojekyll");
    const home = await serve(site);
    expect(new URL(home).pathname).toBe("/wortrad/");

    const page = await open(home, { before: (p) => p.clock.setFixedTime("2090-01-17T12:00") });
    const play = async (words: string) => {
      await page.locator(".word-pad input").fill(words);
      await page.keyboard.press("Enter");
    };
    const progress = async () => (await page.innerText(".word-count")).match(/\d+/g).join(" of ");
    await play("kraft flort");
    expect(await progress()).toBe("1 of 4");
    expect(await page.locator(".verdict a").getAttribute("href")).toBe(
      "https://github.com/an-owner/wortrad/issues/new?template=word.yml&word=flort",
    );

    commit({ "words/add.txt": "flort\n", "words/remove.txt": "falte\n" });
    const summary = join(tempFolder(), "summary.md");
    await runWorkflow(cwd, "list-diff.yml", {}, { GITHUB_STEP_SUMMARY: summary });
    expect(readFileSync(summary, "utf8")).toMatch(
      /^### Daily puzzles.*2090-01-17, AEFFKLORT center T, loses `falte`.*added: `flort`/s,
    );

    await runWorkflow(cwd, "pages.yml", values);
    await page.reload();
    expect(await progress()).toBe("1 of 3");
    await play("flort falte kartoffel");
    expect(await progress()).toBe("2 of 3");
    expect(await foundWords(page)).toEqual(["kartoffel", "kraft", "flort"]);
  },
);
