import { join } from "node:path";
import { build } from "esbuild";
import { expect, test } from "vitest";
import * as wordpeak from "../pipeline/library.ts";
import { tempFolder } from "./support/folders.ts";
import { ROOT } from "./support/parts.ts";

const { InputError, loadList, longestChains, scorePuzzle, scoreRow, searchRow, topPuzzles } =
  wordpeak;

const list = await loadList(["word", "rate", "granite", "at", "rat", "rate", "retains", "Paris"]);

test("the entry exports what is documented, and no more", () => {
  expect(Object.keys(wordpeak).sort().join(" ")).toBe(
    "InputError loadList longestChains scorePuzzle scoreRow searchRow topPuzzles",
  );
});

test("unlike the command line, the library reaches no code that could set a V8 flag", async () => {
  const codeOf = async (entry) => {
    const options = { bundle: true, packages: "external", platform: "node", format: "esm" };
    const bundle = await build({ ...options, entryPoints: [join(ROOT, entry)], write: false });
    return bundle.outputFiles[0].text;
  };
  // A worker's code is in another bundle, so the library may not start one either.
  const waysToSetFlags = /"(node:)?v8"|\.worker\.js"/g;
  expect((await codeOf("pipeline/library.ts")).match(waysToSetFlags)).toBeNull();
  expect((await codeOf("pipeline/cli/main.ts")).match(waysToSetFlags)).toContain('"node:v8"');
});

test("an array is cleaned as a file would be", () => {
  expect(list.words).toEqual(["at", "granite", "rat", "rate", "retains", "word"]);
  expect(list.dropped).toBe(1);
});

test("an array's empty strings are no loss, and an item that is not a string is refused", async () => {
  expect(await loadList([" game ", ""])).toMatchObject({ words: ["game"], dropped: 0 });
  await expect(loadList(["game", null])).rejects.toThrow(InputError);
});

test("a file is read with the options given", async () => {
  const path = join(tempFolder({ "list.txt": "café\r\nthé\r\n" }), "list.txt");
  expect((await loadList(path, { foldAccents: true })).words).toEqual(["cafe", "the"]);
});

test("the solvers answer for the list", () => {
  expect(scorePuzzle(list, "GRANITE", "R").score).toBe(15);
  expect([topPuzzles(list).total, topPuzzles(list, { exclude: "" }).total]).toEqual([7, 14]);
  expect(topPuzzles(list, { limit: Number.POSITIVE_INFINITY }).puzzles).toHaveLength(7);
  expect(longestChains(list).chains).toEqual([{ word: "rate", steps: ["at", "rat", "rate"] }]);
  expect(scoreRow(list, "Rate").score).toBe(3 + 2 + 2);
});

test("the search lays all 100 tiles, and finds every word of a tiny list", () => {
  const { row, words, unused } = searchRow(list, { steps: 50_000 });
  expect([row.length, unused, words.length]).toEqual([100, "", list.words.length]);
});

test("the leaderboard takes the site's filters, and samples", () => {
  const found = topPuzzles(list, { exclude: "", letters: "S", minScore: 15, sort: "center" });
  expect(found).toMatchObject({ total: 14, matches: 4 });
  expect(found.puzzles.map(({ center }) => center).join("")).toBe("aert");
  expect(found.puzzles[0]).toMatchObject({ letters: "aeinrst", score: 15, place: 1, bingo: false });
  const { puzzles } = topPuzzles(list, { exclude: "", sample: 1, skip: ["GRANITE"] });
  expect(puzzles).toMatchObject([{ letters: "aeinrst" }]);
  expect(() => topPuzzles(list, { letters: "s" })).toThrow(/Set exclude/);
  expect(() => topPuzzles(list, { page: 0 })).toThrow(/1 or more/);
});

test("common words come from an array or from SCOWL, and are refused when there are none", async () => {
  const words = ["granite", "rate", "tiring", "ergate"];
  const own = await loadList(words, { common: ["granite", "rate", "other"] });
  expect(own.common).toEqual(["granite", "rate"]);
  expect(topPuzzles(own, { common: true }).puzzles[0].score).toBe(14 + 1);
  expect(scorePuzzle(own, "granite", "t", { common: true }).score).toBe(14 + 1);
  expect((await loadList(words, { common: "scowl" })).common).toEqual([
    "granite",
    "rate",
    "tiring",
  ]);
  expect(() => topPuzzles(list, { preset: "times-sized" })).toThrow(/which words are common/);
});

test("a bag is a set's name or its tiles", () => {
  // W is worth 4 in English and 10 in French.
  expect(scoreRow(list, "word", { bag: "french" }).score).toBe(scoreRow(list, "word").score + 6);
  const bag = { tiles: { a: { count: 1, points: 2 }, t: { count: 1, points: 5 } }, blanks: 0 };
  expect(searchRow(list, { bag, steps: 100 })).toMatchObject({ row: "at", score: 7 });
  expect(() => scoreRow(list, "at", { bag: "klingon" })).toThrow(InputError);
  expect(() => scoreRow(list, "at", { bag: { tiles: { a: 1 } } })).toThrow(InputError);
});

test("bad input throws an InputError", async () => {
  expect(() => scorePuzzle(list, "abc", "a")).toThrow(InputError);
  expect(() => scoreRow(list, "zz")).toThrow(InputError);
  expect(() => topPuzzles(list, { limit: -1 })).toThrow(InputError);
  await expect(loadList(join(tempFolder(), "absent.txt"))).rejects.toThrow(InputError);
});
