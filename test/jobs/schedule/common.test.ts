import { expect, test } from "vitest";
import { openDesk, setClock } from "./desk.ts";

const NO_COMMON = /has no common words, so every word.*"common".*"mostFrequent".*daily-site\.md/;

test.for([
  ["no list of common words", undefined, true],
  ["common words that the list lacks", "zebra\nyacht", true],
  ["common words", "granite\nrain", false],
])("with %s, a fill says whether every word is needed for a rank", async ([, common, warns]) => {
  setClock("2090-01-01");
  const desk = openDesk({ common: common ?? "" });
  if (common) desk.settings.common = "common";
  const { days, said } = await desk.run({ fill: { days: 1 } });
  expect(days).toHaveLength(1);
  expect(NO_COMMON.test(said)).toBe(warns);
});

test("a run that only shows the days does not warn about common words", async () => {
  setClock("2090-01-01");
  const { said } = await openDesk({ "days.csv": "2090-01-01,aeginrt,r\n" }).run();
  expect(said).not.toMatch(NO_COMMON);
});
