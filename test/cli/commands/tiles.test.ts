import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { SCRABBLE_BAG } from "../../../pipeline/rules/bag.ts";
import { slowBagTiles, slowRowScore, slowRowTiles } from "../../reference/tiles.ts";
import { refusal, runJson, start, succeed } from "../../support/cli.ts";
import { tempFolder } from "../../support/folders.ts";
import { findEnableFolder, ROOT, readEnable } from "../../support/parts.ts";

const WORDS = "at ate cat cats eat eats east sat scat sea seat set tax taxes tea teas".split(" ");
const LIST = ["--words", "words.txt"];
const GAME = [...LIST, "--bag", "bag.txt"];
const FULL_BAG = slowBagTiles({ bag: SCRABBLE_BAG });

function project(words = WORDS) {
  const bag = "a 3 1\nc 1 3\ne 3 1\ns 2 1\nt 3 1\nx 1 8\n? 1 0";
  const cwd = tempFolder({ "words.txt": words.join("\n"), "bag.txt": bag });
  const pathOf = (kind) =>
    join(
      cwd,
      "records",
      readdirSync(join(cwd, "records")).find((name) => name.startsWith(kind)),
    );
  return {
    cwd,
    tiles: (...args) => runJson(["tiles", ...args], { cwd }),
    read: (kind) => JSON.parse(readFileSync(pathOf(kind), "utf8")),
  };
}

test("score takes a row in Ball's notation, and lists its words and the tiles left", async () => {
  expect(await project().tiles("score", "TA_", "--blanks", "X", ...GAME)).toEqual({
    row: "taX",
    score: 2,
    words: [{ word: "tax", points: 2, start: 0 }],
    unused: "aaceeessttx",
  });
});

test.each([
  [["score", "xx"], "2 X tiles"],
  [
    ["score", "at", "--bag", "none.txt"],
    "none.txt does not exist. Check its path, or choose one of english",
  ],
  [["search", "--seconds", "0"], "above 0"],
  [["search", "--seconds", "1", "--steps", "1"], "cannot be used with"],
  [["search", "--replay"], "no record to replay"],
])("%j is refused: %s", async (args, message) => {
  expect(await refusal(["tiles", ...args, ...LIST], project())).toContain(message);
});

test("a list with no playable word still gets all 100 tiles, and a bound of 0", async () => {
  const { tiles } = project(["zzzzz"]);
  for (const method of ["full", "greedy"]) {
    const { row, score } = await tiles("search", "--method", method, "--steps", "1000", ...LIST);
    expect([slowRowTiles(row), score]).toEqual([FULL_BAG, 0]);
  }
  expect(await tiles("bound", ...LIST)).toEqual({ bound: 0, optimal: true });
});

test("steps and a seed give the same row on one thread and on three, and in a replay", async () => {
  const { tiles } = project();
  const search = ["search", "--steps", "1300000", "--seed", "5", "--fresh", ...GAME];
  const alone = await tiles(...search, "--threads", "1", "--save");
  expect(await tiles(...search, "--threads", "3")).toEqual(alone);
  expect(await tiles("search", "--replay", ...GAME)).toEqual(alone);
});

test("a replay uses the record's own seed", async () => {
  const { tiles } = project();
  const search = ["search", "--steps", "300000", "--fresh", ...LIST, "--seed"];
  const saved = await tiles(...search, "6", "--save");
  expect((await tiles(...search, "1")).row, "the seed must matter here").not.toBe(saved.row);
  expect(await tiles("search", "--replay", ...LIST)).toEqual(saved);
});

test("saves made at once leave the best of their rows, and a worse one changes nothing", async () => {
  const { tiles, read } = project();
  const save = (seed, ...args) =>
    tiles("search", "--seed", seed, "--fresh", "--save", ...LIST, ...args);
  const weak = ["--method", "anneal", "--steps", "1"];
  const results = await Promise.all([
    tiles("best", ...LIST),
    save("1", ...weak),
    save("2", "--steps", "200000"),
    save("3", ...weak),
  ]);
  const record = read("record");
  expect(record.score).toBe(Math.max(...results.map(({ score }) => score)));
  expect((await save("4", ...weak)).score).toBeLessThan(record.score);
  expect(read("record")).toEqual(record);
});

test.each([
  "--method greedy",
  "--seconds 0.1",
  "--seconds 0.1 --fresh",
  "--method anneal --steps 1",
])(
  "a first save by search %s leaves the best as it was, and no search ends below greedy",
  async (flags) => {
    // Here `tiles best` gives 62 points, and the greedy method 54.
    const { tiles } = project("amalgam apple game glam megaplex plague plumage zebra".split(" "));
    const searched = await tiles("search", ...flags.split(" "), "--save", ...LIST);
    expect(searched.score).toBeGreaterThanOrEqual(54);
    expect((await tiles("best", ...LIST)).score).toBeGreaterThanOrEqual(62);
  },
);

test("a record that the short search found can be replayed", async () => {
  const { tiles, read } = project();
  await tiles("search", "--method", "greedy", "--save", ...LIST);
  expect(read("record").found.method).toBe("quick");
  expect(read("record")).toMatchObject(await tiles("search", "--replay", ...LIST));
});

test("a bag is named by --bag or the settings, and a file of that name comes first", async () => {
  const { cwd, tiles } = project();
  // X is worth 10 in French, and 8 in English and Dutch.
  expect((await tiles("score", "tax", "--bag", "French", ...LIST)).score).toBe(12);
  writeFileSync(join(cwd, "wordpeak.config.json"), '{"bag": "dutch"}');
  expect((await tiles("score", "tax", ...LIST)).score).toBe(11);
  writeFileSync(join(cwd, "dutch"), "a 1 1\nt 1 1\nx 1 1");
  expect((await tiles("score", "tax", ...LIST)).score).toBe(3);
  const { stderr } = await succeed(["tiles", "score", "at", "--bag", "german", ...LIST], { cwd });
  expect(stderr).toContain("tiles for Ä, Ö, Ü, which the list's alphabet lacks");
});

test("a Turkish record of the last release, with I for a blank i, opens whole", async () => {
  const cwd = tempFolder();
  cpSync(join(ROOT, "test/fixtures/turkish-release"), cwd, { recursive: true });
  // KİRA scores 3 with its blank, RAK 3 and KIR 4.
  const best = { row: "kİrakır", score: 10 };
  expect(await runJson(["tiles", "best"], { cwd })).toMatchObject(best);
  expect(await runJson(["tiles", "verify"], { cwd })).toMatchObject({ score: 10 });
  writeFileSync(join(cwd, "remove.txt"), "aaa");
  const diff = await runJson(["diff", "artifacts", "words.txt", "--remove", "remove.txt"], { cwd });
  expect([diff.old.tiles, diff.new.tiles]).toMatchObject([best, best]);
});

test("Ctrl-C prints the best row so far, and keeps it under --save", async () => {
  const { cwd, read } = project();
  const { child, output, done } = start(
    ["tiles", "search", "--seconds", "600", "--save", "--json", ...GAME],
    { cwd },
  );
  await expect.poll(() => output.stderr, { timeout: 60_000 }).toContain("Searching");
  child.kill("SIGINT");
  const { code, stdout } = await done;
  expect(code).toBe(0);
  expect(read("record")).toMatchObject(JSON.parse(stdout));
  expect(read("record").row).toHaveLength(14);
});

test("a search by the clock ends by itself", async () => {
  const { row } = await project().tiles("search", "--seconds", "0.5", ...LIST);
  expect(slowRowTiles(row)).toBe(FULL_BAG);
});

test("the embedded list ships with a record and a bound", async () => {
  const { row, score, bound } = await runJson(["tiles", "best", "--words", "scowl"]);
  const words = (await succeed(["words", "--list", "--words", "scowl"])).stdout.split("\n");
  expect(slowRowTiles(row)).toBe(FULL_BAG);
  expect(slowRowScore({ words, bag: SCRABBLE_BAG }, row)).toBe(score);
  expect(bound).toBeGreaterThanOrEqual(score);
});

const folder = findEnableFolder();

describe.skipIf(!folder)("on ENABLE", () => {
  const onEnable = (...args) =>
    runJson(["tiles", ...args, "--words", "enable"], { env: { WORDLIST_DIR: folder } });

  test("the record is 1,670 or more by the reference, and the bound is 1,727 or less", async () => {
    const { row, score, bound } = await onEnable("best");
    expect(slowRowTiles(row)).toBe(FULL_BAG);
    expect(slowRowScore({ words: readEnable(folder), bag: SCRABBLE_BAG }, row)).toBe(score);
    expect(score).toBeGreaterThanOrEqual(1670);
    expect(bound).toBeLessThanOrEqual(1727);
  });

  test("a short fresh search beats 1,630, and the greedy method at least matches Ball's 926", async () => {
    expect(
      (await onEnable("search", "--fresh", "--seed", "1", "--steps", "300000")).score,
    ).toBeGreaterThan(1630);
    expect((await onEnable("search", "--method", "greedy")).score).toBeGreaterThanOrEqual(926);
  });
});
