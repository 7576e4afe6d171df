// Small games, where trying every row gives the true optimum.
import fc from "fast-check";
import { expect, test } from "vitest";
import { playableTiles } from "../../../pipeline/tiles/graph/tile-set.ts";
import { buildTrie } from "../../../pipeline/tiles/graph/trie.ts";
import { estimatePrices } from "../../../pipeline/tiles/prices/estimate.ts";
import { fromTable } from "../../../pipeline/tiles/prices/prices.ts";
import { greedyRow } from "../../../pipeline/tiles/search/baselines/greedy.ts";
import { runBatches } from "../../../pipeline/tiles/search/methods.ts";
import { slowBagTiles, slowOptimum, slowRowScore, slowRowTiles } from "../../reference/tiles.ts";
import { smallGames } from "../small-games.ts";

const solved = fc.sample(smallGames, 300).map((game) => ({ game, optimum: slowOptimum(game) }));

function pricesOf(game) {
  const set = playableTiles(game);
  const table = estimatePrices(buildTrie(game.words, set), set, game.words.length);
  return fromTable(table, game.words, set);
}

test("the games include blanks, and words that score", () => {
  const count = (isSo) => solved.filter(isSo).length;
  expect(count(({ game }) => game.bag.blanks > 2)).toBeGreaterThan(5);
  expect(count(({ game, optimum }) => game.bag.blanks > 0 && optimum > 0)).toBeGreaterThan(100);
});

test("the search reaches the optimum with a full row, with stored prices or without", () => {
  solved.forEach(({ game, optimum }, seed) => {
    const prices = seed % 2 ? pricesOf(game) : null;
    const { row, score } = runBatches(game, { seed, steps: 20_000, prices });
    expect([score, slowRowScore(game, row)], JSON.stringify(game)).toEqual([optimum, optimum]);
    expect(slowRowTiles(row)).toBe(slowBagTiles(game));
  });
});

test("the baselines lay every tile", () => {
  for (const { game } of solved) {
    const annealed = runBatches(game, { method: "anneal", seed: 1, steps: 1 }).row;
    expect(slowRowTiles(annealed)).toBe(slowBagTiles(game));
    expect(slowRowTiles(greedyRow(game))).toBe(slowBagTiles(game));
  }
});
