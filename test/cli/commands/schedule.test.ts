import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { refusal, runJson, succeed } from "../../support/cli.ts";
import { tempFolder } from "../../support/folders.ts";
import { ROOT } from "../../support/parts.ts";

const folderWith = (files = {}) =>
  tempFolder({
    "wordpeak.config.json": JSON.stringify({
      list: { words: "list.txt" },
      schedule: "days.csv",
      omit: ["tiles"],
    }),
    "list.txt": "granite\ngrain\nrain\njukebox\njoke\nwarlock\ncrawl\nbitched\n",
    ...files,
  });
const schedule = (line: string) => ["schedule", ...line.split(" ")];
const rowsIn = (cwd) => readFileSync(join(cwd, "days.csv"), "utf8").trimEnd().split("\n");

test("it makes the file, and repeats no pool until they run out, which it says", async () => {
  const cwd = folderWith();
  const { stderr } = await succeed(schedule("--from 2090-01-01 --days 35 --every 7"), { cwd });
  const [dates, pools] = [0, 1].map((at) => rowsIn(cwd).map((row) => row.split(",")[at]));
  expect(dates).toEqual(["date", ...["01", "08", "15", "22", "29"].map((day) => `2090-01-${day}`)]);
  expect(pools.slice(1, 4).sort()).toEqual(["acklorw", "aeginrt", "bejkoux"]);
  expect(pools.slice(4)).toEqual(pools.slice(1, 3));
  expect(stderr).toContain("The unused pools run out on 2090-01-22");
});

test("it takes top's filters, and leaves the editor's rows as she wrote them", async () => {
  const mine = "Center;Letters;Date;Note\r\nR;GRANITE;31.01.2090;mine\r\n";
  const cwd = folderWith({ "days.csv": mine });
  await succeed(schedule("--from 2090-02-01 --days 1 --letters j --center j"), { cwd });
  expect(rowsIn(cwd)).toEqual([
    "Center;Letters;Date;Note;answers\r",
    "R;GRANITE;31.01.2090;mine\r",
    "j;bejkoux;2090-02-01;;joke jukebox",
  ]);
  const { days } = await runJson(["schedule"], { cwd });
  expect(days.map(({ date, score }) => `${date} ${score}`)).toEqual([
    "2090-01-31 20",
    "2090-02-01 15",
  ]);
});

test("--replace takes the filters, and prints the new puzzle alone", async () => {
  const cwd = folderWith({ "days.csv": "2090-01-01,aeginrt,r\n2090-01-02,acklorw,r\n" });
  expect(await runJson(schedule("--replace 2090-01-01 --center j"), { cwd })).toMatchObject({
    added: 0,
    replaced: 1,
    days: [{ date: "2090-01-01", letters: "bejkoux", center: "j" }],
  });
});

test("runs at the same time each keep their rows", async () => {
  const cwd = folderWith();
  const years = [2090, 2091, 2092, 2093];
  const fill = (year) => succeed(schedule(`--from ${year}-01-01 --days 300`), { cwd });
  await Promise.all(years.map(fill));
  expect(rowsIn(cwd)).toHaveLength(1 + 300 * years.length);
  expect(readdirSync(cwd).sort()).toEqual(["days.csv", "list.txt", "wordpeak.config.json"]);
});

test("a puzzle cannot be asked to stand for over 31 days", async () => {
  expect(await refusal(schedule("--every 32"), { cwd: folderWith() })).toContain("31");
});

const CASES = join(ROOT, "test/fixtures/schedules");

test.for(Object.entries(JSON.parse(readFileSync(join(CASES, "cases.json"), "utf8"))))(
  "the schedule %s is read as its editor means it",
  async ([name, { day, says = "", orRefuse }]) => {
    const cwd = folderWith({
      "list.txt": readFileSync(join(CASES, "words.txt")),
      // A day is shown only until it has passed.
      "days.csv": readFileSync(join(CASES, `${name}.csv`), "utf8").replaceAll("2031", "2131"),
    });
    if (["buddhist-year", "json", "one-column"].includes(name)) {
      expect(await refusal(["schedule"], { cwd })).toContain(orRefuse);
      return;
    }
    const { stdout, stderr } = await succeed(["schedule", "--json"], { cwd });
    expect(JSON.parse(stdout).days).toMatchObject([{ ...day, date: "2131-01-04" }]);
    expect(stderr).toContain(says);
  },
);

test("the feed has a day's vetted words that are still in the list, and no added one", async () => {
  const cwd = folderWith({ "days.csv": "2090-01-01,aeginrt,r,granite rain rate\n" });
  const { stderr } = await succeed(["compute"], { cwd });
  expect(stderr).toMatch(/not in the word list.*add file.*\n +2090-01-01 \(line 1\): rate/);
  const read = (name) => JSON.parse(readFileSync(join(cwd, "out/artifacts/daily", name), "utf8"));
  expect(read("2090-01-01.json")).toEqual({
    ...{ format: 1, date: "2090-01-01", until: "2090-01-02" },
    ...{ letters: "aeginrt", center: "r", score: 15 },
    words: [
      { word: "granite", points: 14, pangram: true },
      { word: "rain", points: 1, pangram: false },
    ],
  });
  expect(read("index.json")).toEqual({
    format: 1,
    days: [{ date: "2090-01-01", until: "2090-01-02", letters: "aeginrt", center: "r" }],
    end: "2090-01-02",
  });
});

test.each([
  ["01/02/2090,aeginrt,r", /Line 2 .* Is that 2090-02-01 or 2090-01-02\?/],
  [
    "2090-01-01,aeginrt,r\n\n1 Jan 2090,bejkoux,j",
    /Line 4 .* repeats 2090-01-01, the date of line 2/,
  ],
  ["2090-01-01,aeginr,r", /Line 2 .*Add 1 more/],
  ["2090-01-01,aeginrt,z", /Line 2 .*center Z is not in the pool/],
])("the rows %j are refused by their line, and stay", async (rows, cause) => {
  const text = `date,letters,center\n${rows}`;
  const cwd = folderWith({ "days.csv": text });
  expect(await refusal(schedule("--days 1"), { cwd })).toMatch(cause);
  expect(rowsIn(cwd).join("\n")).toBe(text);
});
