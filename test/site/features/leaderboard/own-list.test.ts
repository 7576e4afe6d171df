// Both leaderboards on a list of one's own, which is small enough to run `top` on many times.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import Papa from "papaparse";
import { beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { COLUMN_NAMES } from "../../../../pipeline/bee/search/view.ts";
import { addTop } from "../../../../pipeline/cli/commands/top.ts";
import { Random } from "../../../../pipeline/rules/random.ts";
import { tempFolder } from "../../../support/folders.ts";
import { buildSite, chromiumPath, open, serve } from "../../../support/site.ts";
import { readBoard, whenLoaded } from "./reading.ts";

const LETTERS = "abdeilnorsü";
const random = new Random(1);
const oneOf = <T>(items: ArrayLike<T>) => items[random.below(items.length)];
const letters = (count: number) => Array.from({ length: count }, () => oneOf(LETTERS)).join("");

/** Long, and of two letters, so it earns the most. */
const MASKED = "abbaabbaabbaab";
const words = [...new Set(Array.from({ length: 1500 }, () => letters(4 + random.below(6))))];
const common = words.filter((_, i) => i % 3 > 0);
const cwd = tempFolder({
  "words.txt": [...words, MASKED].join("\n"),
  "common.txt": common.join("\n"),
  "mask.txt": MASKED,
  "wordpeak.config.json": JSON.stringify({
    list: { words: "words.txt", alphabet: "a-zü" },
    language: "de",
    messages: "en",
    common: "common.txt",
    mask: "mask.txt",
  }),
});

/** Each URL parameter: how many views in ten have it, and a value for it. */
const PARAMETERS: Record<string, [number, () => unknown]> = {
  letters: [3, () => letters(2).replace("s", "").toUpperCase() || "a"],
  without: [1, () => letters(1)],
  apart: [1, () => letters(3)],
  center: [1, () => oneOf("aeü")],
  word: [1, () => oneOf(common.filter((word) => word.length === 5 && !word.includes("s")))],
  minScore: [2, () => random.below(100)],
  maxScore: [2, () => 150 + random.below(200)],
  minWords: [2, () => random.below(25)],
  maxWords: [2, () => 35 + random.below(40)],
  minPangrams: [1, () => 2],
  maxPangrams: [1, () => 2],
  perfect: [2, () => true],
  bingo: [2, () => true],
  genius: [0.4, () => true],
  all: [5, () => true],
  common: [5, () => true],
  pools: [3, () => true],
  sort: [7, () => oneOf(COLUMN_NAMES)],
  order: [4, () => oneOf(["asc", "desc"])],
  page: [10, () => 1 + random.below(3)],
};

/** The rows that `top --csv` prints, written as the site's are. A refused search has none. */
async function topRows(view: [string, unknown][]) {
  const args = view.flatMap(([name, value]) => {
    const flag = `--${name.replace(/[A-Z]/, "-$&").toLowerCase()}`;
    return value === true ? [flag] : [flag, String(value)];
  });
  const write = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  const program = new Command().exitOverride();
  addTop(program);
  const refusal = await program.parseAsync(["top", "--csv", ...args], { from: "user" }).then(
    () => null,
    (error) => error.message,
  );
  const csv = write.mock.calls.map(([text]) => text).join("");
  write.mockRestore();
  const { data } = Papa.parse<string[]>(csv, { skipEmptyLines: true });
  const rows = data.slice(1).map((cells) => {
    const figures = cells.slice(0, 7).join(" ").toUpperCase();
    return [`${figures} ${cells[7] === "1" ? "Yes" : "No"}`, expect.closeTo(Number(cells[8]), 0.9)];
  });
  return { refusal, rows };
}

describe.skipIf(!chromiumPath)("on a list of one's own", () => {
  let folder: string;
  let home: string;
  beforeAll(async () => {
    folder = await buildSite(["--pages", "0"], { cwd });
    home = await serve(folder);
  });

  test("top and the site give the same rows for 50 random views", async () => {
    const start = process.cwd();
    process.chdir(cwd);
    const quiet = vi.spyOn(console, "error").mockReturnValue();
    onTestFinished(() => {
      process.chdir(start);
      quiet.mockRestore();
    });
    const page = await open(`${home}bee/`);
    await whenLoaded(page);

    const used = new Set<string>();
    for (let withRows = 0; withRows < 50; ) {
      const view = Object.entries(PARAMETERS)
        .filter(([, [share]]) => random.below(100) < 10 * share)
        .map(([name, [, value]]): [string, unknown] => [name, value()]);
      const query = view.map(([name, value]) => `${name}=${value === true ? 1 : value}`).join("&");
      await page.evaluate((search) => {
        history.pushState(null, "", `?${search}`);
        dispatchEvent(new PopStateEvent("popstate"));
      }, query);
      const { status, rows } = await readBoard(page);
      const top = await topRows(view);
      const shown = rows.map((row) => row.replaceAll(",", "").split(/ (?=\S+$)/));
      expect(
        shown.map(([row, spread]) => [row, Number.parseFloat(spread)]),
        query,
      ).toEqual(top.rows);
      if (top.refusal) expect(status).toBe(top.refusal);
      if (rows.length > 0) withRows++;
      for (const [name] of view) used.add(name);
    }
    expect(used).toEqual(new Set(Object.keys(PARAMETERS)));
  });

  test("a masked word at the top of its board is nowhere in the page, until it is asked for", async () => {
    expect(readFileSync(join(folder, "words/index.html"), "utf8").toLowerCase()).not.toContain(
      MASKED,
    );
    const page = await open(`${home}words/`);
    expect((await readBoard(page)).rows[0]).toMatch(/^1 •{14} 14 /);
    await page.getByLabel("Show offensive words").check();
    await expect.poll(async () => (await readBoard(page)).rows[0]).toContain(MASKED.toUpperCase());
  });

  test.each(["bee", "words"])(
    "the letters on /%s/ are marked with their language",
    async (path) => {
      const page = await open(`${home}${path}/`);
      expect(await page.locator('.board tbody th [lang="de"]').count()).toBe(25);
    },
  );
});
