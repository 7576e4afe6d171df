import { describe, expect, test } from "vitest";
import { advise } from "../../../pipeline/bee/hints/advice.ts";
import { findCandidates } from "../../../pipeline/bee/hints/candidates.ts";
import { checkHintsPage } from "../../../pipeline/bee/hints/check-page.ts";
import { readHintsPage } from "../../../pipeline/bee/hints/hints-page.ts";
import { heaviestMatching } from "../../../pipeline/bee/hints/matching.ts";
import { describeLeft, describeRank, describeTotal } from "../../../pipeline/bee/hints/notes.ts";
import { lettersShown, nextStep } from "../../../pipeline/bee/hints/steps.ts";
import { ENGLISH } from "../../../pipeline/rules/alphabet.ts";
import { Random } from "../../../pipeline/rules/random.ts";
import { slowHeaviest, slowPlaces, writeHintsPage } from "../../reference/hints.ts";

const puzzle = { letters: "aeglmpx", center: "g" };
/** The Times's answers make 1 + 1 + 5 + 6 + 15 points. */
const TIMES = ["game", "glee", "gleam", "pelage", "megaplex"];
const PAGE = writeHintsPage("aeglmpx", "g", TIMES);
const mark = (words, common) => words.split(" ").map((word) => ({ word, common, masked: false }));
const LIST = [...mark("game gala glee gleam eagle", true), ...mark("gape galea", false)];

function adviseOn({ text = "", levels = {}, list = LIST, ...game }) {
  const pasted = readHintsPage(text, { alphabet: ENGLISH }) ?? {};
  return advise({
    ...puzzle,
    found: [],
    candidates: findCandidates(puzzle, list, new Map(Object.entries(levels))),
    page: checkHintsPage(pasted, puzzle, ENGLISH),
    ...game,
  });
}

test.for([
  [201, 365, "201 points, Amazing. 54 to Genius."],
  [0, 20, "0 points, Beginner. 1 to Moving Up."],
  [59, 85, "59 points, Genius. 26 to Queen Bee."],
  [85, 85, "85 points, Queen Bee."],
])("%i of %i is %s", ([points, total, line]) => {
  expect(describeRank({ found: { points }, total, exact: { points: true }, hasRank: true })).toBe(
    line,
  );
});

describe("with no hints page", () => {
  test("the total is each word's points by its chance, and the line says that it is a guess", () => {
    // GLEE, GALA and GLEAM at 0.99, and GALEA at 0.14, make 7.63; and 4% more is 8.
    const advice = adviseOn({ found: ["game", "gape", "megaplex"], struck: ["eagle"] });
    expect(advice).toMatchObject({
      found: { words: 3, points: 17 },
      total: 17 + 8,
      likely: ["gala", "glee", "gleam"],
      unlikely: ["galea"],
      unknownWords: ["megaplex"],
    });
    expect(describeRank(advice)).toBe("17 points of about 25, Amazing. About 1 to Genius.");
  });

  test("a pangram is left until one is found, though we know none", () => {
    for (const typedTotal of [undefined, 28]) {
      expect(adviseOn({ found: ["game"], typedTotal }).left.pangrams).toBe(1);
    }
  });

  test.for([
    [16, []],
    [17, ["gala"]],
  ])("of a total of %i, with 16 found, only words that fit are offered", ([typedTotal, likely]) => {
    const advice = adviseOn({ found: ["game", "megaplex"], typedTotal });
    expect(advice.likely).toEqual(likely);
    expect(advice.unlikely.filter(({ length }) => length > 4 || typedTotal === 16)).toEqual([]);
  });

  test("a total is ranked among the Times's own", () => {
    expect(describeTotal(adviseOn({ typedTotal: 172 }))).toContain("more than about 50%");
  });

  test.for([
    [28, 28, undefined],
    [15, 29, "Your words make 16 points, but the total is 15. Check both."],
    [280, 280, "Check that total: all the words we know make 34."],
  ])("a typed total of %i gives %i", ([typedTotal, total, warning]) => {
    const advice = adviseOn({ found: ["game", "megaplex"], typedTotal });
    expect([advice.total, advice.warning]).toEqual([total, warning]);
  });

  test("no total is below a pangram's points", () => {
    expect(adviseOn({ typedTotal: 9 }).warning).toContain("a pangram alone makes 14");
  });
});

describe("with a hints page", () => {
  test("what is left is exact, and the places that we cannot fill are named", () => {
    const advice = adviseOn({ text: PAGE, found: ["game"] });
    expect(advice).toMatchObject({ total: 28, left: { words: 4, points: 27, pangrams: 1 } });
    expect(advice.left).toMatchObject(slowPlaces(TIMES.slice(1)));
    expect(advice.likely).toEqual(["glee", "gleam"]);
    expect(advice.unknown).toEqual({ slots: { m8: 1, me: 1, p6: 1, pe: 1 }, pangrams: 1 });
  });

  test("SCOWL's words fill places too", () => {
    const advice = adviseOn({ text: PAGE, found: ["game"], levels: { megaplex: 70, zebra: 35 } });
    expect(advice.likely).toEqual(["glee", "gleam", "megaplex"]);
  });

  test("a struck word gives its place to the next best, which may be a long shot", () => {
    expect(adviseOn({ text: PAGE }).longShots).toEqual([]);
    const advice = adviseOn({ text: PAGE, struck: ["gala", "game"] });
    expect(advice.likely).toEqual(["glee", "gleam", "gape"]);
    expect(advice.longShots).toEqual(["gape"]);
  });

  test.for(["masked", "rude"])(
    "a %s word that fits is withheld, and not called unknown",
    (mark) => {
      const list = LIST.map((answer) => ({ ...answer, [mark]: answer.word === "gleam" }));
      const found = TIMES.filter((word) => word !== "gleam");
      for (const given of [{ text: PAGE }, { typedTotal: 28, struck: ["eagle", "gala"] }]) {
        const advice = adviseOn({ ...given, found, list });
        expect(advice.withheld).toEqual(["gleam"]);
        expect(describeLeft(advice, ENGLISH).slice(1)).toEqual([
          "We withhold 1 word that may fit, and may offend.",
        ]);
      }
    },
  );

  test("a harmless word takes a place before an offensive one that is as common", () => {
    const list = LIST.map((answer) => ({ ...answer, rude: answer.word === "gala" }));
    expect(adviseOn({ text: PAGE, list }).likely).toEqual(["game", "glee", "gleam"]);
  });

  test.for([
    [{ text: PAGE, found: [...TIMES, "gala"] }, 29],
    [{ text: PAGE, found: [...TIMES.slice(1), "mage"] }, 28],
    [{ typedTotal: 28, found: [...TIMES, "gala", "eagle", "gape", "galea"] }, 40],
  ])("words that reach the total by a mistake earn no rank, case %#", ([game, points]) => {
    expect(describeRank(adviseOn(game))).toBe(
      `${points} points, but no rank: your words do not fit the total.`,
    );
  });

  test("a found word that has no place is counted, named, and takes nothing from what is left", () => {
    expect(adviseOn({ text: PAGE, found: ["eagle"] })).toMatchObject({
      found: { points: 5 },
      surplus: ["eagle"],
      left: { words: 5, points: 28 },
    });
  });

  test("a page that is cut short is exact as far as it goes", () => {
    const advice = adviseOn({ text: PAGE.slice(0, PAGE.indexOf("M:")), found: ["game"] });
    expect(advice.left).toMatchObject({ words: 4, points: 27, cells: { g4: 1, g5: 1 } });
    expect(advice.exact).toMatchObject({ points: true, cells: false, starts: false });
  });

  test("a grid alone takes one pangram for granted, and says that it guessed", () => {
    const advice = adviseOn({ text: PAGE.slice(PAGE.indexOf("\t4"), PAGE.indexOf("Two")) });
    expect(advice.total).toBe(28);
    expect(advice.basis).toContain("our guess at its pangrams");
  });
});

test("the matching is as heavy as the best of all sets, on 150 seeded cases", () => {
  const random = new Random(1);
  for (let round = 0; round < 150; round++) {
    const words = Array.from({ length: 9 }, (_, index) => ({
      word: `a${"bcd"[random.below(3)]}${"jklmnopqr"[index]}`.padEnd(4 + random.below(3), "z"),
      weight: 1 + random.below(9),
    }));
    const places = ["a4", "a5", "a6", "ab", "ac", "ad"];
    const room = Object.fromEntries(places.map((place) => [place, random.below(3)]));
    const chosen = heaviestMatching(words, (place) => room[place]);
    const edges = words.filter(({ word }) => chosen.includes(word));
    const weight = edges.reduce((sum, edge) => sum + edge.weight, 0);
    expect(weight).toBe(slowHeaviest(words, room));
    expect(slowHeaviest(edges, room), "the chosen words fit").toBe(weight);
  }
});

test.for([
  ["gazillion", true, "length 1, start 2, half 5, definition 5, word 9"],
  ["gala", true, "length 1, start 2, definition 2, word 4"],
  ["gala", false, "length 1, start 2, word 4"],
  ["niggard", true, "length 1, start 2, definition 2, word 7"],
  ["analysis", false, "length 1, start 2, half 3, word 8"],
])("each step for %s says something new, and nothing unfit", ([word, hasClue, expected]) => {
  const mayShow = (start: string) => !["nig", "nigg", "anal"].includes(start);
  const steps = [];
  for (let step = "length"; step; step = nextStep(word, step, hasClue, mayShow)) {
    steps.push(`${step} ${lettersShown(word, step, mayShow)}`);
  }
  expect(steps.join(", ")).toBe(expected);
});
