// Small games, where trying every row gives the true optimum.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ownProof } from "../../../pipeline/records/own-words.ts";
import { slowBagTiles, slowOptimum, slowRowScore, slowRowTiles } from "../../reference/tiles.ts";
import { findFlaw } from "../find-flaw.ts";
import { smallGames, subtourGames } from "../small-games.ts";
import { solveHere } from "./in-process.ts";

const games = [...fc.sample(smallGames, 250), ...fc.sample(subtourGames, 100)];
const solved = [];
for (const [at, game] of games.entries()) {
  // Left to itself, the solver would list the rows of any game this small.
  const listingSteps = at % 4 === 0 ? undefined : 0;
  solved.push({ game, optimum: slowOptimum(game), ...(await solveHere(game, { listingSteps })) });
}
const split = solved.filter(({ certificate }) => certificate.cases.length > 4).slice(0, 40);

test("the games have blanks, and their proofs have splits, listings and cuts for subtours", () => {
  const count = (isSo) => solved.filter(isSo).length;
  const withCase = (isSo) => count(({ certificate }) => certificate.cases.some(isSo));
  expect(count(({ game }) => game.bag.blanks > 2)).toBeGreaterThan(5);
  expect(count(({ game, optimum }) => game.bag.blanks > 0 && optimum > 0)).toBeGreaterThan(100);
  expect(withCase(({ split }) => split)).toBeGreaterThan(80);
  expect(withCase(({ listed }) => listed)).toBeGreaterThan(80);
  expect(withCase(({ cuts }) => cuts)).toBeGreaterThan(30);
});

test("the row and the bound both equal the optimum, and the checker agrees", () => {
  for (const { game, optimum, row, certificate } of solved) {
    const name = JSON.stringify(game);
    expect([slowRowScore(game, row), certificate.bound], name).toEqual([optimum, optimum]);
    if (optimum > 0) expect(slowRowTiles(row), name).toBe(slowBagTiles(game));
    expect(findFlaw(game, certificate), name).toBeNull();
  }
});

test("no certificate passes for one less than the optimum, even with every leaf listed", () => {
  for (const { game, optimum, certificate } of solved.filter(({ optimum }) => optimum > 0)) {
    const cases = certificate.cases.map((one) => ({
      prices: certificate.prices,
      ...one,
      listed: true,
    }));
    const lower = { ...certificate, bound: optimum - 1 };
    expect(findFlaw(game, lower), JSON.stringify(game)).not.toBeNull();
    expect(findFlaw(game, { ...lower, cases }), JSON.stringify(game)).not.toBeNull();
  }
});

test("a blank that is not followed leaves a bound that is true", async () => {
  const withBlanks = solved.filter(({ game }) => game.bag.blanks > 0).slice(0, 50);
  for (const { game, optimum } of withBlanks) {
    const { certificate } = await solveHere(game, {
      blanksFollowed: game.bag.blanks - 1,
      score: optimum,
    });
    expect(certificate.bound).toBeGreaterThanOrEqual(optimum);
    expect(findFlaw(game, certificate), JSON.stringify(game)).toBeNull();
  }
});

describe("from an earlier proof", () => {
  const from = ({ prices, cases }) => ({ guess: prices, oldCases: cases, listingSteps: 0 });

  test("one that was stopped has a true bound, and the next run finishes it", async () => {
    let looser = 0;
    for (const { game, optimum } of split) {
      let cases = 0;
      const stopped = await solveHere(game, {
        score: optimum,
        listingSteps: 0,
        goesOn: () => cases++ < 2,
      });
      if (stopped.certificate.bound > optimum) looser++;
      expect(findFlaw(game, stopped.certificate)).toBeNull();
      const { certificate } = await solveHere(game, {
        ...from(stopped.certificate),
        score: optimum,
        trustsOld: true,
      });
      expect([certificate.bound, findFlaw(game, certificate)]).toEqual([optimum, null]);
    }
    expect(looser).toBeGreaterThan(10);
  });

  test("one that is finished and trusted needs only its first prices", async () => {
    for (const { game, score, certificate } of split) {
      const again = await solveHere(game, { ...from(certificate), score, trustsOld: true });
      if (certificate.cases.every(({ prices }) => prices)) expect(again.tasks).toHaveLength(1);
      expect([again.certificate.bound, findFlaw(game, again.certificate)]).toEqual([score, null]);
    }
  });

  test("after words come and go, the new optimum is found and proved", async () => {
    for (const [at, { game, certificate }] of split.entries()) {
      const added = ["ab", "cab", "dad", "bca", "acdc"][at % 5];
      const others = game.words.filter((word) => at % 2 || word !== certificate.cases[0].split);
      const edited = { ...game, words: [...new Set([...others, added])].sort() };
      const next = await solveHere(edited, from(ownProof(edited, certificate)));
      const optimum = slowOptimum(edited);
      expect([next.score, next.certificate.bound]).toEqual([optimum, optimum]);
      expect(findFlaw(edited, next.certificate)).toBeNull();
    }
  });
});

test("a limit on splits is kept, and each split can only lower the bound", async () => {
  for (const { game, optimum } of split.slice(0, 15)) {
    let before = Infinity;
    for (const splits of [0, 1, 3]) {
      const { certificate } = await solveHere(game, { score: optimum, splits, listingSteps: 0 });
      expect(certificate.cases.filter((one) => one.split).length).toBeLessThanOrEqual(splits);
      expect(certificate.bound).toBeLessThanOrEqual(before);
      expect(findFlaw(game, certificate)).toBeNull();
      before = certificate.bound;
    }
  }
});
