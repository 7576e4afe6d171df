import fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { solveBoard } from "../../pipeline/bee/board.ts";
import { flatTables } from "../../pipeline/bee/tables.ts";
import { ENGLISH } from "../../pipeline/rules/alphabet.ts";
import { BEE, isUsable } from "../../pipeline/rules/bee.ts";
import { poolsOfPangrams, slowLeaderboard, slowWordValues } from "../reference/bee.ts";
import { findEnableFolder, readEnable } from "../support/parts.ts";
import { gamesOf } from "./random-rules.ts";

function tablesOf(list: string[], alphabet: string, exclude: string, rules = BEE) {
  const words = list.filter((word) => isUsable(word, rules));
  const common = words.filter((_, i) => i % 3 === 0);
  const masked = words.filter((_, i) => i % 7 === 0);
  const options = { alphabet, exclude, rules };
  const [standard, all] = [options, { ...options, exclude: "" }].map((one) =>
    solveBoard(words, one),
  );
  const marks = { common: new Set(common), masked: new Set(masked) };
  return { rules, common, masked, ...flatTables({ words, marks, options, standard, all }) };
}

const rowsOf = (csv: string) =>
  Papa.parse<Record<string, string>>(csv, { header: true, skipEmptyLines: true }).data;

const asText = (row: object) =>
  Object.fromEntries(Object.entries(row).map(([name, cell]) => [name, String(cell)]));

/** The rows of these pools. `standard` has the score of every standard puzzle. */
function slowPuzzleRows(
  words,
  { common, rules },
  pools: string[],
  exclude: string,
  standard: number[],
) {
  const byName = (a, b) => (a.letters + a.center < b.letters + b.center ? -1 : 1);
  const onCommon = slowLeaderboard(common, pools, rules).sort(byName);
  return slowLeaderboard(words, pools, rules)
    .sort(byName)
    .map((puzzle, i) => {
      const isStandard = ![...exclude].some((letter) => puzzle.letters.includes(letter));
      return asText({
        letters: puzzle.letters,
        center: puzzle.center,
        standard: Number(isStandard),
        score: puzzle.score,
        words: puzzle.wordCount,
        pangrams: puzzle.pangramCount,
        perfect: puzzle.perfectCount,
        bingo: Number(puzzle.bingo),
        place: isStandard ? 1 + standard.filter((score) => score > puzzle.score).length : "",
        common_score: onCommon[i].score,
        common_words: onCommon[i].wordCount,
      });
    });
}

function slowWordRows(words, pools: string[], { common, masked, rules }) {
  return slowWordValues(words, pools, rules).map(({ word, points, pangram, puzzles, total }) =>
    asText({
      word,
      points,
      pangram: Number(pangram),
      common: Number(common.includes(word)),
      masked: Number(masked.includes(word)),
      puzzles,
      total_points: total,
    }),
  );
}

test("both tables equal the reference's, on any list and under any rules", () => {
  fc.assert(
    fc.property(
      gamesOf("abcdefxyzßü"),
      fc.constantFrom("", "z", "ßx"),
      ({ rules, words }, exclude) => {
        const tables = tablesOf(words, `${ENGLISH}ßäöü`, exclude, rules);
        const pools = poolsOfPangrams(words, exclude, rules);
        const scores = slowLeaderboard(words, pools, rules).map(({ score }) => score);
        expect(rowsOf(tables["puzzles.csv"])).toEqual(
          slowPuzzleRows(words, tables, poolsOfPangrams(words, "", rules), exclude, scores),
        );
        expect(rowsOf(tables["words.csv"])).toEqual(slowWordRows(words, pools, tables));
      },
    ),
    { numRuns: 40 },
  );
});

test("a list with no usable word gives two headers", () => {
  expect(tablesOf(["at"], ENGLISH, "s")).toMatchObject({
    "puzzles.csv":
      "letters,center,standard,score,words,pangrams,perfect,bingo,place,common_score,common_words\n",
    "words.csv": "word,points,pangram,common,masked,puzzles,total_points\n",
  });
});

const enableFolder = findEnableFolder();

describe.skipIf(!enableFolder)("on ENABLE", () => {
  const words = enableFolder ? readEnable(enableFolder) : [];
  const tables = tablesOf(words, ENGLISH, "s");
  const [puzzleRows, wordRows] = [rowsOf(tables["puzzles.csv"]), rowsOf(tables["words.csv"])];
  const scores = puzzleRows.filter((row) => row.standard === "1").map((row) => Number(row.score));

  test("DEEDED earns the most, and the words earn all the standard puzzles' points", () => {
    expect(wordRows[0]).toMatchObject({ word: "deeded", total_points: "23640" });
    expect([puzzleRows.length, scores.length]).toEqual([109_193, 55_902]);
    expect(scores.reduce((sum, score) => sum + score)).toBe(27_972_532);
    expect(wordRows.reduce((sum, row) => sum + Number(row.total_points), 0)).toBe(27_972_532);
  });

  test("every 307th pool and word equals the reference's", () => {
    const pools = poolsOfPangrams(words, "").filter((_, i) => i % 307 === 0);
    expect(puzzleRows.filter((row) => pools.includes(row.letters))).toEqual(
      slowPuzzleRows(words, tables, pools, "s", scores),
    );
    const some = new Set(words.filter((_, i) => i % 307 === 0));
    expect(wordRows.filter((row) => some.has(row.word))).toEqual(
      slowWordRows([...some], poolsOfPangrams(words, "s"), tables),
    );
  });
});
