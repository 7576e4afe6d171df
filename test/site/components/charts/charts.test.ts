import fc from "fast-check";
import { expect, test } from "vitest";
import { countScores } from "../../../../pipeline/rules/places.ts";
import {
  centerWorths,
  scoreBands,
  withHistogram,
} from "../../../../site/components/charts/score-figures.ts";

const pool = (letters: string, scores: number[]) => ({ letters, scores });

test("the bands hold every puzzle once", () => {
  const lists = fc.array(fc.integer({ min: 14, max: 9000 }), { minLength: 1 });
  fc.assert(
    fc.property(lists, (scores) => {
      const bands = scoreBands(countScores(scores));
      for (const { from, to, count } of bands) {
        expect(count).toBe(scores.filter((score) => from <= score && score <= to).length);
      }
      expect(bands.reduce((sum, { count }) => sum + count, 0)).toBe(scores.length);
    }),
  );
});

test("the matches have the bands of the whole board, and their own median", () => {
  const histogramOf = (matches: number[], all: number[]) => {
    const scores = { matches: countScores(matches), all: countScores(all) };
    return withHistogram({ matches: matches.length, scores }).histogram;
  };
  const all = [1, 2, 2, 3, 5];
  const { best, matches, all: whole } = histogramOf([1, 3], all);
  expect([best, whole.median, matches.median]).toEqual([5, 2, 1]);
  expect(whole.bands.map(({ count }) => count)).toEqual([0, 1, 2, 1, 0, 1]);
  expect(matches.bands.map(({ count }) => count)).toEqual([0, 1, 0, 1, 0, 0]);
  expect(histogramOf(all, all).matches).toBeUndefined();
  expect(histogramOf([], all).matches).toBeUndefined();
});

test("a center is worth the mean of its puzzles", () => {
  const worths = centerWorths([
    pool("abcdefg", [100, 20, 20, 20, 20, 20, 14]),
    pool("abcdefh", [50, 20, 20, 20, 20, 20, 90]),
  ]);
  expect([worths[0], worths[1], worths.at(-1)]).toEqual([
    { center: "h", puzzles: 1, mean: 90 },
    { center: "a", puzzles: 2, mean: 75 },
    { center: "g", puzzles: 1, mean: 14 },
  ]);
});
