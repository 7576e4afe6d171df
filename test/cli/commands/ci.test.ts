import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { refusal, run, succeed } from "../../support/cli.ts";
import { tempFolder } from "../../support/folders.ts";
import { startRepository } from "../../support/git.ts";
import { ROOT } from "../../support/parts.ts";

const settings = (words: string, more = {}) => JSON.stringify({ list: { words }, ...more });

test("ci diff reads each side's own settings, and leaves the working tree alone", async () => {
  const root = tempFolder({ "outside.txt": "rate\n" });
  const top = tempFolder();
  const { git, commit, write } = startRepository(top);
  const add = join(root, "outside.txt");
  commit({
    ".gitignore": "ignored.txt",
    "site/ignored.txt": "tear\n",
    "site/old.txt": "granite\ntear\n",
    "site/wordpeak.config.json": settings("old.txt", { add, remove: "ignored.txt" }),
  });
  git("rm", "--quiet", "site/old.txt");
  write({
    "site/new.txt": "granite\ngiant\ntear\n",
    "site/wordpeak.config.json": settings("new.txt", { add, remove: "ignored.txt" }),
  });
  const status = git("status", "--porcelain");

  const { stdout } = await succeed(["ci", "diff", "main"], { cwd: join(top, "site") });
  expect(stdout).toMatch(/^From `old.txt` \(2 words\) to `new.txt` \(3 words\)/);
  expect(stdout).toContain("`giant`");
  expect(git("status", "--porcelain")).toBe(status);
});

test("ci diff fails a change that breaks the list, but not one that fixes it", async () => {
  const cwd = tempFolder();
  const { commit, write } = startRepository(cwd);
  commit({ "wordpeak.config.json": settings("absent.txt"), "list.txt": "granite\n" });
  expect(await refusal(["ci", "diff", "HEAD"], { cwd })).toContain("absent.txt");
  write({ "wordpeak.config.json": settings("list.txt") });
  const { stdout, stderr } = await succeed(["ci", "diff", "HEAD"], { cwd });
  expect(stdout).toContain("nothing to compare");
  expect(stderr).toContain("absent.txt");
});

test("ci diff leads with skipped entries and scheduled days, and --strict fails on a skip", async () => {
  const cwd = tempFolder();
  const { commit, write } = startRepository(cwd);
  const files = { add: "add.txt", remove: "remove.txt", schedule: "days.csv" };
  commit({
    "wordpeak.config.json": settings("list.txt", { ...files, omit: ["tiles"] }),
    "list.txt": "granite\nrate\ntear\njukebox\n",
    "days.csv": "date,letters,center,answers\n2020-01-01,aeginrt,r,granite rate tear\n",
    "add.txt": "",
    "remove.txt": "",
  });
  write({ "add.txt": "grain\nice cream\n", "remove.txt": "granite\n" });
  const { stdout } = await succeed(["ci", "diff", "HEAD"], { cwd });
  expect(stdout).toMatch(
    /^### Skipped\s+- `ice cream` \(phrase\), line 2.*runs out on 2020-01-01.*loses `granite`, and has no pangram left/s,
  );
  expect(stdout).not.toMatch(/### Tiles/);
  const strict = await run(["ci", "diff", "HEAD", "--json", "--strict"], { cwd });
  expect(strict.code).toBe(2);
  expect(JSON.parse(strict.stdout)).toMatchObject({
    skipped: [{ text: "ice cream", line: 2 }],
    days: [{ date: "2020-01-01", added: [], removed: ["granite"], lostPangram: true }],
  });
});

test("ci diff names a missing repository or commit", async () => {
  const cwd = tempFolder();
  expect(await refusal(["ci", "diff", "HEAD"], { cwd })).toMatch(/no repository/);
  startRepository(cwd).commit({ "a.txt": "" });
  expect(await refusal(["ci", "diff", "HEAD^"], { cwd })).toMatch(/no commit "HEAD\^"/);
});

test.each([["diff", "HEAD"], ["build"]])("ci %s never uses the fallback list", async (...args) => {
  const cwd = tempFolder();
  startRepository(cwd).commit({ "a.txt": "" });
  expect(await refusal(["ci", ...args], { cwd })).toMatch(/ENABLE is not on this machine/);
});

test.each([
  ["WORDPEAK_PAGES", "many", /WORDPEAK_PAGES/],
  ["WORDPEAK_SITE_URL", "example.org", /not a site's address/],
])("ci build refuses a bad %s before any work", async (name, value, message) => {
  expect(await refusal(["ci", "build"], { env: { [name]: value } })).toMatch(message);
});

test("ci build shows no false bound, and asks for a proof", async () => {
  const cwd = tempFolder();
  cpSync(join(ROOT, "test/fixtures/tiles/false-bound"), cwd, { recursive: true });
  const env = { GITHUB_OUTPUT: join(cwd, "outputs") };
  await succeed(["ci", "build"], { cwd, env });
  expect(readFileSync(env.GITHUB_OUTPUT, "utf8")).toMatch(/^tiles=\d+\/\ngap=true\n$/);
  expect(readFileSync(join(cwd, "out/site/tiles/index.html"), "utf8")).not.toContain("optimal");
});

test.each([
  [{}, "true", "false"],
  [{ solveSeconds: 0 }, "false", "false"],
  [{ omit: ["tiles"] }, "false", "false"],
])("with %j, two runs of ci prove improve: %s, %s", async (more, ...improved) => {
  const cwd = tempFolder({
    "wordpeak.config.json": settings("list.txt", more),
    "list.txt": "granite\n",
  });
  const env = { GITHUB_OUTPUT: join(cwd, "outputs") };
  for (const _ of improved) await succeed(["ci", "prove"], { cwd, env });
  expect(readFileSync(env.GITHUB_OUTPUT, "utf8").match(/true|false/g)).toEqual(improved);
  expect(readdirSync(cwd)).not.toContain("out");
});
