import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { refusal, run, start, succeed } from "../../support/cli.ts";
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

test("ci build rechecks a bound on record, and builds nothing on a false one", async () => {
  const cwd = tempFolder();
  cpSync(join(ROOT, "test/fixtures/tiles/false-bound"), cwd, { recursive: true });
  const { code, stderr } = await run(["ci", "build"], { cwd });
  expect({ code, stderr }).toEqual({
    code: 1,
    stderr: expect.stringContaining('"wordpeak tiles verify" failed'),
  });
  expect(readdirSync(cwd)).not.toContain("out");
});

test.each([
  [{ solveSeconds: 90 }, ["tiles verify", "tiles solve --seconds=90"]],
  [{ solveSeconds: 0 }, ["tiles verify"]],
  [{ omit: ["tiles"] }, []],
])("with %j, ci build runs %j before the build, and passes a signal on", async (more, before) => {
  const cwd = tempFolder({
    "wordpeak.config.json": settings("list.txt", more),
    "list.txt": "granite\n",
  });
  const { child, output, done } = start(["ci", "build"], { cwd });
  await expect
    .poll(() => output.stderr, { timeout: 60_000, interval: 10 })
    .toContain("> wordpeak build");
  child.kill("SIGTERM");
  const { code, stdout, stderr } = await done;
  expect(stderr.match(/(?<=^> wordpeak ).*/gm)).toEqual([...before, "build --base=/"]);
  expect([code, stderr]).toEqual([1, expect.stringContaining("was stopped")]);
  expect(stdout.includes("proven optimal")).toBe(before.length === 2);
});
