import { expect, test } from "vitest";
import { puzzleOn } from "../../../pipeline/daily/daily.ts";
import { compareDays } from "../../../pipeline/jobs/diff/days.ts";
import { formatDay, parseDay } from "../../../pipeline/rules/days.ts";
import { openDesk, setClock } from "./desk.ts";

const deskWith = (dates) =>
  openDesk({ "days.csv": dates.map((date) => `${date},aeginrt,r,granite\n`).join("") });

const datesFrom = (first, count, every = 1) =>
  Array.from({ length: count }, (_, at) => formatDay(parseDay(first) + at * every));

async function puzzlesOn(desk, dates) {
  const { daily } = await desk.compute();
  return dates.map((date) => puzzleOn(daily, parseDay(date))).map((p) => p.letters + p.center);
}

const DAILY = datesFrom("2026-12-18", 3);
const WEEKLY = datesFrom("2026-12-06", 4, 7);

test.for([
  ["an empty schedule starts today", [], { days: 3 }, datesFrom("2026-12-31", 3)],
  ["a lapse is written down first", DAILY, { days: 30 }, datesFrom("2026-12-21", 12 + 30)],
  ["the running week stays", WEEKLY, { days: 28 }, datesFrom("2027-01-03", 4, 7)],
  [
    "a weekly schedule goes on weekly after a lapse, even for one week",
    WEEKLY.slice(0, 3),
    { days: 7 },
    [...datesFrom("2026-12-27", 6), "2027-01-02", "2027-01-09"],
  ],
  [
    "a far-off row is not where the schedule ends",
    [...datesFrom("2026-12-31", 3), "2027-12-25"],
    { days: 2 },
    datesFrom("2027-01-03", 2),
  ],
  [
    "a fill that would end near a later row goes on up to it",
    [...datesFrom("2026-12-31", 3), "2027-02-14"],
    { days: 30 },
    datesFrom("2027-01-03", 42),
  ],
  [
    "one missing row does not change the interval",
    [...datesFrom("2026-12-29", 4), "2027-01-03"],
    { days: 2 },
    datesFrom("2027-01-05", 2),
  ],
  [
    "--from soon after a lapse writes the lapse down too",
    DAILY,
    { from: parseDay("2027-01-03"), days: 1 },
    [...datesFrom("2026-12-21", 12), "2027-01-03"],
  ],
  [
    "--from far ahead adds its row alone",
    DAILY,
    { from: parseDay("2027-12-25"), days: 1 },
    ["2027-12-25"],
  ],
])("at noon on December 31, %s", async ([, dates, fill, added]) => {
  setClock("2026-12-31", 12);
  const desk = deskWith(dates);
  const begun = dates.length > 0 ? datesFrom("2026-12-01", 32) : [];
  const before = await puzzlesOn(desk, begun);
  const { days } = await desk.run({ fill });
  expect(days.map(({ day }) => formatDay(day))).toEqual([...dates, ...added].sort());
  expect(await puzzlesOn(desk, begun)).toEqual(before);
});

test("a fill from the past is refused if it would cut the running week short", async () => {
  setClock("2026-12-31");
  const desk = deskWith(["2026-10-04", "2026-10-11", "2026-12-27"]);
  const fill = { from: parseDay("2026-12-26"), days: 1, every: 1 };
  await expect(desk.run({ fill })).rejects.toThrow(/2026-12-27 early.*2026-12-28/);
});

test.for([
  [[...DAILY, "2027-01-09", "2027-01-10"], ["2026-12-20 stands for 20 days, through 2027-01-08"]],
  [[...WEEKLY, "2027-01-17", "2027-01-24"], ["2026-12-27 stands for 21 days, through 2027-01-16"]],
  [[...datesFrom("2026-11-01", 35), ...WEEKLY], []],
  [[...DAILY, "2027-12-25"], []],
])(
  "a puzzle that stands much longer than the others is named, and no other (%#)",
  async ([dates, named]) => {
    const { said } = await deskWith(dates).run();
    expect(said.match(/\S+ stands for .*/g) ?? []).toEqual(named);
  },
);

test("a far-off row does not hide from diff that the schedule is about to run out", async () => {
  const results = await deskWith([...DAILY, "2027-12-25"]).compute();
  expect(compareDays(results, results, parseDay("2026-12-19")).runsOut).toBe("2026-12-20");
});
