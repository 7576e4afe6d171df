import { join } from "node:path";
import { expect, test } from "vitest";
import * as wordpeak from "../pipeline/library.ts";
import { tempFolder } from "./support/folders.ts";

const { InputError, loadList, longestChains, scorePuzzle, scoreRow, searchRow, topPuzzles } =
  wordpeak;

const list = await loadList(["word", "rate", "granite", "at", "rat", "rate", "retains", "Paris"]);

test("the entry exports what is documented, and no more", () => {
  expect(Object.keys(wordpeak).sort().join(" ")).toBe(
    "InputError loadList longestChains scorePuzzle scoreRow searchRow topPuzzles",
  );
});

test("an array is cleaned as a file would be", () => {
  expect(list.words).toEqual(["at", "granite", "rat", "rate", "retains", "word"]);
  expect(list.dropped).toBe(1);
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

test("bad input throws an InputError", async () => {
  expect(() => scorePuzzle(list, "abc", "a")).toThrow(InputError);
  expect(() => scoreRow(list, "zz")).toThrow(InputError);
  expect(() => topPuzzles(list, { limit: -1 })).toThrow(InputError);
  await expect(loadList(join(tempFolder(), "absent.txt"))).rejects.toThrow(InputError);
});
