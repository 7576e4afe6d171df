// The solver and the checker each make states only as walks need them. The reference makes them
// all.
import fc from "fast-check";
import loadHighs from "highs";
import { describe, expect, test } from "vitest";
import { Checker, totalOf } from "../../pipeline/tiles/check/check.ts";
import { lettersOf } from "../../pipeline/tiles/check/states.ts";
import { decodeRow, playableTiles } from "../../pipeline/tiles/graph/tile-set.ts";
import { CaseSolver } from "../../pipeline/tiles/solve/case-solver.ts";
import { slowBestWalks } from "../reference/tiles.ts";
import { gameOf, scarceGames, smallGames, subtourGames } from "./small-games.ts";

const highs = await loadHighs();
const points = (most) => fc.integer({ min: 0, max: most }).map((n) => 1000 * n);

const samples = fc
  .sample(
    fc.oneof(smallGames, subtourGames, scarceGames, scarceGames).chain((game) =>
      fc.record({
        game: fc.constant(game),
        tiles: fc.record(Object.fromEntries([..."abcdz?"].map((tile) => [tile, points(30)]))),
        words: fc.dictionary(fc.constantFrom("ab", ...game.words), points(20), { maxKeys: 6 }),
      }),
    ),
    { numRuns: 900, unbiased: true },
  )
  .map(({ game, tiles, words }) => {
    const listed = Object.entries(words).filter(([word]) => word[1] && game.words.includes(word));
    const prices = { tiles, words: Object.fromEntries(listed) };
    return { game, prices, walks: slowBestWalks(game, { ...prices, cuts: [] }) };
  });
const valid = samples.filter(({ walks }) => walks !== null);

function allowedStates({ size, parent, tile, allowed }, write) {
  const texts = [""];
  for (let state = 1; state < size; state++) texts.push(texts[parent[state]] + write(tile[state]));
  return texts.filter((_, state) => allowed[state]).sort();
}

/** Each gives the states that are still allowed at the first prices, for rows that reach the goal. */
const PRUNERS = {
  checker(game, prices, goal) {
    const first = { bound: goal - 1, blanksFollowed: game.bag.blanks, lostWords: [], prices };
    const [{ states }] = new Checker(game, { ...first, cases: [{}] }).start();
    const written = lettersOf(game).flatMap((letter) => [letter, letter.toUpperCase()]);
    return allowedStates(states, (tile) => written[tile]);
  },
  solver(game, guess, goal) {
    const solver = new CaseSolver(highs, game, game.bag.blanks);
    const { inheritance } = solver.work({ goal, guess, keepsGuess: true });
    solver.dispose();
    return allowedStates(inheritance.graph, (tile) => decodeRow([tile], playableTiles(game)));
  },
};

test("the games have up to three blanks, and words that their bags cannot supply", () => {
  const lacks = ({ words, bag }) =>
    words.some((word) =>
      [...word].some((letter) => word.split(letter).length - 1 > (bag.tiles[letter]?.count ?? 0)),
    );
  expect(valid.length).toBeGreaterThan(400);
  expect(valid.filter(({ game }) => game.bag.blanks === 3).length).toBeGreaterThan(40);
  expect(valid.filter(({ game }) => game.bag.blanks > 0 && lacks(game)).length).toBeGreaterThan(
    200,
  );
});

describe.each(Object.entries(PRUNERS))("the %s", (_, pruned) => {
  test("prunes to the same states as it would from the whole graph", () => {
    for (const { game, prices, walks } of valid) {
      const total = totalOf(game, game.bag.blanks, prices, []);
      const levels = [...new Set(walks.values())].sort((a, b) => b - a);
      for (const least of levels.filter((_, at) => at < 3 || at % 5 === 0)) {
        const expected = [...walks].filter(([, best]) => best >= least).map(([text]) => text);
        expect(
          pruned(game, prices, (total + least) / 1000).join(),
          JSON.stringify({ game, prices, least }),
        ).toBe(expected.sort().join());
      }
    }
  });

  test("sees that a blank in a state can save a scarce tile for later", () => {
    // A walk can gain nothing after the one real Z, but 5 points after a blank for it.
    const game = { ...gameOf(["zz"], [..."z?"], [0, 0, 0, 0, 10]), alphabet: "z" };
    const prices = { tiles: { z: 5000, "?": 15_000 }, words: {} };
    expect(pruned(game, prices, 10)).toEqual(["Z", "Zz", "z", "zZ"]);
  });
});

test("the checker refuses the first prices whenever a walk gains on the whole graph", () => {
  const failing = samples.filter(({ walks }) => walks === null);
  for (const { game, prices } of failing) {
    // With so high a bound, only the search for a walk that gains makes states with blanks.
    expect(() => PRUNERS.checker(game, prices, 1e6), JSON.stringify({ game, prices })).toThrow(
      "earns more",
    );
  }
  expect(failing.length).toBeGreaterThan(100);
});
