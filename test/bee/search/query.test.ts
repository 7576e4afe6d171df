import { describe, expect, test } from "vitest";
import { Boards } from "../../../pipeline/bee/search/boards.ts";
import { PRESETS, withoutPresets, withPreset } from "../../../pipeline/bee/search/presets.ts";
import { runQuery, viewOf } from "../../../pipeline/bee/search/query.ts";
import { DEFAULT_VIEW, readView, viewQuery } from "../../../pipeline/bee/search/view.ts";
import { ENGLISH } from "../../../pipeline/rules/alphabet.ts";

import { BEE } from "../../../pipeline/rules/bee.ts";

const words = [...[..."hijklmnop"].map((last) => `abcdef${last}`), "dead", "faced"].sort();
const boards = new Boards({ words, common: [] }, { alphabet: ENGLISH, exclude: "s", rules: BEE });
const lines = (query, spoiled = []) => runQuery(boards, query, new Set(spoiled)).lines;
const names = (query) => lines(query).map((line) => line.letters + line.center);
const pools = (...args) => lines(...args).map(({ letters }) => letters);

describe("a sample", () => {
  test("has matches from different pools, and any match may be among them", () => {
    const seen = new Set<string>();
    for (let seed = 0; seed < 100; seed++) {
      const query = { minScore: 19, sample: 5, seed };
      expect(new Set(pools(query)).size).toBe(5);
      for (const name of names(query)) seen.add(name);
    }
    expect([...seen].sort()).toEqual(names({ minScore: 19, limit: Infinity }).sort());
  });

  test("is the same for a seed, and a sort only puts it in order", () => {
    const picked = names({ sample: 6, seed: 3 });
    expect(picked).not.toEqual(picked.toSorted());
    expect(names({ sample: 6, seed: 3, sort: "letters" })).toEqual(picked.toSorted());
  });

  test("has no pool with an offensive pangram", () => {
    expect(pools({ sample: 8 }, ["abcdefh"])).not.toContain("abcdefh");
    expect(() => pools({ sample: 9 }, ["abcdefh"])).toThrow("have 8 pools");
  });

  test("leaves out the skipped pools, and is refused when too few are left", () => {
    const skip = pools({ sample: 5 });
    expect(new Set([...skip, ...pools({ sample: 4, skip })]).size).toBe(9);
    expect(() => pools({ sample: 5, skip })).toThrow(/sample of 5 .* have 4 pools/);
  });
});

test("a page has 25 lines, or as many as the limit", () => {
  const all = names({ limit: Infinity });
  expect([all.length, names({}), names({ limit: 0 })]).toEqual([63, all.slice(0, 10), []]);
  expect(names({ page: 2 })).toEqual(all.slice(25, 50));
  expect(names({ page: 2, limit: 3 })).toEqual(all.slice(3, 6));
});

test("options override a preset", () => {
  expect(viewQuery(viewOf({ preset: "Times-sized", maxWords: 40, apart: "" }))).toBe(
    "?minScore=84&maxScore=315&minWords=22&maxWords=40&common=1",
  );
  expect(viewQuery(viewOf({ preset: "most pangrams", sort: "letters" }))).toBe(
    "?pools=1&sort=letters",
  );
});

test.each([
  [{ preset: "easy" }, /no preset "easy".* times-sized/],
  [{ sort: "size" }, /no sort "size".* spread/],
  [{ order: "up" }, /no order "up".* asc, desc/],
  [{ seed: 2 }, /seed only chooses a sample/],
])("%j is explained", (query, cause) => {
  expect(() => names(query)).toThrow(cause);
});

test.each([
  ["", "lowest", "&order=asc"],
  ["", "most-pangrams center-matters-most lowest", "&order=asc"],
  ["", "one-word-genius lowest", "&genius=1&order=asc"],
  ["", "times-sized one-word-genius times-sized", "&genius=1"],
  ["", "lowest times-sized times-sized", "&order=asc"],
  ["&apart=io&minWords=30&common=1", "times-sized times-sized", "&apart=io&minWords=30&common=1"],
  ["&maxScore=90", "times-sized lowest times-sized", "&maxScore=90&order=asc"],
  ["&genius=1", "times-sized times-sized", "&genius=1"],
  ["&genius=1", "one-word-genius", ""],
  ["&pools=1", "most-pangrams center-matters-most highest", "&pools=1"],
])("the search ?letters=q%s outlives the presets %s", (search, chosen, after) => {
  let view = readView(new URLSearchParams(`letters=q&page=3${search}`));
  let own = DEFAULT_VIEW;
  for (const name of chosen.split(" ")) {
    const preset = PRESETS.find((one) => one.name === name);
    own = withoutPresets(view, own);
    view = withPreset(view, preset, own);
  }
  expect(viewQuery(view)).toBe(`?letters=q${after}`);
});
