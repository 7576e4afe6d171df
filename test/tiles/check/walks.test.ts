// The checker's graph, gains, pruning and listing, against brute force at random prices.
import fc from "fast-check";
import { expect, test } from "vitest";
import { Checker } from "../../../pipeline/tiles/check/check.ts";
import { FirstGraph } from "../../../pipeline/tiles/check/first-graph.ts";
import { compact, lettersOf } from "../../../pipeline/tiles/check/states.ts";
import { gainsToGo, prune, stepGains } from "../../../pipeline/tiles/check/walks.ts";
import { slowBestWalks, slowOptimum } from "../../reference/tiles.ts";
import { findFlaw } from "../find-flaw.ts";
import { smallGames, subtourGames } from "../small-games.ts";

/** Whole points, so that many walks tie. */
const points = (least, most) => fc.integer({ min: least, max: most }).map((n) => 1000 * n);
const spellings = fc.string({ unit: fc.constantFrom(..."aabbcdA"), maxLength: 3 });

const samples = fc
  .sample(
    fc.oneof(smallGames, subtourGames).chain((game) => {
      const words = game.words.filter((word) => word.length > 1);
      const word = fc.constantFrom(...(words.length > 0 ? words : ["ab"]));
      const cut = fc.record({
        word,
        states: fc.array(spellings, { maxLength: 6, size: "max" }),
        bonus: points(1, 6),
      });
      return fc.record({
        game: fc.constant({
          ...game,
          words: words.length > 0 ? game.words : [...game.words, "ab"].sort(),
        }),
        tiles: fc.record(Object.fromEntries([..."abcdz?"].map((tile) => [tile, points(4, 26)]))),
        words: fc.dictionary(word, points(0, 20), { maxKeys: 12, size: "max" }),
        cuts: fc.array(cut, { maxLength: 2 }),
      });
    }),
    { numRuns: 240, unbiased: true },
  )
  .map(({ game, ...prices }) => ({ game, prices, walks: slowBestWalks(game, prices) }));
const valid = samples.filter(({ walks }) => walks !== null);

function spell(game, states) {
  const written = lettersOf(game).flatMap((letter) => [letter, letter.toUpperCase()]);
  const texts = [""];
  for (let state = 1; state < states.size; state++)
    texts.push(texts[states.parent[state]] + written[states.tile[state]]);
  return { written, texts };
}

/** With every word too expensive to earn anything, and no limit on what a walk may lose, every state is made. */
function wholeGraph(game) {
  const tiles = new Float64Array(2 * lettersOf(game).length).fill(1000);
  const words = new Float64Array(game.words.length).fill(1e9);
  const scope = { lostWords: [], blanksFollowed: game.bag.blanks };
  const table = { tiles, words, firstLost: words.length, cuts: [] };
  return new FirstGraph(game, scope, table).statesFor(-1e9);
}

function walksOf({ game, prices }) {
  const states = wholeGraph(game);
  const { written } = spell(game, states);
  const gain = stepGains(states, {
    tiles: Float64Array.from(written, (tile, at) => prices.tiles[at % 2 ? "?" : tile]),
    words: Float64Array.from(game.words, (word) => prices.words[word] ?? 0),
    firstLost: game.words.length,
    cuts: prices.cuts.map(({ word, states, bonus }) => ({
      word: game.words.indexOf(word),
      states: states.map((text) => Array.from(text, (tile) => written.indexOf(tile))),
      bonus,
    })),
  });
  return { states, gain, gainToGo: gainsToGo(states, gain) };
}

test("prices are valid exactly when no walk gains by brute force, and both happen often", () => {
  for (const sample of samples) {
    const checking = expect(() => walksOf(sample), JSON.stringify(sample));
    if (sample.walks) checking.not.toThrow();
    else checking.toThrow("earns more");
  }
  expect(valid.length).toBeGreaterThan(80);
  expect(samples.length - valid.length).toBeGreaterThan(40);
});

test("pruning keeps just the states whose best walk gains enough, with their parents and links", () => {
  for (const sample of valid) {
    const { states, gain, gainToGo } = walksOf(sample);
    const all = spell(sample.game, states).texts;
    for (const least of new Set([...sample.walks.values()].flatMap((best) => [best, best + 1]))) {
      const kept = prune(states, gain, gainToGo, least);
      const { texts } = spell(sample.game, kept);
      const expected = [...sample.walks].filter(([, best]) => best >= least).map(([text]) => text);
      expect(
        texts
          .filter((_, state) => kept.allowed[state])
          .sort()
          .join(),
      ).toBe(expected.sort().join());
      const links = texts.map((text) => all[states.link[all.indexOf(text)]]);
      expect(Array.from(kept.link, (link) => texts[link]).join()).toBe(links.join());
    }
  }
});

test("at any valid prices, listing proves the optimum and finds a row that beats one less", () => {
  let listed = 0;
  for (const { game, prices } of valid.slice(0, 90)) {
    const { cuts, ...plain } = prices;
    const optimum = slowOptimum(game);
    const first = { blanksFollowed: game.bag.blanks, lostWords: [], prices: plain };
    const proof = { ...first, cases: [{ prices: plain, listed: true }] };
    // With a cut, only the rows that hold its word earn the bonus.
    const withCut = {
      ...first,
      cases: [
        { split: cuts[0]?.word },
        { prices: plain, cuts: cuts.slice(0, 1), listed: true },
        proof.cases[0],
      ],
    };
    for (const certificate of cuts.length > 0 ? [proof, withCut] : [proof]) {
      const name = JSON.stringify({ game, certificate });
      expect(findFlaw(game, { ...certificate, bound: optimum }), name).toBeNull();
      expect(findFlaw(game, { ...certificate, bound: optimum - 1 }), name).toContain(
        `a row scores ${optimum},`,
      );
    }
    if (optimum > 0) listed++;
  }
  expect(listed).toBeGreaterThan(40);
});

test("listing passes over rows with a tile in no word, and those that have lost too much", () => {
  const tiles = {
    a: { count: 3, points: 1 },
    b: { count: 3, points: 1 },
    z: { count: 4, points: 1 },
  };
  const game = { words: ["ab"], alphabet: "abz", bag: { tiles, blanks: 0 } };
  const stepsFor = (tiles) => {
    const prices = { tiles, words: {} };
    const certificate = {
      bound: 2,
      blanksFollowed: 0,
      lostWords: [],
      prices,
      cases: [{ prices, listed: true }],
    };
    for (let steps = 0; ; steps++) {
      const checker = new Checker(game, certificate, steps);
      try {
        checker.checkSome(checker.start(), Infinity);
        return steps;
      } catch (error) {
        expect(error.message).toContain("too many rows");
      }
    }
  };
  // The total is 6, so 3 may be lost. After "", "ab" and "abab" come b, z and ab, and the last
  // of these, whose second repeat loses too much, leads nowhere.
  expect(stepsFor({ a: 2000 })).toBe(3 * 4);
});

test("one allowed state keeps its parents and their suffix links, which stay not allowed", () => {
  const tiles = Object.fromEntries([..."abc"].map((letter) => [letter, { count: 1, points: 1 }]));
  const game = { words: ["abc", "ca"], alphabet: "abc", bag: { tiles, blanks: 0 } };
  const states = wholeGraph(game);
  const { texts } = spell(game, states);
  const kept = compact({ ...states, allowed: Uint8Array.from(texts, (text) => +(text === "abc")) });
  expect(`${spell(game, kept).texts} ${kept.allowed}`).toBe(",a,b,c,ab,abc 0,0,0,0,0,1");
});
