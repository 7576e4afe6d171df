import { readFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { beforeAll, describe, expect, test } from "vitest";
import { findEnableFolder } from "../../../support/parts.ts";
import {
  accessibilityFaults,
  chromiumPath,
  enableSite,
  open,
  serve,
} from "../../../support/site.ts";
import { crowding, downloadCsv, readBoard, whenLoaded } from "./reading.ts";

describe.skipIf(!chromiumPath || !findEnableFolder())("the leaderboard of words on ENABLE", () => {
  let home: string;
  let table: Record<string, string>[];
  beforeAll(async () => {
    const folder = await enableSite();
    home = await serve(folder);
    const csv = readFileSync(join(folder, "data/words.csv"), "utf8");
    table = Papa.parse<Record<string, string>>(csv, { header: true, skipEmptyLines: true }).data;
  });

  const figures = ({ word, points, puzzles, total_points }: Record<string, string>) =>
    [word.toUpperCase(), points, puzzles, total_points].join(" ");
  const withoutPlaces = (rows: string[]) => rows.map((row) => row.replace(/^\S+ |,/g, ""));

  test("the puzzles' board links to it, and its top reads without JavaScript", async () => {
    const page = await open(`${home}bee/`, { javaScriptEnabled: false });
    await page.getByRole("link", { name: "Words", exact: true }).click();
    await page.getByText("Every word, ranked").waitFor();
    const lines = await page.locator(".board tbody tr").allInnerTexts();
    const rows = lines.map((line) => line.trim().replace(/\s+/g, " "));
    expect(rows[0]).toBe("1 DEEDED 6 3,940 23,640");
    expect((await page.innerText("#leaderboard")).replace(",", "")).toContain(
      `${table.filter((row) => row.puzzles !== "0").length} words`,
    );
    expect(withoutPlaces(rows)).toEqual(table.slice(0, 25).map(figures));
    expect(await page.locator(".board").isVisible()).toBe(true);
  });

  test("a search gives the table's figures, and a word leads to its puzzles", async () => {
    const page = await open(`${home}words/?common=1&pangrams=1&page=2`);
    await page.getByText(/of [\d,]+ words/).waitFor();
    const wanted = table.filter((row) => row.common === "1" && row.pangram === "1");
    expect(withoutPlaces((await readBoard(page)).rows)).toEqual(wanted.slice(25, 50).map(figures));

    await page.getByRole("button", { name: "Reset" }).click();
    await page.getByLabel("A word, or part of one").fill("Deed");
    const { rows } = await readBoard(page);
    expect(rows.slice(0, 2).map((row) => row.split(" ")[1])).toEqual(["DEED", "DEEDED"]);
    expect(page.url()).toBe(`${home}words/?find=Deed`);
    await page.getByRole("link", { name: "DEEDED", exact: true }).click();
    await page.getByText("3,940 of 55,902 puzzles").waitFor();
  });

  test("the CSV is of the view, and a word that is not there gets its reason", async () => {
    const page = await open(`${home}words/?find=deede`);
    await whenLoaded(page);
    const shown = (await readBoard(page)).rows.map((row) => row.split(" ")[1].toLowerCase());
    expect((await downloadCsv(page)).map(({ word }) => word)).toEqual(shown);
    for (const [word, reason] of [
      ["house", "That has S"],
      ["jiffy", "no standard pool has all its letters"],
      ["xyzzy", "not in this word list"],
      ["email", "EMAIL itself is not among them. That word is not in this word list."],
      ["cat", "CAT itself is not among them. A word needs four letters or more."],
    ]) {
      await page.getByLabel("A word, or part of one").fill(word);
      await readBoard(page);
      expect((await page.getByRole("status").allInnerTexts()).join()).toContain(reason);
    }
  });

  test.each(["light", "dark"])("a masked word stays masked, on a %s phone", async (colorScheme) => {
    const { word } = table.find((row) => row.masked === "1") as Record<string, string>;
    const viewport = { width: 320, height: 568 };
    const page = await open(`${home}words/?find=${word.slice(0, -1)}`, { colorScheme, viewport });
    await page.locator(".board .masked-word").first().waitFor();
    const whole = new RegExp(`\\b${word}\\b`, "i");
    expect(await page.content()).not.toMatch(whole);
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.getByLabel("Show offensive words").check();
    expect((await readBoard(page)).rows.join()).toMatch(whole);

    const [longest] = table
      .filter((row) => row.puzzles !== "0")
      .sort((a, b) => b.word.length - a.word.length);
    await page.getByLabel("A word, or part of one").fill(longest.word);
    expect((await readBoard(page)).rows).toHaveLength(1);
    expect(await crowding(page)).toEqual([]);
    expect(await page.locator(".board thead th:visible").allInnerTexts()).toContain("Points");
    await page.getByText("What are “place” and “pool”?").click();
    expect(await page.innerText(".board-help")).toMatch(/word's place is.*A pool is/s);
  });
});
