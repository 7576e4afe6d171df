// Random stories of an editor's weeks. After each step, nothing that she vetted or that readers have
// played may have changed.
import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { puzzleOn } from "../../../pipeline/daily/daily.ts";
import { answerOf, BEE } from "../../../pipeline/rules/bee.ts";
import { formatDay, lastDayBegun, localDay, parseDay } from "../../../pipeline/rules/days.ts";
import { InputError } from "../../../pipeline/rules/input-error.ts";
import { gameScoreOf, updateEarned } from "../../../site/features/play/earned.ts";
import { openDesk, setClock, WORDS } from "./desk.ts";

const FIRST_DAY = parseDay("2027-01-01");
const NEW_WORDS = ["rate", "tear", "gleam", "hoop", "cool", "fixer"];

const optional = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const step = (kind, fields = {}) => fc.record({ kind: fc.constant(kind), ...fields });
const word = fc.constantFrom(...WORDS, ...NEW_WORDS);

const anyStep = fc.oneof(
  step("fill", {
    ahead: optional(fc.integer({ min: -10, max: 50 })),
    days: fc.integer({ min: 1, max: 15 }),
    every: optional(fc.constantFrom(1, 2, 7)),
  }),
  step("wait", { days: fc.constantFrom(1, 3, 12, 40), hour: fc.constantFrom(1, 12) }),
  step("replace", { ahead: fc.integer({ min: 0, max: 8 }) }),
  step("refresh"),
  step("strike", { which: fc.nat(5) }),
  step("annotate"),
  step("list", { file: fc.constantFrom("list", "add", "remove", "mask"), word }),
);

const cellsIn = (desk) => Papa.parse(desk.read().trim(), { delimiter: "," }).data.slice(1);
const isDay = ([date]) => !date.startsWith("#");

/** The editor's own change to every row. */
function edit(desk, change) {
  const rows = cellsIn(desk).map((cells) => (isDay(cells) ? change(cells) : cells));
  desk.write("days.csv", [desk.lines()[0], ...rows.map((cells) => cells.join())].join("\n"));
}

/** A refusal is allowed, and is held to the same promises. */
async function run(desk, request) {
  await desk.run(request).catch((error) => expect(error).toBeInstanceOf(InputError));
}

const STEPS = {
  fill: (desk, { ahead, days, every }) =>
    run(desk, { fill: { from: ahead === undefined ? ahead : localDay() + ahead, days, every } }),
  wait: (_, { days, hour }) => setClock(formatDay(localDay() + days), hour),
  replace: (desk, { ahead }) => run(desk, { replace: localDay() + ahead }),
  refresh: (desk) => run(desk, { refresh: true }),
  strike: (desk, { which }) =>
    edit(desk, (cells) => {
      const words = cells[3].split(" ");
      if (words.length > 1) words.splice(which % words.length, 1);
      return cells.with(3, words.join(" "));
    }),
  annotate: (desk) => edit(desk, (cells) => [...cells, `see ${cells.length}`]),
  list: (desk, { file, word }) => desk.write(file, `${desk.read(file)}\n${word}`),
};

/** The puzzle of each day that has begun under a row. */
function begunPuzzles(rows) {
  const scheduled = rows.map(({ day, letters, center }) => [day, `${letters}:${center}`]);
  const daily = { cycle: [], scheduled };
  const first = FIRST_DAY - 10;
  const days = Array.from({ length: lastDayBegun() + 1 - first }, (_, at) => first + at);
  return Object.fromEntries(
    days
      .map((day) => [formatDay(day), puzzleOn(daily, day)])
      .filter(([, puzzle]) => puzzle?.isScheduled)
      .map(([date, { letters, center }]) => [date, letters + center]),
  );
}

function expectCellsKept(before, desk, { kind }) {
  const after = cellsIn(desk);
  const named = desk.read("add").split("\n");
  for (const cells of before) {
    const [date, , , answers] = cells;
    const rejected = cells.with(0, `# rejected: ${date}`);
    if (kind === "replace" && after.some((row) => row.join() === rejected.join())) continue;
    if (kind !== "refresh" || !isDay(cells) || parseDay(date) <= lastDayBegun()) {
      expect(after).toContainEqual(cells);
      continue;
    }
    const row = after.find(([other]) => other === date);
    expect(row.with(3, answers)).toEqual(cells);
    expect([...answers.split(" "), ...named]).toEqual(expect.arrayContaining(row[3].split(" ")));
  }
}

/** So a word that she struck does not count either. */
function expectOnlyVettedWords(rows, desk) {
  const cells = new Map(cellsIn(desk).map(([date, , , answers]) => [date, answers.split(" ")]));
  for (const { day, ranked } of rows) {
    const words = ranked.map(({ word }) => word);
    expect(cells.get(formatDay(day))).toEqual(expect.arrayContaining(words));
  }
}

/** A reader opens each day that has begun, and finds one word when she first does. */
function expectRanksKept(rows, games) {
  const rankOf = (earned) => Object.keys(BEE.ranks).indexOf(gameScoreOf(earned).rank);
  for (const { day, ranked } of rows.filter(({ day }) => day <= lastDayBegun())) {
    const before = games.get(day) ?? null;
    const words = before ? Object.keys(before.counted) : ranked.slice(0, 1).map(({ word }) => word);
    if (words.length === 0) continue;
    const found = words.map((word) => answerOf(word, BEE));
    const earned = updateEarned(before, { ranked, found, ranks: BEE.ranks });
    expect(rankOf(earned)).toBeGreaterThanOrEqual(before ? rankOf(before) : 0);
    games.set(day, earned);
  }
}

test("no story changes a begun day, loses a cell, restores a struck word or lowers a rank", async () => {
  const stories = fc.array(anyStep, { minLength: 10, maxLength: 14 });
  const property = fc.asyncProperty(fc.constantFrom(1, 7), stories, async (every, story) => {
    setClock(formatDay(FIRST_DAY));
    const desk = openDesk();
    await desk.run({ fill: { days: 14, every } });
    const games = new Map();
    let begun = {};
    for (const next of story) {
      const before = cellsIn(desk);
      await STEPS[next.kind](desk, next);
      if (["fill", "replace", "refresh"].includes(next.kind)) expectCellsKept(before, desk, next);
      const { days } = await desk.run();
      expectOnlyVettedWords(days, desk);
      expectRanksKept(days, games);
      expect(begunPuzzles(days)).toMatchObject(begun);
      begun = begunPuzzles(days);
    }
  });
  await fc.assert(property, { seed: 2027, numRuns: 10 });
});
