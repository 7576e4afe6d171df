// Small games, where trying every row gives the true optimum.
import fc from "fast-check";
import loadHighs from "highs";
import { expect, test } from "vitest";
import { findFlaw } from "../../../pipeline/tiles/check/check.ts";
import { greedyRow } from "../../../pipeline/tiles/search/baselines/greedy.ts";
import { searchRow } from "../../../pipeline/tiles/search/search.ts";
import { prove } from "../../../pipeline/tiles/solve/prove.ts";
import { slowBagTiles, slowOptimum, slowRowScore, slowRowTiles } from "../../reference/tiles.ts";
import { smallGames } from "../small-games.ts";

const highs = await loadHighs();
const solved = fc.sample(smallGames, 300).map((game) => ({
  game,
  optimum: slowOptimum(game),
  certificate: prove(highs, game, { oldPrices: null, splits: 6 }),
}));

test("the games include blanks, words that score, and split cases", () => {
  const count = (isSo) => solved.filter(isSo).length;
  expect(count(({ game }) => game.bag.blanks > 2)).toBeGreaterThan(5);
  expect(count(({ game, optimum }) => game.bag.blanks > 0 && optimum > 0)).toBeGreaterThan(100);
  expect(count(({ certificate }) => certificate.cases)).toBeGreaterThan(20);
});

test("the bound is never below the optimum, and the checker accepts it", () => {
  for (const { game, optimum, certificate } of solved) {
    expect(certificate.bound, JSON.stringify(game)).toBeGreaterThanOrEqual(optimum);
    expect(findFlaw(game, certificate), JSON.stringify(game)).toBeNull();
  }
});

test("the search reaches the optimum with a full row, with stored prices or without", () => {
  solved.forEach(({ game, optimum, certificate }, seed) => {
    const prices = seed % 2 ? certificate.prices : null;
    const { row, score } = searchRow(game, { seed, steps: 20_000, prices });
    expect([score, slowRowScore(game, row)], JSON.stringify(game)).toEqual([optimum, optimum]);
    expect(slowRowTiles(row)).toBe(slowBagTiles(game));
  });
});

test("the baselines lay every tile", () => {
  for (const { game } of solved) {
    const annealed = searchRow(game, { method: "anneal", seed: 1, steps: 1 }).row;
    expect(slowRowTiles(annealed)).toBe(slowBagTiles(game));
    expect(slowRowTiles(greedyRow(game))).toBe(slowBagTiles(game));
  }
});

test("no change to a certificate makes the checker accept a bound below the optimum", () => {
  const scoring = solved.filter(({ optimum }) => optimum > 0);
  const nudges = fc.infiniteStream(fc.constantFrom(0, 0, 1, 0.5, 1000, 3000, 20_000, -1000));
  const property = fc.property(
    fc.constantFrom(...scoring),
    nudges,
    fc.nat(2),
    (solution, stream, blanksFollowed) => {
      const { game, optimum, certificate } = solution;
      const lowered = JSON.parse(JSON.stringify(certificate), (_, value) =>
        typeof value === "number" ? value - stream.next().value : value,
      );
      expect(findFlaw(game, { ...lowered, blanksFollowed, bound: optimum - 1 })).not.toBeNull();
    },
  );
  fc.assert(property, { numRuns: 1500 });
});
