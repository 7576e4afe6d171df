import { chmodSync, chownSync, lstatSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { editSchedule } from "../../../pipeline/jobs/schedule/file.ts";
import { parseDay } from "../../../pipeline/rules/days.ts";
import { openDesk } from "./desk.ts";

const JUKEBOX = {
  fill: { from: parseDay("2090-01-02"), days: 1 },
  filters: { letters: "j", center: "j" },
};
const deskWith = (...lines) => openDesk({ "days.csv": `${lines.join("\n")}\n` });

test("a save that the editor makes during a run is kept, and so is the run's row", async () => {
  const desk = deskWith("2090-01-01,aeginrt,r,rain");
  const added = [{ day: parseDay("2090-01-02"), letters: "bejkoux", center: "j", answers: [] }];
  let isFirst = true;
  await editSchedule(await desk.loadList(), desk.settings, () => {
    if (isFirst) desk.write("days.csv", "2090-01-01,aeginrt,r,rain granite\n");
    isFirst = false;
    return { answers: new Map(), replaced: new Map(), added };
  });
  expect(desk.lines()).toEqual(["2090-01-01,aeginrt,r,rain granite", "2090-01-02,bejkoux,j,"]);
});

test("the file keeps its mode and its owner, and a link to it stays a link", async () => {
  const desk = openDesk({ real: "2090-01-01,aeginrt,r\n" });
  const [real, link] = ["real", "days.csv"].map((name) => join(desk.folder, name));
  symlinkSync("real", link);
  chmodSync(real, 0o660);
  if (process.getuid() === 0) chownSync(real, 1234, 5678);
  const { mode, uid, gid } = statSync(real);
  await desk.run(JUKEBOX);
  expect(desk.read("real")).toContain("bejkoux");
  expect(statSync(real)).toMatchObject({ mode, uid, gid });
  expect(lstatSync(link).isSymbolicLink()).toBe(true);
});

test("a new column of answers goes after a note that has no heading", async () => {
  const desk = deskWith("date,letters,center", "2090-01-01,aeginrt,r,great");
  const { days, said } = await desk.run(JUKEBOX);
  expect(desk.lines()).toEqual([
    "date,letters,center,,answers",
    "2090-01-01,aeginrt,r,great",
    "2090-01-02,bejkoux,j,,joke jukebox",
  ]);
  expect(days[0].vetted).toBeUndefined();
  expect(said).toMatch(/read as notes.*\n +2090-01-01 \(line 2\): "great"/);
});

test.for([
  ["rain granite,great", "rain granite train,great"],
  [",great,for Easter", "grain granite great rain tearing tire train,great,for Easter"],
  ["rain,granite,checked,,by me", "rain granite train,,checked,,by me"],
])("after --refresh, the cells %j keep their notes", async ([before, after]) => {
  const desk = deskWith("date,letters,center,answers", `2090-01-01,aeginrt,r,${before}`);
  desk.write("add", "train");
  await desk.run({ refresh: true });
  expect(desk.lines()[1]).toBe(`2090-01-01,aeginrt,r,${after}`);
});

test.for([
  ["date,center,outer_letters,solutions", "2090-01-01,r,aegint,rain", "2090-01-02,j,bekoux,"],
  [
    "Date,Center Letter,Letter 1,Letter 2,Letter 3,Letter 4,Letter 5,Letter 6,Words",
    "2090-01-01,R,A,E,G,I,N,T,RAIN",
    "2090-01-02,j,b,e,k,o,u,x,",
  ],
  ["date;letters;center;words;answers", "2090-01-01;aeginrt;r;1;rain", "2090-01-02;bejkoux;j;;"],
])("a new row follows the layout of %s", async ([header, row, start]) => {
  const desk = deskWith(header, row);
  const { days } = await desk.run(JUKEBOX);
  expect(desk.lines()).toEqual([header, row, `${start}joke jukebox`]);
  expect(days).toMatchObject([{ letters: "aeginrt", vetted: ["rain"] }, { letters: "bejkoux" }]);
});

test("answers under a heading that we do not know get a question, and pangrams do not", async () => {
  const withColumn = (cell) => deskWith("date,letters,center,ord", `2090-01-01,aeginrt,r,${cell}`);
  await expect(withColumn("rain granite").run()).rejects.toThrow(/Line 2 .*"ord". Are those/);
  expect((await withColumn("granite tearing").run()).days[0].ranked).toHaveLength(7);
});
