import { cpSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { readArtifacts } from "../../../pipeline/artifacts/store.ts";
import { markdownStyle } from "../../../pipeline/cli/commands/diff/styles.ts";
import { compareResults, type Diff } from "../../../pipeline/jobs/diff/results.ts";
import { refusal, runJson, succeed } from "../../support/cli.ts";
import { tempFolder } from "../../support/folders.ts";
import { findEnableFolder } from "../../support/parts.ts";

const ODD_NAME = "@all `x` | <b>.txt";

const cwd = tempFolder({
  "wordpeak.config.json": '{"mask": "mask.txt"}',
  "mask.txt": "blocked\n",
  "old.txt": "am\nlam\nglam\ngame\namalgam\nmegaplex\nblocked\n",
  [ODD_NAME]: "am\nlam\nglam\ngleam\nglams\ngame\nmegaplex\njukebox\n",
  "empty/.keep": "",
});

beforeAll(async () => {
  await succeed(["compute", "--words", "old.txt", "--out", "old"], { cwd });
  await succeed(["compute", "--words", ODD_NAME, "--out", "new"], { cwd });
  cpSync(join(cwd, "new"), join(cwd, "site/data"), { recursive: true });
});

describe("the JSON", () => {
  let diff: Diff;
  beforeAll(async () => {
    diff = await runJson(["diff", "old", "new"], { cwd });
  });

  test("has the words, pools and chains that came and went", () => {
    expect(diff).toMatchObject({
      changed: true,
      words: { added: ["glams", "gleam", "jukebox"], removed: ["amalgam", "blocked"] },
      pools: {
        gained: [{ letters: "bejkoux", score: 14, pangrams: ["jukebox"] }],
        lost: [{ letters: "bcdeklo", score: 14, pangrams: ["blocked"] }],
      },
      chainWords: { added: ["glams"], removed: ["glam"] },
    });
  });

  test("has each score that moved, the largest move first", () => {
    // GLEAM brings 5 points to its letters, and AMALGAM takes 7 from its own.
    const moves = diff.moved.map((p) => `${p.letters} ${p.center} ${p.score - p.oldScore}`);
    expect(moves).toEqual(["e 5", "a -2", "g -2", "m -2", "l -2"].map((move) => `aeglmpx ${move}`));
  });

  test("has the new top ten, with shared places and where each puzzle stood", () => {
    expect(diff.topTen.map(({ place }) => place)).toEqual([1, 1, 1, 4, 4, 6, 6, 8, 8, 8]);
    expect(diff.topTen[3]).toMatchObject({ center: "e", score: 21, oldScore: 16, oldPlace: 5 });
    expect(diff.topTen[7]).toMatchObject({ letters: "bejkoux", oldScore: null, oldPlace: null });
  });

  test("is the same from a list, its artifacts or its site", async () => {
    expect(await runJson(["diff", "old.txt", "site"], { cwd })).toEqual(diff);
  });
});

test("the text names what changed", async () => {
  const { stdout } = await succeed(["diff", "old", "new"], { cwd });
  expect(stdout).toContain("2 words removed: amalgam, blocked");
  expect(stdout).toMatch(/AEGLMPX +E +16 +21 +\+5/);
});

test("the text opens with the comparison, and ends with the entries that were skipped", async () => {
  const input = "glam\ngame\njukebox\nice cream\n";
  const { stdout } = await succeed(["diff", "old.txt", "-"], { cwd, input });
  expect(stdout).toMatch(/^From old.txt \(7 words\) to standard input \(3 words\)\.\n\nWords\n/);
  expect(stdout).toMatch(/Skipped\n-+\n\nice cream \(phrase\), line 4 of standard input\n$/);
  expect(stdout).not.toContain("Daily puzzles");
});

test("with a schedule, the text names the days that change", async () => {
  const cwd = tempFolder({
    "wordpeak.config.json": '{"schedule": "days.csv"}',
    "days.csv": "date,letters,center,answers\n2020-01-01,aeginrt,r,granite rate tear\n",
    "list.txt": "granite\nrate\ntear\n",
  });
  const args = ["diff", "list.txt", "list.txt", "--remove", "-"];
  const { stdout } = await succeed(args, { cwd, input: "tear" });
  expect(stdout).toMatch(/^From .*Daily puzzles.*2020-01-01, AEGINRT center R, loses tear/s);
});

test("the Markdown hides masked words and keeps a name inert", async () => {
  const { stdout } = await succeed(["diff", "new", "old", "--markdown"], { cwd });
  expect(stdout).toContain("2 words added: `amalgam`, `b••••••`");
  expect(stdout).not.toMatch(/blocked/i);
  expect(stdout).toContain("From `@all 'x' ' <b>.txt` (8 words)");
  expect(stdout).toContain("| AEGLMPX | E | 21 | 16 | -5 |");
});

test("the Markdown hides a masked word inside a row of tiles, blanks and all", () => {
  expect(markdownStyle(["blocked"]).row("unbloCkedly")).toBe("`unb••••••ly`");
  expect(markdownStyle(["kır"], "ikrı").row("İkIrİ")).toBe("`İk••İ`");
});

test("removing a word that the tile record uses lowers the record to its true score", async () => {
  const cwd = tempFolder({ "list.txt": "jukebox\nquiz\n", "remove.txt": "quiz\n" });
  await succeed(["tiles", "search", "--words", "list.txt", "--steps", "20000", "--save"], { cwd });
  const diff = await runJson(["diff", "list.txt", "list.txt", "--remove", "remove.txt"], { cwd });
  // The tiles of JUKEBOX are worth 27, and those of QUIZ 22.
  expect([diff.old.tiles.score, diff.new.tiles.score]).toEqual([27 + 22, 27]);
  expect(diff.tileWords).toEqual({ added: [], removed: ["quiz"] });
});

test("a row that one side knows counts for both, so a lucky search is no change", async () => {
  const weak = { row: "am", score: 4, words: [], unused: "", foundBy: "" };
  const [before, after] = await Promise.all(
    ["old", "new"].map((name) => readArtifacts(join(cwd, name))),
  );
  const withRow = (side, record) => ({ ...side, tiles: { ...side.tiles, record } });
  const smaller = {
    ...before,
    list: after.list,
    words: { words: before.words.words.filter((word) => word !== "am") },
  };
  for (const sides of [
    [withRow(before, weak), smaller],
    [before, withRow(smaller, weak)],
  ]) {
    const diff = compareResults(sides);
    // AM is worth 4.
    expect(diff.old.tiles).toMatchObject({ score: before.tiles.record.score });
    expect(diff.new.tiles).toEqual({ ...diff.old.tiles, score: diff.old.tiles.score - 4 });
    expect(diff.tileWords).toEqual({ added: [], removed: ["am"] });
  }
});

test("equal sides get one sentence", async () => {
  const { stdout } = await succeed(["diff", "new", "site", "--markdown"], { cwd });
  expect(stdout).toMatch(/^Nothing changes[^\n]*\n$/);
});

test.each([
  [["old", "empty"], /holds no artifacts/],
  [["old", "absent"], /absent does not exist/],
  [["old", "new", "--add", "old.txt"], /Name a list instead/],
  [["-", "-"], /only once/],
  [["old", "new", "--json", "--markdown"], /cannot be used with/],
])("diff %j is refused", async (args, message) => {
  expect(await refusal(["diff", ...args], { cwd })).toMatch(message);
});

const enableFolder = findEnableFolder();

describe.skipIf(!enableFolder)("on ENABLE", () => {
  const env = { WORDLIST_DIR: enableFolder };

  test("one added word moves 892 scores", async () => {
    const args = ["diff", "enable", "enable", "--add", "-"];
    const { words, moved } = await runJson(args, { env, input: "neocon" });
    expect(words).toEqual({ added: ["neocon"], removed: [] });
    expect(moved).toHaveLength(892);
    expect(moved.every(({ score, oldScore }) => score === oldScore + 6)).toBe(true);
  });

  test("the Markdown for a whole new list fits a comment, and lists no entry of ours as skipped", async () => {
    const { stdout } = await succeed(["diff", "enable", "scowl", "--markdown"], { env });
    expect(stdout).toMatch(/words removed: .* and [\d,]+ more/);
    expect(stdout).toMatch(/^From `ENABLE`/);
    expect(stdout).not.toMatch(/### (Skipped|Daily)/);
    expect(stdout.length).toBeLessThan(10_000);
  });
});
