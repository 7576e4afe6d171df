import { expect, test } from "vitest";
import { findFlaw } from "../../../pipeline/tiles/check/check.ts";

// AB and BA are each worth 3, so the best row, ABA, scores 6.
const bag = { tiles: { a: { count: 2, points: 1 }, b: { count: 1, points: 2 } }, blanks: 0 };
const game = { words: ["ab", "ba"], alphabet: "ab", bag };
const byWords = { tiles: {}, words: { ab: 3000, ba: 3000 } };
const flawIn = (changes) =>
  findFlaw(game, { bound: 6, blanksFollowed: 0, prices: byWords, ...changes });

test("prices on words or on tiles can each prove a bound", () => {
  expect(flawIn({})).toBeNull();
  expect(flawIn({ prices: { tiles: { b: 6000 }, words: {} } })).toBeNull();
});

test.each([
  ["a bound below the prices' sum", { bound: 5 }, "add up to 6"],
  ["a price one thousandth too low", { prices: { tiles: { b: 5999 }, words: {} } }, "earns more"],
  ["a price that is not whole", { prices: { tiles: { b: 6000.5 }, words: {} } }, "not allowed"],
  [
    "a price too large to add exactly",
    { bound: 2 ** 50, prices: { tiles: { b: 2 ** 53 }, words: {} } },
    "not allowed",
  ],
  [
    "a negative price",
    { bound: 0, prices: { tiles: { b: 6000 }, words: { zz: -6000 } } },
    "not allowed",
  ],
  ["more blanks than the bag has", { blanksFollowed: 1 }, "cannot follow"],
])("%s is a flaw", (_, changes, flaw) => {
  expect(flawIn(changes)).toContain(flaw);
});

test("both sides of a split must hold, and only the absent side may ignore the word", () => {
  const withoutAb = { tiles: {}, words: { ba: 3000 } };
  expect(flawIn({ cases: { word: "ab", present: byWords, absent: withoutAb } })).toBeNull();
  const cases = { word: "ab", present: withoutAb, absent: withoutAb };
  expect(flawIn({ bound: 3, cases })).toContain("earns more");
});

test("a word may have a negative price only where it is assumed present", () => {
  const bonus = { tiles: { b: 7000 }, words: { ab: -1000 } };
  expect(flawIn({ cases: { word: "ab", present: bonus, absent: byWords } })).toBeNull();
  expect(flawIn({ cases: { word: "ba", present: bonus, absent: byWords } })).toContain(
    "not allowed",
  );
});
