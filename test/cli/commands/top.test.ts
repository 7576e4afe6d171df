// The search options of `top`. That each gives the site's rows is tested with the leaderboard's page.
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { PRESETS } from "../../../pipeline/bee/search/presets.ts";
import { COLUMN_NAMES, DEFAULT_VIEW } from "../../../pipeline/bee/search/view.ts";
import { refusal, runJson, succeed } from "../../support/cli.ts";
import { tempFolder } from "../../support/folders.ts";

const files = {
  "words.txt": "gnat\ngranite\ngrate\nhoneypot\nprincox\nrate\nretains\ntint\nwarlock\n",
  "common.txt": "granite\nrate\n",
  "mask.txt": "gnat\n",
  "wordpeak.config.json": JSON.stringify({
    list: { words: "words.txt" },
    common: "common.txt",
    mask: "mask.txt",
  }),
};
const cwd = tempFolder(files);
const top = (line: string) => ["top", ...line.split(" ")];
const rowsOf = (csv: string) =>
  Papa.parse<Record<string, string>>(csv, { header: true, skipEmptyLines: true }).data;

test("the help names every URL parameter, sort and preset", async () => {
  const help = (await succeed(top("--help"))).stdout.replace(/\s+/g, " ");
  for (const field of Object.keys(DEFAULT_VIEW)) {
    expect(help).toMatch(new RegExp(`--${field.replace(/[A-Z]/, "-$&").toLowerCase()}\\b`));
  }
  expect(help).toContain(COLUMN_NAMES.join(", "));
  expect(help).toContain(
    PRESETS.map(({ name }) => name.toLowerCase().replace(/ /g, "-")).join(", "),
  );
});

test("answers are marked, in JSON, in CSV and in text", async () => {
  const args = top("--word granite --center T --common --answers");
  const plain = { pangram: false, common: false, masked: false, rude: false };
  expect(await runJson(args, { cwd })).toEqual({
    total: 7,
    matches: 1,
    page: 1,
    pageCount: 1,
    puzzles: [
      {
        ...{ letters: "aeginrt", center: "t", score: 15, place: 1, spread: 15 / 14 },
        ...{ wordCount: 2, pangramCount: 1, perfectCount: 1, bingo: false },
        answers: [
          { ...plain, word: "gnat", points: 1, masked: true },
          { ...plain, word: "granite", points: 14, pangram: true, common: true },
          { ...plain, word: "grate", points: 5 },
          { ...plain, word: "rate", points: 1, common: true },
          { ...plain, word: "tint", points: 1 },
        ],
      },
    ],
  });
  expect(rowsOf((await succeed([...args, "--csv"], { cwd })).stdout)).toMatchObject([
    {
      answers: "gnat granite grate rate tint",
      pangram_answers: "granite",
      common_answers: "granite rate",
      masked_answers: "gnat",
    },
  ]);
  expect((await succeed(args, { cwd })).stdout).toMatch(
    /AEGINRT +T +15 .*\s+pangram +granite\s+common +granite rate\s+other +gnat grate tint\s+masked +gnat\n/,
  );
});

test("a rude word is marked, and no sample has a pool whose pangram it is", async () => {
  const input = "bitched\nbite\n";
  const { puzzles } = await runJson(top("--words - --word bite --answers"), { input });
  expect(puzzles[0].answers.map(({ rude }) => rude)).toEqual([true, false]);
  const args = top("--words - --sample 2");
  expect(await refusal(args, { input: "bitched\njukebox\n" })).toMatch(/matches have 1 pool/);
});

test("an editor who adds each sample to a file gets no pool twice", async () => {
  const folder = tempFolder({ ...files, "used.csv": "" });
  const args = top("--sample 2 --seed 7 --skip used.csv --csv");
  const pools: string[] = [];
  for (const _month of [1, 2]) {
    const { stdout } = await succeed(args, { cwd: folder });
    appendFileSync(join(folder, "used.csv"), stdout);
    pools.push(...rowsOf(stdout).map(({ letters }) => letters));
  }
  expect(pools.sort()).toEqual(["acklorw", "aeginrt", "cinoprx", "ehnopty"]);
  expect(await refusal(args, { cwd: folder })).toMatch(/matches have 0 pools/);
});

test("a skipped pool that the list lacks may be a slip, and gets a warning", async () => {
  const { stderr } = await succeed(top("--skip -"), { cwd, input: "granite\ngranitz\n" });
  expect(stderr).toMatch(/no pangram for AGINRTZ/);
});

test.each([
  ["--letters s", /no S. Add --allow-s/],
  ["--skip absent.txt", /absent.txt does not exist/],
  ["--skip - --words -", /read only once/],
])("%s is refused with its cause", async (line, cause) => {
  expect(await refusal(top(line), { cwd })).toMatch(cause);
});

test("common words are refused for a list that names none", async () => {
  const args = top("--preset times-sized --words -");
  expect(await refusal(args, { input: "granite\n" })).toMatch(/does not say which are common/);
});
