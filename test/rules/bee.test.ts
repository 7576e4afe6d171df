import { expect, test } from "vitest";
import { BEE, isPerfectPangram, scorePuzzle, WHEEL, whyRefused } from "../../pipeline/rules/bee.ts";
import { parseRules } from "../../pipeline/rules/given-rules.ts";
import { countScores, placingOf } from "../../pipeline/rules/places.ts";
import { ranksFor } from "../../pipeline/rules/ranks.ts";

const genius = (ranks) => ranks.find(({ name }) => name === "Genius").points;

test("four letters score 1, longer words their length, and a pangram 7 more", () => {
  const words = ["rat", "rate", "rrrr", "tint", "rates", "grate", "granite", "gartering"];
  expect(scorePuzzle(words, { letters: "aeginrt", center: "r" }, BEE).words).toEqual([
    { word: "rate", points: 1, pangram: false },
    { word: "rrrr", points: 1, pangram: false },
    { word: "grate", points: 5, pangram: false },
    { word: "granite", points: 14, pangram: true },
    { word: "gartering", points: 16, pangram: true },
  ]);
});

test("a perfect pangram uses each letter once", () => {
  expect(["granite", "gartering", "gartner"].filter((word) => isPerfectPangram(word, BEE))).toEqual(
    ["granite"],
  );
});

test("on a wheel, a word uses up its tiles", () => {
  const why = (word) => whyRefused(word, { letters: "aaceglotu", center: "g" }, WHEEL);
  expect(["gala", "gaga", "gal", "coat"].map(why)).toEqual([
    null,
    "used up",
    "too short",
    "no center letter",
  ]);
});

test("rules are a name, or fields of which the rest are the bee's", () => {
  expect(["Wheel", {}, { minLength: 3 }].map(parseRules)).toEqual([
    WHEEL,
    BEE,
    { ...BEE, minLength: 3 },
  ]);
});

test.for([
  [{ letters: 11 }, '"letters" is 11'],
  [{ letters: "9" }, '"letters" is "9"'],
  [{ reuse: "no" }, '"reuse"'],
  [{ minLength: 1 }, '"minLength"'],
  [{ reuse: false, minLength: 8 }, '"minLength"'],
  [{ points: { four: 1 } }, '"points"'],
  [{ points: -1 }, '"points"'],
  [{ pangramBonus: 0.5 }, '"pangramBonus"'],
  [{ ranks: { Good: 101 } }, '"ranks"'],
  [{ ranks: {} }, '"ranks"'],
  [{ size: 9 }, 'no field "size"'],
  ["hive", "Give bee, wheel"],
])("the rules %j are refused by name", ([given, cause]) => {
  expect(() => parseRules(given)).toThrow(cause);
});

test("the ranks of a 100-point puzzle are their percents", () => {
  expect(ranksFor(100, BEE).map(({ name, points }) => `${name} ${points}`)).toEqual([
    "Beginner 0",
    "Good Start 2",
    "Moving Up 5",
    "Good 8",
    "Solid 15",
    "Nice 25",
    "Great 40",
    "Amazing 50",
    "Genius 70",
    "Queen Bee 100",
  ]);
});

test("halves round as in the published puzzles: Genius is 59 of 85, and 53 of 75", () => {
  expect([genius(ranksFor(85, BEE)), genius(ranksFor(75, BEE))]).toEqual([59, 53]);
});

test("equal scores share a place, and a score that no puzzle has gets none", () => {
  const counts = countScores([20, 30, 10, 20]);
  expect([30, 20, 10].map((score) => placingOf(counts, score))).toEqual([
    { place: 1, percentile: 75, total: 4 },
    { place: 2, percentile: 25, total: 4 },
    { place: 4, percentile: 0, total: 4 },
  ]);
  expect(placingOf(counts, 15)).toBeNull();
});
