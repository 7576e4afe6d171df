import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ENGLISH } from "../../pipeline/rules/alphabet.ts";
import {
  bagSize,
  missingLetters,
  nameOfBag,
  parseBagName,
  SCRABBLE_BAG,
} from "../../pipeline/rules/bag.ts";
import { isLegalRow, scoreIn } from "../../pipeline/rules/tile-game.ts";
import { parseRow } from "../../pipeline/rules/typed-row.ts";
import { PUBLISHED_ROWS } from "../../pipeline/tiles/published-rows.ts";
import { slowRowScore } from "../reference/tiles.ts";
import { sentenceOf } from "../support/mistakes.ts";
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

test.each([
  ["english", 100, 2, 26, 187],
  ["french", 102, 2, 26, 197],
  ["german", 102, 2, 29, 202],
  ["italian", 120, 2, 21, 293],
  ["dutch", 102, 2, 26, 230],
  ["polish", 100, 2, 32, 190],
  ["super", 200, 4, 26, 381],
])("the %s bag has %i tiles, %i blanks and %i letters, worth %i points", (name, ...figures) => {
  const bag = parseBagName(name);
  const tiles = Object.values(bag.tiles);
  const points = tiles.reduce((sum, { count, points }) => sum + count * points, 0);
  expect([bagSize(bag), bag.blanks, tiles.length, points]).toEqual(figures);
  expect(nameOfBag(bag)).toBe(name);
});

test("a name that no bag has is refused", () => {
  expect(() => parseBagName("constructor")).toThrow("Choose one of english, french");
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
  expect(sentenceOf(() => parseRow(typed, game, blanks))).toMatch(message);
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

test("with more unnamed blanks, no other letter for any one of them scores more", () => {
  const property = fc.property(smallGamesWithRows, ({ game, row }) => {
    fc.pre(/[a-z]/.test(row));
    const chosen = [...parseRow(row.replace(/[A-Z]/g, "?"), game)];
    const others = chosen.flatMap((tile, at) =>
      /[A-Z]/.test(tile) ? [..."ABCD"].map((letter) => chosen.with(at, letter).join("")) : [],
    );
    const scores = others.map((other) => slowRowScore(game, other));
    expect(Math.max(0, ...scores)).toBeLessThanOrEqual(slowRowScore(game, chosen.join("")));
  });
  fc.assert(property, { numRuns: 300 });
});

test("letters are chosen for 32 unnamed blanks, and no more", () => {
  const many = { ...game, bag: { ...SCRABBLE_BAG, blanks: 40 } };
  expect(parseRow(`${"?".repeat(32)}ax`, many)).toMatch(/Tax$/);
  expect(sentenceOf(() => parseRow("?".repeat(33), many))).toMatch("up to 32");
});

test.each([
  ["KIRKİR", "kırkir", 7],
  ["kırIk", "kırIk", 9],
  ["kİr", "kİr", 2],
  ["KIR_K", "kırIk", 9],
])("in Turkish, %s is the row %s, for %i points", (typed, row, score) => {
  const tiles = Object.fromEntries(
    [..."ikrı"].map((letter) => [letter, { count: 4, points: letter === "ı" ? 2 : 1 }]),
  );
  const turkish = { ...gameOf(["kır", "kir", "kırık"], "ikrı"), bag: { tiles, blanks: 2 } };
  expect(scoreIn(turkish, parseRow(typed, turkish))).toMatchObject({ row, score });
});

test("a letter that the bag lacks, such as ß, can be played only by a blank", () => {
  const german = gameOf(["maß"], `${ENGLISH}ßä`);
  expect(missingLetters(german.bag, german.alphabet)).toBe("ßä");
  expect(sentenceOf(() => parseRow("MAß", german))).toMatch("1 ẞ tile, and the bag has none");
  expect(scoreIn(german, parseRow("MA_", german))).toMatchObject({ row: "maẞ", score: 4 });
  expect([isLegalRow(german, "maẞ"), isLegalRow(game, "maẞ")]).toEqual([true, false]);
});
