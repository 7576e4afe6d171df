import { expect, test } from "vitest";
import { verdict } from "../../pipeline/rules/optimal.ts";

test.each([
  [1500, 1500, [], "proven optimal"],
  [1499, 1500, [1499], "the best known to us; no row can beat 1,500"],
  [0, null, [], "the best known to us"],
  [10, null, [11], "the best that our search has found"],
])("%i points, with the bound %s and other rows %j, is %s", (score, bound, others, words) => {
  expect(verdict(score, bound, others)).toBe(words);
});
