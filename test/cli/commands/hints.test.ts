import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { refusal, runJson, succeed } from "../../support/cli.ts";
import { tempFolder } from "../../support/folders.ts";
import { ROOT } from "../../support/parts.ts";

const fixture = (name) => join(ROOT, `test/fixtures/hints/${name}.txt`);
const answers = readFileSync(fixture("answers"), "utf8");
const list = join(tempFolder(), "list.txt");
writeFileSync(list, answers.replace("pelage", "gape"));
const hints = ["hints", "aeglmpx", "--words", list];

test.for(["tabs", "spaces", "grid-only"])("the layout %s gives the same JSON", async (layout) => {
  const args = [...hints, "--center", "g", "--found", "-", "--grid", fixture(layout)];
  const input = answers.replace(/megaplex|pelage|gleam/g, "");
  expect(await runJson(args, { input })).toEqual({
    found: { words: 17, points: 52 },
    total: 78,
    // A grid alone does not say how many pangrams there are.
    percentile: layout === "grid-only" ? null : 3,
    rank: "Amazing",
    next: { name: "Genius", points: 55 },
    left: { words: 3, points: 26 },
    likely: ["gleam", "megaplex"],
    longShots: [],
    withheld: [],
  });
});

test("at the top there is no next rank, and the page may name the center", async () => {
  const args = [...hints, "--found", fixture("answers"), "--grid", fixture("tabs")];
  expect(await runJson(args)).toMatchObject({ rank: "Queen Bee", next: null, likely: [] });
});

test("points beyond the total earn no rank", async () => {
  const args = [...hints, "--found", "-", "--grid", fixture("tabs")];
  const input = `${answers} gleamgame`;
  expect(await runJson(args, { input })).toMatchObject({ total: 78, rank: null, next: null });
});

test("says that an offensive word fits, and prints it only when asked for it", async () => {
  const cwd = tempFolder({
    "wordpeak.config.json": JSON.stringify({ mask: "mask.txt" }),
    "mask.txt": "~gleam",
  });
  const args = [...hints, "--found", "-", "--grid", fixture("tabs"), "--answers"];
  const options = { cwd, input: answers.replace(/\bgleam\b/, "") };
  const { stdout } = await succeed(args, options);
  expect(stdout).toContain("Withheld: 1 word, which --withheld shows.");
  expect(stdout).not.toMatch(/gleam|We know no/);
  expect((await succeed([...args, "--withheld"], options)).stdout).toContain("Withheld: gleam");
  expect(await runJson(args, options)).toMatchObject({ likely: [], withheld: ["gleam"] });
});

test("a typed total is used, and ranked among the Times's", async () => {
  const args = [...hints, "-c", "g", "--total", "172"];
  expect(await runJson(args)).toMatchObject({ total: 172, percentile: 50 });
});

test("the text gives counts and no word, and notes go to standard error", async () => {
  const args = [...hints, "-c", "g", "--found", "-", "--grid", fixture("tabs")];
  const { stdout, stderr } = await succeed(args, { input: "Game, eagle, male" });
  expect(stdout).toContain("6 points, Good. 6 to Solid.\nOf the Times's 78 points");
  expect(stdout).toContain("We know no word for: P, 6 letters; PE.");
  expect(stdout).toMatch(/^G +6 +2 +1 +0 +0 +9$/m);
  expect(stdout).toContain("GA-6 GL-3");
  expect(stdout).not.toContain("gleam");
  expect(stderr).toContain("Not counted: male (no center letter).");
});

test.for([
  [[], "--center"],
  [["-c", "a", "--grid", fixture("tabs")], "for AEGLMPX, center G, not AEGLMPX, center A"],
  [["-c", "g", "--grid", fixture("answers")], "has no totals, grid or two-letter list"],
  [["-c", "g", "--found", fixture("tabs")], "Give it to --grid"],
])("bad input %# is refused with its cause", async ([args, cause]) => {
  expect(await refusal([...hints, ...args])).toContain(cause);
});
