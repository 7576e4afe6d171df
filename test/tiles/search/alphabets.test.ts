import { expect, test } from "vitest";
import { bagSize, SCRABBLE_BAG } from "../../../pipeline/rules/bag.ts";
import { isLegalRow } from "../../../pipeline/rules/tile-game.ts";
import { parseAlphabet } from "../../../pipeline/rules/typed-alphabet.ts";
import { runBatches, searchOrGreedy } from "../../../pipeline/tiles/search/methods.ts";

const ALPHABET = parseAlphabet("а-яα-ωёіїє");

const oneEach = (letters) =>
  Object.fromEntries([...letters].map((letter) => [letter, { count: 1, points: 1 }]));

test("the search uses each of 60 letters", () => {
  // Each letter follows the one before it, so only the alphabet itself holds all 59 words.
  const words = [...ALPHABET.slice(1)].map((letter, at) => ALPHABET[at] + letter);
  const game = { words, alphabet: ALPHABET, bag: { tiles: oneEach(ALPHABET), blanks: 0 } };
  expect(ALPHABET).toHaveLength(60);
  expect(runBatches(game, { seed: 1, steps: 20_000 }).row).toBe(ALPHABET);
});

test("60 letters that the English bag lacks are played by its blanks", () => {
  const word = ALPHABET.slice(-2);
  const game = { words: [word], alphabet: ALPHABET, bag: SCRABBLE_BAG };
  const { row } = runBatches(game, { seed: 1, steps: 2000 });
  expect([isLegalRow(game, row), row.length]).toEqual([true, bagSize(SCRABBLE_BAG)]);
});

test("in Turkish, a blank can be either I", () => {
  const game = { words: ["kir", "kır"], alphabet: "ikrı", bag: { tiles: {}, blanks: 2 } };
  for (const letter of "kr") game.bag.tiles[letter] = { count: 2, points: 1 };
  expect(runBatches(game, { seed: 1, steps: 2000 }).row).toMatch(/^(kIrkİr|kİrkIr)$/);
});

test("a search of no steps gives the greedy row", () => {
  const game = { words: ["ab"], alphabet: "ab", bag: { tiles: oneEach("ab"), blanks: 0 } };
  expect(searchOrGreedy(game, { seed: 1, steps: 0 })).toMatchObject({ row: "ab", score: 2 });
});
