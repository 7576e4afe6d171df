import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { SCRABBLE_BAG } from "../../../pipeline/rules/bag.ts";
import { slowBagTiles, slowRowScore, slowRowTiles } from "../../reference/tiles.ts";
import { refusal, run, runJson, start, succeed } from "../../support/cli.ts";
import { tempFolder } from "../../support/folders.ts";
import { findEnableFolder, readEnable } from "../../support/parts.ts";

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
    write: (kind, json) => writeFileSync(pathOf(kind), JSON.stringify(json)),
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
  [["score", "at", "--bag", "none.txt"], "none.txt does not exist"],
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
  expect(await tiles("bound", ...LIST)).toEqual({ bound: 0 });
});

test("steps and a seed give the same row on one thread and on three, and in a replay", async () => {
  const { tiles } = project();
  const search = ["search", "--steps", "1300000", "--seed", "5", "--fresh", ...GAME];
  const alone = await tiles(...search, "--threads", "1", "--save");
  expect(await tiles(...search, "--threads", "3")).toEqual(alone);
  expect(await tiles("search", "--replay", ...GAME)).toEqual(alone);
});

test("saves made at once leave the best of their rows, and a worse one changes nothing", async () => {
  const { tiles, read } = project();
  const save = (seed, ...args) =>
    tiles("search", "--seed", seed, "--fresh", "--save", ...LIST, ...args);
  const weak = ["--method", "anneal", "--steps", "1"];
  const results = await Promise.all([
    save("1", ...weak),
    save("2", "--steps", "1"),
    save("3", ...weak),
  ]);
  const record = read("record");
  expect(record.score).toBe(Math.max(...results.map(({ score }) => score)));
  expect((await save("4", ...weak)).score).toBeLessThan(record.score);
  expect(read("record")).toEqual(record);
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

test("verify accepts a true record and certificate, and rejects each if tampered with", async () => {
  const { cwd, tiles, read, write } = project();
  const { score } = await tiles("search", "--steps", "50000", "--save", ...GAME);
  const { bound } = await tiles("bound", "--splits", "4", ...GAME);
  expect(await tiles("verify", ...GAME)).toEqual({ score, bound });

  const [record, certificate] = [read("record"), read("certificate")];
  const free = { tiles: {}, words: {} };
  for (const [kind, changes, flaw] of [
    ["record", { score: score + 1 }, `scores ${score}, not`],
    ["record", { row: [...record.row].sort().join("") }, `not ${score}`],
    ["record", { row: `${record.row}x` }, "cannot supply"],
    ["certificate", { bound: score - 1 }, "add up to"],
    ["certificate", { prices: free }, "earns more"],
    ["certificate", { list: { ...certificate.list, hash: "0" } }, "names others"],
    ["certificate", { bound: "low" }, "bound"],
  ]) {
    const original = read(kind);
    write(kind, { ...original, ...changes });
    const outcome = await run(["tiles", "verify", ...GAME], { cwd });
    expect(outcome).toMatchObject({ code: 1, stdout: "", stderr: expect.stringContaining(flaw) });
    write(kind, original);
  }

  write("certificate", { ...certificate, bound: 1 });
  expect((await tiles("best", ...GAME)).bound).toBeNull();
  await tiles("bound", "--splits", "4", ...GAME);
  expect((await tiles("verify", ...GAME)).bound).toBeGreaterThanOrEqual(score);
});

test("after a change of list, the old bound is not shown, and its prices are the start", async () => {
  const { cwd, tiles } = project();
  await tiles("bound", ...GAME);
  writeFileSync(join(cwd, "words.txt"), [...WORDS, "exact", "exacts"].join("\n"));
  expect((await tiles("best", ...GAME)).bound).toBeNull();
  const { stderr } = await succeed(["tiles", "bound", ...GAME], { cwd });
  expect(stderr).toContain("starting from those for words.txt");
  const { score, bound } = await tiles("best", ...GAME);
  expect(bound).toBeGreaterThanOrEqual(score);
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
