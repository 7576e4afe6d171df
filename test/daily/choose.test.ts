import { describe, expect, test } from "vitest";
import { choosePuzzles } from "../../pipeline/daily/choose.ts";
import { countLetters } from "../../pipeline/rules/alphabet.ts";

const puzzlesOf = (pools, centers, grade = 0) =>
  pools.flatMap((letters) => [...centers].map((center) => ({ letters, center, grade })));

const pools = (name, count) => Array.from({ length: count }, (_, at) => name + at);

function choose(count, puzzles, used = [], seed = 1) {
  const choices = choosePuzzles(puzzles, used, countLetters(["aaaa", "bbb", "cc", "x"]), seed);
  return Array.from({ length: count }, () => choices.next().value);
}

const centersOf = (puzzles) => puzzles.map(({ center }) => center).join("");

describe("with many puzzles to choose from", () => {
  const puzzles = puzzlesOf(pools("pool", 100), "abcx");

  test("one day at a time gives what one run gives, and another seed gives other centers", () => {
    const rows = [];
    while (rows.length < 40) rows.push(...choose(1, puzzles, rows));
    expect(rows).toEqual(choose(40, puzzles));
    expect(centersOf(choose(40, puzzles, [], 2))).not.toBe(centersOf(rows));
  });

  test("a letter that earlier rows lack catches up, but not on two days running", () => {
    const centers = centersOf(choose(10, puzzles, puzzlesOf(pools("old", 20), "bcx")));
    expect(centers).toBe("ababababab");
  });
});

test("a better size counts for more than a center's turn", () => {
  const puzzles = [...puzzlesOf(pools("big", 3), "a", 1), ...puzzlesOf(pools("good", 3), "x")];
  expect(centersOf(choose(6, puzzles))).toBe("xxxaaa");
});

test("pools come back in the order of their last use, each with another center", () => {
  const used = puzzlesOf(["q", "gone", "p", "q"], "a");
  const chosen = choose(6, puzzlesOf(["p", "q", "r"], "ax"), used);
  expect(chosen.map(({ letters }) => letters).join("")).toBe("rpqrpq");
  expect(centersOf(chosen)).toBe("xxxaaa");
});
