import { describe, expect, test } from "vitest";
import { advise } from "../../../pipeline/bee/hints/advice.ts";
import { findCandidates } from "../../../pipeline/bee/hints/candidates.ts";
import { checkHintsPage } from "../../../pipeline/bee/hints/check-page.ts";
import { readHintsPage } from "../../../pipeline/bee/hints/hints-page.ts";
import { heaviestMatching } from "../../../pipeline/bee/hints/matching.ts";
import { lettersShown, nextStep } from "../../../pipeline/bee/hints/steps.ts";
import { ENGLISH } from "../../../pipeline/rules/alphabet.ts";
import { Random } from "../../../pipeline/rules/random.ts";
import { describeProgress } from "../../../pipeline/rules/ranks.ts";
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
    hasCommon: true,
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
  expect(describeProgress(points, total)).toBe(line);
});

describe("with no hints page", () => {
  test("the total is of the common words and the player's, less those struck", () => {
    expect(adviseOn({}).total).toBe(13);
    const advice = adviseOn({ found: ["game", "gape", "megaplex"], struck: ["eagle"] });
    expect(advice).toMatchObject({
      found: { words: 3, points: 17 },
      total: 24,
      basis: "Of about 24 points, by our common words and yours.",
      likely: ["gala", "glee", "gleam"],
      unlikely: ["galea"],
      strangers: ["megaplex"],
    });
  });

  test.for([
    [28, 28, undefined],
    [15, 28, "The total cannot be 15: your words make 16."],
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
    expect(advice.unknown).toEqual({ places: { m8: 1, me: 1, p6: 1, pe: 1 }, pangrams: 1 });
  });

  test("SCOWL's words fill places too", () => {
    const advice = adviseOn({ text: PAGE, found: ["game"], levels: { megaplex: 70, zebra: 35 } });
    expect(advice.likely).toEqual(["glee", "gleam", "megaplex"]);
  });

  test("a struck word gives its place to the next best, but never to a masked word", () => {
    const struck = ["gala", "game"];
    expect(adviseOn({ text: PAGE, struck }).likely).toContain("gape");
    const list = LIST.map((answer) => ({ ...answer, masked: answer.word === "gape" }));
    const advice = adviseOn({ text: PAGE, struck, list });
    expect([...advice.likely, ...advice.unlikely]).not.toContain("gape");
    expect(advice.unknown.places.ga).toBe(1);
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
])("each step for %s says something new", ([word, canDefine, expected]) => {
  const steps = [];
  for (let step = "length"; step; step = nextStep(word, step, canDefine)) {
    steps.push(`${step} ${lettersShown(word, step)}`);
  }
  expect(steps.join(", ")).toBe(expected);
});
