import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { refusal, runJson, succeed } from "../../support/cli.ts";
import { tempFolder } from "../../support/folders.ts";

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
  await succeed(schedule("--days 1 --letters j --center j"), { cwd });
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

test("--refresh rewrites only the days that have not begun", async () => {
  const rows = [
    "date,letters,center,answers",
    "2020-01-01,aeginrt,r,rain",
    "2090-01-01,aeginrt,a,rain",
  ];
  const cwd = folderWith({ "days.csv": rows.join("\n") });
  await succeed(schedule("--refresh"), { cwd });
  expect(rowsIn(cwd)).toEqual([rows[0], rows[1], "2090-01-01,aeginrt,a,grain granite rain"]);
});

test("the feed has a day's vetted words that are still in the list, and no added one", async () => {
  const cwd = folderWith({ "days.csv": "2090-01-01,aeginrt,r,granite rain rate\n" });
  await succeed(["compute"], { cwd });
  const read = (name) => JSON.parse(readFileSync(join(cwd, "out/artifacts/daily", name), "utf8"));
  expect(read("2090-01-01.json")).toEqual({
    ...{ format: 1, date: "2090-01-01", letters: "aeginrt", center: "r", score: 15 },
    words: [
      { word: "granite", points: 14, pangram: true },
      { word: "rain", points: 1, pangram: false },
    ],
  });
  expect(JSON.stringify(read("index.json"))).toContain("2090-01-01");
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
