// Nothing of another list is published but tiles that score in this one.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { ownProof, ownRow } from "../../pipeline/records/own-words.ts";
import { computeTiles } from "../../pipeline/records/result.ts";
import { slowBagTiles, slowRowScore, slowRowTiles } from "../reference/tiles.ts";
import { gameOf, smallGamesWithRows } from "../tiles/small-games.ts";
import { project } from "./project.ts";

const BAG = "a 2 1\nb 1 3\ne 2 1\nl 1 1\no 1 1\nr 1 1\ns 1 1\nt 2 1\nz 1 10";
const PUBLIC = "ate eat east sat sea seat tea".split(" ");
const PRIVATE = [...PUBLIC, "zorbl", "zorblat"];
const LEAK = /zorb|secret/i;

async function published({ list, settings }, reporter) {
  const { downloads, ...tiles } = await computeTiles(list, settings, reporter);
  const files = [downloads["record.json"], downloads["certificate.json"]];
  return { ...tiles, text: JSON.stringify([tiles, files]) };
}

test("a row keeps its segments that score, and the other tiles follow in order", () => {
  const game = gameOf(["ab", "bc"], [..."aabcddz?"], [1, 1, 1, 1, 1]);
  expect(ownRow(game, "dzCabcda")).toBe("abcaddzA");
  fc.assert(
    fc.property(smallGamesWithRows, ({ game, row }) => {
      const kept = ownRow(game, row);
      expect(slowRowTiles(kept)).toBe(slowBagTiles(game));
      expect(slowRowScore(game, kept)).toBeGreaterThanOrEqual(slowRowScore(game, row));
    }),
  );
});

test("a proof loses its splits, prices and states of other words", () => {
  const prices = (words) => ({ tiles: { a: 1 }, words });
  const cuts = (states) => [{ word: "abc", bonus: 1, states }];
  const proof = {
    lostWords: ["dad"],
    prices: prices({ abc: 1, dad: 1 }),
    cases: [
      { split: "abc" },
      { split: "dad" },
      { listed: true },
      { prices: prices({ dad: 2 }), cuts: cuts(["d", "aB", "dA"]) },
      {},
    ],
  };
  expect(ownProof(gameOf(["abc"], ["a"], [1]), proof)).toEqual({
    lostWords: [],
    prices: prices({ abc: 1 }),
    cases: [{ split: "abc" }, { prices: prices({}), cuts: cuts(["d", "aB"]) }, {}],
  });
});

test("after a private list is solved, a public one shows nothing of it, solved or not", async () => {
  const { open, solve, reporter, folder } = project(BAG);
  expect((await solve(await open(PRIVATE, "secret"))).row).toMatch(LEAK);
  const theirs = readdirSync(folder);
  expect((await published(await open(PUBLIC), reporter)).text).not.toMatch(LEAK);

  await solve(await open(PUBLIC));
  const { text, bound, record } = await published(await open(PUBLIC), reporter);
  expect([text, bound]).toEqual([expect.not.stringMatching(LEAK), record.score]);
  for (const name of readdirSync(folder).filter((name) => !theirs.includes(name)))
    expect(readFileSync(join(folder, name), "utf8")).not.toMatch(LEAK);
});

test("files that the last release saved from a private list are not published whole", async () => {
  const { open, solve, reporter, warnings, read, write } = project(BAG);
  const { score } = await solve(await open(PUBLIC));
  const row = "zorblseateat";
  const prices = { tiles: {}, words: { zorblat: 1 } };
  const found = { method: "cloud", seed: 3, steps: 9, from: [row, "zorblatxx"], prices };
  write("record", { ...read("record"), row, found });
  const certificate = read("certificate");
  write("certificate", { ...certificate, list: { ...certificate.list, name: "secret" } });
  expect(await published(await open(PUBLIC), reporter)).toMatchObject({
    text: expect.not.stringMatching(LEAK),
    bound: score,
    record: { row: "seateablortz", found: { method: "full", seed: 3, steps: 9 } },
  });

  write("certificate", { ...certificate, lostWords: ["zorblat"] });
  const withheld = await published(await open(PUBLIC), reporter);
  expect(withheld).toMatchObject({ text: expect.not.stringMatching(LEAK), bound: null });
  expect(warnings).toEqual([expect.stringContaining("names words that are not in this list")]);
  await solve(await open(PUBLIC));
  expect((await published(await open(PUBLIC), reporter)).bound).toBe(score);
});

test("a row from another bag is borrowed, even where the last release copied its origin", async () => {
  const { open, solve, reporter, folder, read } = project(BAG);
  await solve(await open(PRIVATE));
  const original = read("record");
  expect(original.found.method).not.toBe("borrowed");
  writeFileSync(join(folder, "../bag.txt"), BAG.replace("z 1 10", "z 1 11"));
  const borrowed = { method: "borrowed", seed: 0, steps: 0 };
  expect((await published(await open(PRIVATE), reporter)).record.found).toEqual(borrowed);

  const copy = { ...original, bag: original.bag.replace("z1:10", "z1:11") };
  writeFileSync(join(folder, "record-0.json"), JSON.stringify(copy));
  expect((await published(await open(PRIVATE), reporter)).record.found).toEqual(borrowed);
});
