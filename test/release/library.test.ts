import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { ROOT } from "../support/parts.ts";
import { FIXTURES, readJson, recorded, SECOND } from "./release.ts";

const library = await import(pathToFileURL(join(ROOT, "dist/library.js")).href);
const path = join(FIXTURES, "lists/old.txt");
const words = readFileSync(path, "utf8").trim().split("\n");
const list = await library.loadList(words);

test("the package keeps its bin and its entries", () => {
  expect(readJson(ROOT, "package.json")).toMatchObject({
    name: "wordpeak",
    bin: { wordpeak: expect.any(String) },
    exports: {
      ".": { types: expect.any(String), default: "./dist/library.js" },
      "./package.json": "./package.json",
    },
  });
});

test.for(recorded("answers/library.json"))(
  "$name with $args gives all that it gave",
  async ({ name, args, result }) => {
    const given =
      name === "loadList" ? await library.loadList(words, ...args) : library[name](list, ...args);
    expect(given).toMatchObject(result);
  },
);

test.for(SECOND.recorded("answers/library.json"))(
  "with common words, $name with $args gives all that it gave",
  async ({ name, args, result }) => {
    const [loading] = SECOND.recorded("answers/library.json");
    const loaded = await library.loadList(words, ...loading.args);
    expect(name === "loadList" ? loaded : library[name](loaded, ...args)).toMatchObject(result);
    if (name !== "loadList") expect(library[name](loading.result, ...args)).toMatchObject(result);
  },
);

test("loadList takes a path", async () => {
  expect((await library.loadList(path)).words).toEqual(list.words);
});

test("a list that the release loaded, kept as JSON, is still a list", () => {
  const [{ result }] = recorded("answers/library.json");
  expect(library.topPuzzles(result)).toEqual(library.topPuzzles(list));
});

test("searchRow gives a full, scored row at once, and the same one for the same seed", () => {
  const found = library.searchRow(list, { steps: 2000, seed: 2 });
  expect(found).toMatchObject({ ...library.scoreRow(list, found.row), unused: "" });
  expect(library.searchRow(list, { steps: 2000, seed: 2 }).row).toBe(found.row);
});

test("bad input throws an InputError", async () => {
  expect(library.InputError.prototype).toBeInstanceOf(Error);
  expect(() => library.scorePuzzle(list, "abc", "a")).toThrow(library.InputError);
  await expect(library.loadList(`${path}.absent`)).rejects.toThrow(library.InputError);
});
