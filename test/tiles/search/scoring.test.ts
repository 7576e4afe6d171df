import fc from "fast-check";
import { expect, test } from "vitest";
import { scoreIn } from "../../../pipeline/rules/tile-game.ts";
import { Automaton } from "../../../pipeline/tiles/graph/automaton.ts";
import { decodeRow, encodeRow, tileSetOf } from "../../../pipeline/tiles/graph/tile-set.ts";
import { buildTrie } from "../../../pipeline/tiles/graph/trie.ts";
import { applySwap, swapAt } from "../../../pipeline/tiles/search/anneal/swap.ts";
import { SwapEstimator } from "../../../pipeline/tiles/search/anneal/swap-estimator.ts";
import { slowRowScore } from "../../reference/tiles.ts";
import { smallGamesWithRows } from "../small-games.ts";

function open(game, row) {
  const set = tileSetOf(game);
  const automaton = new Automaton(buildTrie(game.words, set), set);
  return { set, automaton, tiles: Uint8Array.from(encodeRow(row, set)) };
}

test("the rules and the automaton score a row as the reference does", () => {
  const property = fc.property(smallGamesWithRows, ({ game, row }) => {
    const { automaton, tiles } = open(game, row);
    expect(scoreIn(game, row).score).toBe(slowRowScore(game, row));
    expect(automaton.score(tiles)).toBe(slowRowScore(game, row));
  });
  fc.assert(property, { numRuns: 1000 });
});

test("a swap's estimated gain is the change in the points of every appearance", () => {
  const places = fc.array(fc.nat(), { minLength: 4, maxLength: 4 });
  const property = fc.property(smallGamesWithRows, places, ({ game, row }, numbers) => {
    const pointsOf = (text) =>
      [...text].reduce((sum, t) => sum + (game.bag.tiles[t]?.points ?? 0), 0);
    const everyAppearance = (text) =>
      game.words
        .filter((word) => word.length > 1)
        .flatMap((word) => [...text].map((_, at) => [word, text.slice(at, at + word.length)]))
        .reduce((sum, [word, part]) => sum + (part.toLowerCase() === word ? pointsOf(part) : 0), 0);
    const { set, automaton, tiles } = open(game, row);
    const [swapped, estimator] = [tiles.slice(), new SwapEstimator(automaton)];
    const swap = swapAt(...numbers.map((number) => number % (row.length + 1)));
    applySwap(swap, tiles, swapped);
    estimator.load(tiles);
    expect(estimator.gainOf(swap)).toBe(
      everyAppearance(decodeRow(swapped, set)) - everyAppearance(row),
    );
  });
  fc.assert(property, { numRuns: 1000 });
});

test("a list too large for the automaton's table is scored all the same", () => {
  const digits = (number) => [...number.toString(10)].map((digit) => "abcdefghij"[digit]).join("");
  const words = Array.from({ length: 120_000 }, (_, n) => digits(1e10 + n * 499_979)).sort();
  const tiles = Object.fromEntries(
    [..."abcdefghij"].map((l, points) => [l, { count: 40, points }]),
  );
  const game = { words, alphabet: "abcdefghij", bag: { tiles, blanks: 0 } };
  const row = words[119_999] + words[60_000].slice(0, 10) + words[7];
  const { automaton, tiles: laid } = open(game, row);
  expect(automaton.trie.size).toBeGreaterThan(2 ** 19);
  expect(automaton.score(laid)).toBe(slowRowScore(game, row));
});
