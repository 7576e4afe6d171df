import { describe, expect, test } from "vitest";
import { indexPoolWords } from "../../pipeline/artifacts/pool-words.ts";
import { dailyPuzzle, localDay } from "../../pipeline/bee/daily.ts";
import { scorePuzzle } from "../../pipeline/rules/bee.ts";
import { findEnableFolder, readEnable } from "../support/parts.ts";

const enable = findEnableFolder();

const poolOf = (word) => [...new Set(word)].sort().join("");
const days = (count) => Array.from({ length: count }, (_, index) => 20_800 + index);

function choicesOf(words, { masked = [], isCommon = () => true } = {}) {
  const wordsOf = indexPoolWords(words);
  const puzzlesOf = (letters) =>
    [...letters].map((center) => ({
      letters,
      center,
      answers: scorePuzzle(wordsOf(letters), { letters, center }).words.map((answer) => ({
        ...answer,
        common: isCommon(answer.word),
        masked: masked.includes(answer.word),
      })),
    }));
  return { pools: new Set(words.map(poolOf).filter((pool) => pool.length === 7)), puzzlesOf };
}

test("the day is the one on the player's own calendar", () => {
  expect(localDay(new Date(1970, 0, 2, 0, 0))).toBe(1);
  expect(localDay(new Date(1970, 0, 2, 23, 59))).toBe(1);
  expect(localDay(new Date(1970, 0, 3, 0, 0))).toBe(2);
});

test("a tiny list, in any alphabet, takes turns among the puzzles that it has", () => {
  const choices = choicesOf(["подарки", "журналы", "человек", "учебник", "кино"]);
  expect(new Set(days(40).map((day) => dailyPuzzle(choices, day).letters)).size).toBe(3);
});

test("a list with no pangram, or only masked ones, has no puzzle of the day", () => {
  expect(dailyPuzzle(choicesOf(["tree", "rate"]), 1)).toBeNull();
  expect(dailyPuzzle(choicesOf(["granite", "tearing"], { masked: ["tearing"] }), 1)).toBeNull();
});

describe.skipIf(!enable)("on a real list", () => {
  const words = enable ? readEnable(enable).filter((w) => !/s/.test(w) && w.length < 9) : [];
  const isCommon = (word) => !word.endsWith("ed");
  const choices = choicesOf(words, { isCommon });
  const season = enable ? days(45).map((day) => dailyPuzzle(choices, day)) : [];

  test("each day's common words are of the Times's size, and no pool comes twice", () => {
    for (const puzzle of season) {
      const { wordCount, score, pangramCount } = scorePuzzle(words.filter(isCommon), puzzle);
      const size = { wordCount, score, pangramCount };
      expect(size).toSatisfy(() => wordCount >= 20 && wordCount <= 60 && pangramCount > 0);
      expect(size).toSatisfy(() => score >= 60 && score <= 300);
    }
    expect(new Set(season.map(({ letters }) => letters)).size).toBe(season.length);
  });

  test("losing a tenth of the other pools, and the order of the rest, changes no day", () => {
    const week = season.slice(0, 7);
    const isUsed = (pool) => week.some(({ letters }) => letters === pool);
    const pools = [...choices.pools]
      .filter((pool, index) => index % 10 > 0 || isUsed(pool))
      .reverse();
    expect(days(7).map((day) => dailyPuzzle({ ...choices, pools }, day))).toEqual(week);
  });

  test("adding words, one of them a new pangram, changes no day", () => {
    const edited = choicesOf([...words, "neocon", "jukebox", "vloggery"].sort(), { isCommon });
    expect(days(14).map((day) => dailyPuzzle(edited, day))).toEqual(season.slice(0, 14));
  });

  test("a pool is passed over once any of its pangrams is masked", () => {
    const masked = [words.find((word) => poolOf(word) === season[0].letters)];
    const instead = dailyPuzzle(choicesOf(words, { isCommon, masked }), days(1)[0]);
    expect(instead.letters).not.toBe(season[0].letters);
  });
});
