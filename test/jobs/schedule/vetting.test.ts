import { beforeEach, expect, test } from "vitest";
import { parseDay } from "../../../pipeline/rules/days.ts";
import { openDesk, setClock } from "./desk.ts";

beforeEach(() => setClock("2027-01-01", 12));

test("--refresh adds only the add file's words, drops those that do not count, and names each", async () => {
  const row = (date, answers) => `${date},aeginrt,r,${answers}`;
  const desk = openDesk({
    "days.csv": ["2027-01-02", "2027-01-03"]
      .map((date) => row(date, "GRANITE rain great"))
      .join("\n"),
    add: "rate\ntrain\n~tear\n~great",
    remove: "rain",
  });
  const { said } = await desk.run({ refresh: true });
  expect(desk.lines()).toEqual([
    row("2027-01-02", "GRANITE rain great"),
    row("2027-01-03", "GRANITE rate train"),
  ]);
  expect(said).toContain("2027-01-03: added rate, train; dropped rain, great.");
});

test.for([
  ["an empty cell is filled in full", "", "joke jukebox"],
  ["the answers to other letters give way", "granite rain", "joke jukebox"],
  ["a mistyped pangram does not bring back struck words", "joke jukebux", "joke"],
  ["a cell is never emptied, as that would bring back struck words", "jeux", "jeux"],
])("with --refresh, %s", async ([, before, after]) => {
  const desk = openDesk({ "days.csv": `2027-02-01,bejkoux,j,${before}` });
  await desk.run({ refresh: true });
  expect(desk.lines()).toEqual([`2027-02-01,bejkoux,j,${after}`]);
});

test("each answer that does not count is named by its date, with the cause and the remedy", async () => {
  const { said } = await openDesk({
    "days.csv": "2027-02-01,aeginrt,r,grain rate rain train great ran gain roar r2d2",
    add: "~great",
    remove: "rain",
    mask: "~train",
  }).run();
  for (const [word, cause] of Object.entries({
    rate: "not in the word list.*add file",
    rain: "remove file names them",
    train: "rude or masked.*mask file",
    great: 'bonus.*"~"',
    ran: "too short",
    gain: "center",
    roar: "letter that the day's puzzle lacks",
    r2d2: "not a letter",
  })) {
    expect(said).toMatch(new RegExp(`${cause}.*\\n  2027-02-01 \\(line 1\\): ${word}$`, "m"));
  }
  expect(said).toMatch(/no pangram.*\n {2}2027-02-01/);
  expect(said).not.toContain("grain");
});

test("--replace keeps the rejected row as a comment, and its pool is never picked again", async () => {
  const rejected = '#7;01.02.2027;aeginrt;r;granite;"two\nlines"';
  const desk = openDesk({ "days.csv": `no;date;letters;center;answers;note\n${rejected}\n` });
  await desk.run({ replace: parseDay("2027-02-01") });
  expect(desk.lines().slice(1)).toEqual([
    "# rejected: #7;01.02.2027;aeginrt;r;granite;two lines",
    expect.stringMatching(/^;01.02.2027;\w{7};\w;[\w ]+;$/),
  ]);
  const { days } = await desk.run({ fill: { days: 30 } });
  expect(new Set(days.map(({ letters }) => letters)).size).toBe(6);
  expect(days.map(({ letters }) => letters)).not.toContain("aeginrt");
});

test.for([
  ["2027-01-02", /2026-12-28 has begun/],
  ["2027-01-03", /2026-12-28 has begun/],
  ["2027-03-01", /no puzzle for 2027-03-01/],
])("--replace %s is refused, and changes nothing", async ([date, cause]) => {
  const text = "2026-12-28,aeginrt,r\n2027-01-04,bejkoux,j\n";
  const desk = openDesk({ "days.csv": text });
  await expect(desk.run({ replace: parseDay(date) })).rejects.toThrow(cause);
  expect(desk.read()).toBe(text);
});
