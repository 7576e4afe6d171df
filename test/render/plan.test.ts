import { expect, test } from "vitest";
import { isWithin } from "../../pipeline/artifacts/page-limit.ts";
import { planPages } from "../../pipeline/render/plan.ts";
import { puzzlesOf } from "../../pipeline/rules/places.ts";

function pool(letters: string, scores: number[]) {
  return { letters, scores, wordCounts: scores, pangramCount: 1, perfectCount: 0 };
}

const POOLS = [pool("abcdefg", [50, 30, 30, 9, 9, 9, 9]), pool("abcdefh", [30, 40, 8, 8, 8, 8, 8])];

test.each([
  [0, [], 0],
  [1, ["abcdefg a"], 1],
  [3, ["abcdefg a", "abcdefg b", "abcdefh b"], 2],
  [4, ["abcdefg a", "abcdefg b", "abcdefg c", "abcdefh b"], 2],
])("the top %i puzzles get pages, ties going by letters and then center", (top, kept, pools) => {
  const plan = planPages(POOLS, top);
  const within = POOLS.flatMap(puzzlesOf).filter((puzzle) => isWithin(plan.limit, puzzle));
  expect(within.map(({ letters, center }) => `${letters} ${center}`)).toEqual(kept);
  expect(plan).toMatchObject({ puzzles: top, capped: false });
  expect(plan.pools).toHaveLength(pools);
});

test.each([undefined, "all", 14, 99] as const)(
  "asking for %s renders a small list whole",
  (top) => {
    expect(planPages(POOLS, top)).toEqual({
      limit: "all",
      puzzles: 14,
      pools: ["abcdefg", "abcdefh"],
      capped: false,
    });
  },
);

test("a site stays within 100,000 pages by itself, unless it is asked for more", () => {
  const many = Array.from({ length: 13_000 }, (_, index) =>
    pool(String(index).padStart(7, "0"), Array(7).fill(index)),
  );
  const { puzzles, pools, capped } = planPages(many, undefined);
  expect(capped).toBe(true);
  expect(puzzles + pools.length).toBeGreaterThan(99_900);
  expect(puzzles + pools.length).toBeLessThan(100_000);
  expect(planPages(many, "all")).toMatchObject({
    puzzles: 91_000,
    pools: { length: 13_000 },
    capped: false,
  });
});
