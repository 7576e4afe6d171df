import { describe, expect, test } from "vitest";
import { silentReporter } from "../../pipeline/reporter.ts";
import { loadSettings } from "../../pipeline/settings/settings.ts";
import { loadWordList } from "../../pipeline/words/load.ts";
import { tempFolder } from "../support/folders.ts";

async function load(files, fields, request = {}) {
  const config = JSON.stringify({ list: { words: "list" }, ...fields });
  const settings = await loadSettings(tempFolder({ ...files, "wordpeak.config.json": config }));
  return loadWordList(request, settings, silentReporter);
}

describe("mostFrequent", () => {
  const common = async (files, fields = {}) =>
    [...(await (await load(files, { mostFrequent: 2, ...fields })).common.load())].sort();

  test.each([
    "bee 900\ngame 9,120\nglam 1,877",
    "900 bee\n9120 game\n1877 glam",
    "1 bee 900\n2 game 9 120\n3 glam 1 877",
    "bee (900)\ngame (9.1k)\nglam (2M)",
    "bee;900\ngame;9.120\nglam;1.877",
    "bee\t0.999\ngame\t1.5\nglam\t1.125",
    "bee;1,5\ngame;1.200,5\nglam;2,25",
    "id,word,length,count\n9,bee,9,1\n8,game,4,3\n7,glam,4,2\n6,hive,4,N/A",
    "Bee 99\nbee 4\ngame 3\ngame 3\nglam 5",
    '{"bee": 1, "game": 3, "glam": 2}',
    '[{"word": "bee", "n": 1}, {"word": "game", "n": 3}, {"word": "glam", "n": 2}]',
    '[["bee", 1], ["game", 3], ["glam", 2]]',
    "game 5\nglam 5\nbee 5",
  ])("goes by the counts of %j", async (list) => {
    expect(await common({ list })).toEqual(["game", "glam"]);
  });

  test("passes over removed words, and adds the added ones", async () => {
    const files = { list: "game 9\nglam 8\nbee 7\nhive 6", add: "lame", remove: "game" };
    expect(await common(files, { add: "add", remove: "remove" })).toEqual(["bee", "glam", "lame"]);
  });

  test("takes the counts from the common file, if there is one", async () => {
    const files = { list: "bee\ngame\nglam", counts: "the 9\nglam 8\nbee 7\ngame 6" };
    expect(await common(files, { common: "counts" })).toEqual(["bee", "glam"]);
  });

  test.each([
    ["bee\ngame", /has none/],
    ["1. bee\n2. game", /has none/],
    ["bee,5,7\ngame,9,3", /column 2 and column 3/],
    ["bee,5\ngame,9\nglam,many", /"many" for a count \(line 3\)/],
  ])("is refused for %j", async (list, message) => {
    await expect(common({ list })).rejects.toThrow(message);
  });
});

test("SCOWL's levels are for the built-in lists, less every removed word", async () => {
  const files = { list: "game", remove: "glad" };
  expect((await load(files, {})).scowlLevels).toBeNull();
  const levels = await (await load(files, { remove: "remove" }, { words: "scowl" })).scowlLevels();
  expect([levels.get("game"), levels.get("glad")]).toEqual([10, undefined]);
});
