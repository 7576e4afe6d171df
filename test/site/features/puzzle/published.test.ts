// Real puzzles from the Times, each shown with its own answers as the word list.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { packWords } from "../../../../pipeline/artifacts/front-coding.ts";
import { findEnableFolder, findShared } from "../../../support/parts.ts";
import { chromiumPath, enableSite, open, serve } from "../../../support/site.ts";
import { readHints } from "./reading.ts";

const cases = findShared("cases/published-puzzles.json");

/** Our line of counts, worded as the Times words it. */
function asPublished(counts: string) {
  return counts
    .replace(/(\d+) (word|point|pangram)s?/g, (_, count, noun) => `${noun}s: ${count}`)
    .replace(/ \(0 perfect\)|, no bingo/g, "")
    .toUpperCase()
    .replace("PERFECT", "Perfect");
}

describe.skipIf(!chromiumPath || !cases || !findEnableFolder())(
  "published puzzles in ../shared",
  () => {
    test("the hints equal the Times's", async () => {
      const home = await serve(await enableSite());
      const puzzles = JSON.parse(readFileSync(cases as string, "utf8"));
      const withHints = puzzles.filter(({ published }) => published.grid);
      expect(withHints).toHaveLength(3);

      for (const { letters, center, answers, published } of withHints) {
        const json = {
          packed: packWords(answers.toSorted(), () => true),
          spellings: "",
          bonus: [],
          masked: [],
          rude: [],
        };
        // The first file that is asked for has all the words.
        const files = [json];
        const page = await open(`${home}lookup/?letters=${letters}&center=${center}`, {
          before: (page) =>
            page.route("**/data/letter-*", (route) =>
              route.fulfill({ json: files.pop() ?? { ...json, packed: "" } }),
            ),
        });
        const { counts, grid, pairs } = await readHints(page, "Common words");
        expect(asPublished(counts)).toBe(published.hints_header);
        expect(grid).toEqual(published.grid);
        expect(pairs).toBe(published.two_letter_list);
      }
    });
  },
);
