// A maintainer's site: a small list, an awkward name and folder, a base path, and then a change.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { measureBudgets } from "../../scripts/links-and-sizes/budgets.ts";
import { checkLinks } from "../../scripts/links-and-sizes/links.ts";
import { openSiteFiles } from "../../scripts/links-and-sizes/site-files.ts";
import { succeed } from "../support/cli.ts";
import { tempFolder } from "../support/folders.ts";
import { chromiumPath, open, serve } from "../support/site.ts";
import { lookUp, readScore, visibleWords } from "./features/puzzle/reading.ts";

const NAME = `=1+1 "it's" <script>alert(1)</script> $& {title}`;
const [FIRST, AGAIN, CHANGED] = ["first", "my site #2 (100%)/é", "changed"];

const cwd = tempFolder({
  "wordpeak.config.json": JSON.stringify({
    title: `${NAME}!`,
    list: { words: "words.txt", name: NAME },
    mask: "mask.txt",
  }),
  "words.txt": "granite\ngrain\nrain\nanger\nprincox\nicon\ncorn\nmailbox\nlimo\n",
  "mask.txt": "anger\n",
  "gone.txt": "princox\n",
  // A project of the maintainer's own, whose settings must not reach the build.
  "tsconfig.json": '{"extends": "./missing.json"}',
  "postcss.config.js": 'throw new Error("not ours");',
});

function contents(folder: string) {
  const { files } = JSON.parse(readFileSync(join(cwd, folder, ".wordpeak-files.json"), "utf8"));
  return new Map<string, string>(
    files.map((file: string) => [file, readFileSync(join(cwd, folder, file), "latin1")]),
  );
}

beforeAll(async () => {
  const build = (out: string, ...args: string[]) =>
    succeed(["build", "--site", "https://example.org/word/games", "--out", out, ...args], { cwd });
  await Promise.all([build(FIRST), build(AGAIN), build(CHANGED, "--remove", "gone.txt")]);
});

test("two builds at once give the same bytes, and leave nothing else behind", () => {
  expect(contents(AGAIN)).toEqual(contents(FIRST));
  expect(readdirSync(cwd).filter((name) => name.startsWith("."))).toEqual([]);
  expect(readdirSync(join(cwd, FIRST)).join()).not.toContain("stage");
});

test("every link resolves under the base path, and a whole site's median is judged", async () => {
  const site = await openSiteFiles(join(cwd, FIRST));
  expect(checkLinks(site).faults).toEqual([]);
  expect((await measureBudgets(site)).at(-1)?.name).toBe("The median puzzle page");
});

test("removing a pool's only pangram removes its pages, and touches no other pool or asset", () => {
  const [before, after] = [contents(FIRST), contents(CHANGED)];
  const watched = [...before.keys()].filter((file) => /^(_astro|bee\/\w{7})\//.test(file));
  const touched = watched.filter((file) => after.get(file) !== before.get(file));
  expect(watched.filter((file) => file.startsWith("bee/"))).toHaveLength(24);
  expect(touched).toEqual(Array(8).fill(expect.stringMatching(/^bee\/cinoprx\//)));
  expect(touched.filter((file) => after.has(file))).toEqual([]);
});

describe.skipIf(!chromiumPath)("in a browser", () => {
  let home: string;
  beforeAll(async () => {
    home = await serve(join(cwd, CHANGED));
  });

  test("the title and the list's name stay text", async () => {
    const page = await open(home);
    expect(await page.title()).toBe(`${NAME}!`);
    expect(await page.innerText("main")).toContain(NAME);
    await lookUp(page, "granite", "R");
    await page.getByText("Place 1 of 14").waitFor();
    expect(new URL(page.url()).pathname).toBe("/word/games/bee/aeginrt/r/");
    expect(await page.title()).toBe(`AEGINRT, center R: Spelling Bee answers and hints · ${NAME}!`);
    expect(await page.innerText("body > footer")).toContain(NAME);
  });

  test("a page rendered ahead masks a word, scores it, and has no common view", async () => {
    const page = await open(`${home}bee/aeginrt/r/`);
    await page.getByLabel("Paste the words").fill("anger");
    await page.locator(".rank-line", { hasText: "5 points" }).waitFor();
    await page.getByText("Show all 4 answers").click();
    const words = await visibleWords(page, ".answers");
    expect(words).toEqual(["••••• 5", "grain 5", "granite 14", "rain 1"]);
    expect(contents(CHANGED).get("bee/aeginrt/r/index.html")).not.toContain("anger");
    expect(await page.innerText("main")).not.toMatch(/common/i);
  });

  test("the address of a pool that lost its pangram leads to the lookup", async () => {
    const page = await open(`${home}bee/cinoprx/o/`, { allow: /404/ });
    await page.getByRole("link", { name: "Score these letters" }).click();
    expect(await readScore(page)).toBe("2");
    expect(await page.innerText(".notice")).toContain("This pool has no pangram");
  });
});
