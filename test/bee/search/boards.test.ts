import fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { Boards } from "../../../pipeline/bee/search/boards.ts";
import { asCsv, CSV_HEADINGS, cellsOf } from "../../../pipeline/bee/search/csv.ts";
import {
  COLUMN_NAMES,
  DEFAULT_VIEW,
  readView,
  viewQuery,
} from "../../../pipeline/bee/search/view.ts";
import { ENGLISH } from "../../../pipeline/rules/alphabet.ts";
import { BEE, WHEEL } from "../../../pipeline/rules/bee.ts";
import { InputError } from "../../../pipeline/rules/input-error.ts";
import { countScores } from "../../../pipeline/rules/places.ts";
import { slowView } from "../../reference/leaderboard.ts";
import { sentenceOf } from "../../support/mistakes.ts";

const ALPHABET = "abcdefghä";
const letter = fc.constantFrom(...ALPHABET);
const text = (minLength: number, maxLength: number) =>
  fc.string({ unit: letter, minLength, maxLength });
const pangram = fc
  .tuple(fc.shuffledSubarray([...ALPHABET], { minLength: 7, maxLength: 7 }), fc.nat(2))
  .map(([letters, repeats]) => letters.join("") + letters[0].repeat(repeats));
const lists = fc
  .uniqueArray(fc.oneof(text(3, 5), text(4, 6), pangram), { maxLength: 50, size: "max" })
  .map((words) => ({ words: words.toSorted(), common: words.filter((_, i) => i % 3).sort() }));

/** Mostly the default, or few views would match anything. */
const sometimes = <T>(value: fc.Arbitrary<T>, usual: T) =>
  fc.oneof({ weight: 6, arbitrary: fc.constant(usual) }, { weight: 1, arbitrary: value });
const limit = (max: number) => sometimes(fc.nat(max).map(String), "");
const flag = sometimes(fc.constant(true), false);
const viewsOf = (words: string[]) =>
  fc.record({
    letters: sometimes(text(1, 3), ""),
    without: sometimes(text(1, 2), ""),
    apart: sometimes(text(1, 3), ""),
    center: sometimes(letter, ""),
    word: sometimes(fc.constantFrom("abba", ...words), ""),
    minScore: limit(50),
    maxScore: limit(80),
    minWords: limit(6),
    maxWords: limit(12),
    minPangrams: limit(2),
    maxPangrams: limit(2),
    perfect: flag,
    bingo: flag,
    genius: flag,
    all: fc.boolean(),
    common: fc.boolean(),
    pools: fc.boolean(),
    sort: fc.constantFrom(...COLUMN_NAMES),
    order: fc.constantFrom("asc", "desc"),
    page: fc.integer({ min: 1, max: 3 }),
  });

function linesOrNone(boards: Boards, view) {
  try {
    return boards.lines(view);
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

test("any view of any list equals the slow leaderboard's, and only an empty one is refused", () => {
  let withLines = 0;
  const cases = lists.chain((list) =>
    fc.tuple(fc.constant(list), fc.array(viewsOf(list.words), { minLength: 8, maxLength: 8 })),
  );
  fc.assert(
    fc.property(cases, fc.constantFrom("", "ä", "b"), ([list, views], exclude) => {
      const boards = new Boards(list, { alphabet: ALPHABET, exclude, rules: BEE });
      for (const view of views) {
        const expected = slowView(list, exclude, view);
        expect(linesOrNone(boards, view)).toEqual(expected);
        const { all, common, pools } = view;
        const unsearched = slowView(list, exclude, { ...DEFAULT_VIEW, all, common, pools });
        expect(boards.page(view).scores).toEqual({
          matches: countScores(expected.map(({ score }) => score)),
          all: countScores(unsearched.map(({ score }) => score)),
        });
        if (expected.length > 0) withLines++;
      }
    }),
  );
  expect(withLines).toBeGreaterThan(200);
});

describe("on a small list", () => {
  const pangrams = [..."hijklmnop"].map((last) => `abcdef${last}`);
  const list = { words: [...pangrams, "dead", "faced", "seed"].sort(), common: ["dead"] };
  const boards = new Boards(list, { alphabet: ENGLISH, exclude: "s", rules: BEE });
  const page = (changes) => boards.page({ ...DEFAULT_VIEW, ...changes });
  const refusal = (changes) => sentenceOf(() => boards.lines({ ...DEFAULT_VIEW, ...changes }));

  test("a page past the last shows the last", () => {
    expect(page({ page: 9 })).toMatchObject({ page: 3, pageCount: 3, matches: 63, total: 63 });
    expect([1, 2, 3].flatMap((number) => page({ page: number }).lines)).toEqual(
      boards.lines(DEFAULT_VIEW),
    );
  });

  test("letters and numbers are read as people type them", () => {
    expect(page({ letters: " H, a ", maxScore: "1,000" }).matches).toBe(7);
  });

  test("a marked center among the letters is the center", () => {
    expect(page({ letters: "[H] a" }).lines).toMatchObject([{ letters: "abcdefh", center: "h" }]);
  });

  test("on a wheel, a letter that is asked for twice must be there twice", () => {
    const words = ["catalogue", "education"];
    const wheels = new Boards(
      { words, common: [] },
      { alphabet: ENGLISH, exclude: "", rules: WHEEL },
    );
    const matches = (letters) => wheels.page({ ...DEFAULT_VIEW, letters }).matches;
    expect(["a", "aa", "aaa"].map(matches)).toEqual([8 + 9, 8, 0]);
  });

  test("accents are taken off a search only if they were taken off the list", () => {
    const folded = new Boards(list, {
      alphabet: ENGLISH,
      exclude: "s",
      rules: BEE,
      foldAccents: true,
    });
    expect(folded.page({ ...DEFAULT_VIEW, word: "FAÇÉD" }).matches).toBe(9 * 5);
    expect(refusal({ word: "FAÇÉD" })).toContain('"ç" is not a letter');
  });

  test.each([
    [{ letters: "a1" }, /"1" is not a letter/],
    [{ letters: "abcdefgh" }, /seven letters, and this asks for 8/],
    [{ letters: "a", without: "a" }, /A is both/],
    [{ word: "seed" }, /Standard pools have no S/],
    [{ center: "ab" }, /one center/],
    [{ word: "fad" }, /four letters/],
    [{ word: "abcdefgh" }, /more than seven/],
    [{ word: "cafe" }, /not in this word list/],
    [{ word: "faced", common: true }, /not a common one/],
    [{ word: "dead", center: "b" }, /has no B/],
    [{ minScore: "ten" }, /"ten" is not a whole number/],
    [{ minScore: "2,000", maxScore: "100" }, /limits on score are crossed: from 2,000 up to 100/],
    [{ minWords: "3", maxWords: "2" }, /limits on words are crossed/],
    [{ minPangrams: "1", maxPangrams: "0" }, /limits on pangrams are crossed/],
    [{ word: "faced", apart: "ea" }, /A, E, and also for pools that lack one/],
  ])("%j is explained", (changes, explanation) => {
    expect(refusal(changes)).toMatch(explanation);
    expect(page(changes)).toMatchObject({ lines: [], mistake: { code: expect.any(String) } });
  });

  test.each(["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", '=1\n"two", lines'])(
    "a list named %j is no formula in the CSV",
    (name) => {
      const csv = asCsv([
        CSV_HEADINGS,
        ...page({}).lines.map((line) => cellsOf(line, name, false)),
      ]);
      const { data } = Papa.parse(csv, { header: true, skipEmptyLines: true, newline: "\r\n" });
      expect(data).toHaveLength(25);
      expect(data[0]).toMatchObject({ letters: "abcdefh", score: "20", list: `'${name}` });
    },
  );
});

describe("a view in an address", () => {
  test("reads back the same, whatever was typed", () => {
    fc.assert(
      fc.property(viewsOf([]), fc.string(), (base, letters) => {
        const view = { ...base, letters };
        expect(readView(new URLSearchParams(viewQuery(view)))).toEqual(view);
      }),
    );
  });

  test("is empty for the default view, to which nonsense falls back", () => {
    const view = readView(new URLSearchParams("sort=constructor&order=up&page=-1.5&all=no&x=1"));
    expect(viewQuery(view)).toBe("");
  });
});
