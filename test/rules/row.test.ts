import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ENGLISH } from "../../pipeline/rules/alphabet.ts";
import { bagSize, missingLetters, SCRABBLE_BAG } from "../../pipeline/rules/bag.ts";
import { isLegalRow, scoreIn } from "../../pipeline/rules/tile-game.ts";
import { parseRow } from "../../pipeline/rules/typed-row.ts";
import { PUBLISHED_ROWS } from "../../pipeline/tiles/published-rows.ts";
import { slowRowScore } from "../reference/tiles.ts";
import { findEnableFolder, readEnable } from "../support/parts.ts";
import { smallGamesWithRows } from "../tiles/small-games.ts";

const gameOf = (words, alphabet = ENGLISH) => ({
  words: words.toSorted(),
  alphabet,
  bag: SCRABBLE_BAG,
});
const game = gameOf(["a", "at", "ax", "cat", "tax"]);
const folder = findEnableFolder();

describe.skipIf(!folder)("on ENABLE", () => {
  const enable = gameOf(folder ? readEnable(folder) : []);
  const BALL =
    "CARBOXYMETHYLCELLULOSEHAND_RAFTSMANS_IPWIREDRAWERDINITROBENZENEPETTIFOGGINGJUDOKAEQUATEVIVAAIOESOOIU";

  test.each([
    ["cabinet", 55],
    ["Cabinet", 46],
    ["taXitax", 27],
  ])("%s scores %i", (row, score) => {
    expect(scoreIn(enable, row).score).toBe(score);
  });

  test("Lessard's row scores 1,505 and Ball's 926, and each uses every tile", () => {
    expect(
      PUBLISHED_ROWS.map(({ author, row }) => ({ author, ...scoreIn(enable, row) })),
    ).toMatchObject([
      { author: "Laurent Lessard", score: 1505, unused: "" },
      { author: "Allen Ball", score: 926, unused: "" },
    ]);
  });

  test("Ball's row scores the 912 that he gives, but for KAE, AA, OES and ES", () => {
    const { words } = scoreIn(enable, parseRow(BALL, enable, "CH"));
    const listed = words.filter(({ word }) => !["kae", "aa", "oes", "es"].includes(word));
    expect(listed.reduce((sum, { points }) => sum + points, 0)).toBe(912);
  });

  test("the best letters for Ball's blanks are the ones that he chose", () => {
    expect(parseRow(BALL, enable)).toBe(PUBLISHED_ROWS[1].row);
  });
});

test("the Scrabble bag has 100 tiles", () => {
  expect(bagSize(SCRABBLE_BAG)).toBe(100);
});

test("a word counts once, at its better appearance, and one letter is no word", () => {
  expect(scoreIn(game, "taXtax").words).toEqual([
    { word: "tax", points: 10, start: 3 },
    { word: "ax", points: 9, start: 4 },
  ]);
});

test.each([
  ["CAT", undefined, "cat"],
  ["c a t", undefined, "cat"],
  ["Cat", undefined, "Cat"],
  ["_A?", "c,T", "CaT"],
  ["?ax", undefined, "Tax"],
])("%j with blanks %j is the row %s", (typed, blanks, row) => {
  expect(parseRow(typed, game, blanks)).toBe(row);
});

test.each([
  ["JAZZ", undefined, "2 Z tiles, and the bag has 1"],
  ["CATs", undefined, "3 blanks, and the bag has 2"],
  ["c4t", undefined, '"4" is not a tile'],
  ["C_T", "ab", "1 unnamed blank"],
  ["C_T", "é", 'cannot stand for "é"'],
])("%j with blanks %j is refused: %s", (typed, blanks, message) => {
  expect(() => parseRow(typed, game, blanks)).toThrow(message);
});

test("two unnamed blanks get the letters that score most", () => {
  const property = fc.property(smallGamesWithRows, ({ game, row }) => {
    fc.pre(game.bag.blanks <= 2 && /[a-z]/.test(row));
    const typed = row.replace(/[A-Z]/g, "?");
    const choices = [..."ABCD"].flatMap((a) =>
      [..."ABCD"].map((b) => typed.replace("?", a).replace("?", b)),
    );
    const best = Math.max(...choices.map((choice) => slowRowScore(game, choice)));
    expect(slowRowScore(game, parseRow(typed, game))).toBe(best);
  });
  fc.assert(property, { numRuns: 300 });
});

test("a letter that the bag lacks, such as ß, can be played only by a blank", () => {
  const german = gameOf(["maß"], `${ENGLISH}ßä`);
  expect(missingLetters(german.bag, german.alphabet)).toBe("ßä");
  expect(() => parseRow("MAß", german)).toThrow("1 ß tile, and the bag has none");
  expect(scoreIn(german, parseRow("MA_", german))).toMatchObject({ row: "maẞ", score: 4 });
  expect([isLegalRow(german, "maẞ"), isLegalRow(game, "maẞ")]).toEqual([true, false]);
});
