import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { refusal, runJson, succeed } from "../../support/cli.ts";
import { tempFolder } from "../../support/folders.ts";
import { findEnableFolder, findShared } from "../../support/parts.ts";

const cwd = tempFolder({
  "words.txt": "at\ngrate\ngranite\nrat\nrate\nretains\ntint\n",
  "plain.txt": "rate\ntear\n",
});
const small = ["--words", "words.txt"];

describe("score", () => {
  test("gives a puzzle's words, points and ranks", async () => {
    expect(await runJson(["score", "T,R,N,I,G,E,A", "--center", "G", ...small], { cwd })).toEqual({
      letters: "aeginrt",
      center: "g",
      score: 19,
      wordCount: 2,
      pangramCount: 1,
      words: [
        { word: "granite", points: 14, pangram: true },
        { word: "grate", points: 5, pangram: false },
      ],
      ranks: expect.arrayContaining([{ name: "Genius", points: 13 }]),
    });
  });

  test("gives all seven centers of any letters, typed with spaces and no quotes", async () => {
    const { letters, puzzles } = await runJson(["score", ..."tsrgeaz", ...small], { cwd });
    expect(letters).toBe("aegrstz");
    expect(puzzles.map(({ score }) => score)).toEqual([6, 6, 5, 6, 0, 6, 0]);
  });

  test("prints text for people", async () => {
    const { stdout } = await succeed(["score", "aeginrt", "-c", "g", ...small], { cwd });
    expect(stdout).toMatch(/granite +14 +pangram/);
    expect(stdout).toContain("19 points, 2 words, 1 pangram");
  });

  test.each([
    [["aeginrr"], /R is repeated/],
    [["aeginr"], /seven different letters, and this has 6/],
    [["aeginrt", "--center", "z"], /center Z is not in the pool/],
    [[], /missing required argument/],
  ])("refuses %j with its cause", async (args, cause) => {
    expect(await refusal(["score", ...args, ...small], { cwd })).toMatch(cause);
  });

  const published = findShared("cases/published-puzzles.json");

  test.skipIf(!published)(
    "gives the 14 published puzzles in ../shared their points and ranks",
    async () => {
      const puzzles = JSON.parse(readFileSync(published, "utf8"));
      expect(puzzles).toHaveLength(14);
      for (const { letters, center, answers, published: expected } of puzzles) {
        const args = ["score", letters, "--center", center, "--words", "-"];
        const solved = await runJson(args, { input: answers.join("\n") });
        const ranks = Object.fromEntries(solved.ranks.map(({ name, points }) => [name, points]));
        // Each puzzle was published with some of these figures. The hints are the site's to match.
        const { hints_header, two_letter_list, grid, ...figures } = expected;
        expect({
          points: solved.score,
          words: solved.wordCount,
          pangrams: solved.pangramCount,
          genius: ranks.Genius,
          ranks,
        }).toMatchObject(figures);
      }
    },
  );
});

describe("top", () => {
  test("leaves out pools with S until asked", async () => {
    expect(await runJson(["top", "--limit", "1", ...small], { cwd })).toEqual({
      total: 7,
      puzzles: [{ letters: "aeginrt", center: "t", score: 21, wordCount: 4, pangramCount: 1 }],
    });
    expect((await runJson(["top", "--allow-s", ...small], { cwd })).total).toBe(14);
  });

  test("gives equal scores one place", async () => {
    const { stdout } = await succeed(["top", ...small], { cwd });
    expect(stdout.match(/^ +\d+/gm).map(Number)).toEqual([1, 2, 2, 2, 5, 6, 6]);
  });

  test("says so when the list has no pangram", async () => {
    const { stdout } = await succeed(["top", "--words", "plain.txt"], { cwd });
    expect(stdout).toContain("no standard puzzle");
  });

  test("refuses a limit that is no whole number", async () => {
    expect(await refusal(["top", "--limit", "ten", ...small], { cwd })).toMatch(/whole number/);
  });

  const WORDLIST_DIR = findEnableFolder();

  test.skipIf(!WORDLIST_DIR)("runs on ENABLE when no list is named", async () => {
    const { total, puzzles } = await runJson(["top"], { env: { WORDLIST_DIR } });
    expect([total, puzzles.length, puzzles[0].score]).toEqual([55_902, 10, 3898]);
  });
});

describe("chains", () => {
  test("gives the longest chains with their steps", async () => {
    expect(await runJson(["chains", ...small], { cwd })).toMatchObject({
      length: 5,
      chains: [{ word: "grate", steps: ["at", "rat", "rate", "grate"] }],
    });
  });

  test("says so when no chain can start", async () => {
    const { stdout } = await succeed(["chains", "--words", "plain.txt"], { cwd });
    expect(stdout).toContain("no two-letter word");
  });
});

test("an unknown command is bad usage", async () => {
  expect(await refusal(["scor"])).toMatch(/Did you mean score/);
});

test.each([
  ['{"title": "Mine",}', /wordpeak\.config\.json, line 1: this is not valid JSON/],
  ['{"titel": "Mine"}', /titel/],
  ['{"format": 2}', /format 2.*Upgrade/],
])("the settings %s are refused with their cause", async (settings, cause) => {
  const folder = tempFolder({ "wordpeak.config.json": settings });
  expect(await refusal(["top"], { cwd: folder })).toMatch(cause);
});
