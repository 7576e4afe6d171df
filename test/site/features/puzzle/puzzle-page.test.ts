import { beforeAll, describe, expect, test } from "vitest";
import { findEnableFolder } from "../../../support/parts.ts";
import { chromiumPath, enableSite, open, serve } from "../../../support/site.ts";
import { readHints, readScore, readTable, visibleWords } from "./reading.ts";

describe.skipIf(!chromiumPath || !findEnableFolder())("pool and puzzle pages", () => {
  let home: string;
  let best: string;
  beforeAll(async () => {
    home = await serve(await enableSite());
    best = `${home}bee/aeginrt/r/`;
  });

  test("a search of the leaderboard leads from the home page to the best puzzle", async () => {
    const page = await open(home);
    await page.getByRole("link", { name: "Search every puzzle" }).click();
    await page.getByLabel("Has letters").fill("tearing");
    await page.getByText("7 of 55,902 puzzles").waitFor();
    await page.getByRole("link", { name: "AEGINRT, center R" }).click();
    expect(await readScore(page)).toBe("3,898");
    expect(page.url()).toBe(best);
    await page.getByText("Place 1 of 55,902 Percentile 99.9").waitFor();
    await page.getByText(/Place \d+ of 31,437/).waitFor();
  });

  test("a puzzle reads without JavaScript, its answers folded", async () => {
    const page = await open(best, { javaScriptEnabled: false });
    expect(await page.innerText(".scores .full")).toMatch(/3,898 points\s+537 words\s+50 pangrams/);
    expect((await readHints(page)).name).toBe("Common words");
    expect((await readTable(page, ".ranks"))[9].slice(0, 2)).toEqual(["Genius", "2,729"]);
    expect(await page.innerText("main")).toContain("Neither is likely to be the Times’s total");
    expect(await visibleWords(page)).toEqual([]);
    await page.getByText("Show all 537 answers").click();
    expect(await visibleWords(page)).toEqual(expect.arrayContaining(["granite 14", "rain 1"]));
    expect(await page.locator(".answers mark").count()).toBe(50);
  });

  test("a puzzle's script changes none of what was rendered ahead", async () => {
    const parts = ".hints, .ranks, .answers li";
    const [still, live] = [await open(best, { javaScriptEnabled: false }), await open(best)];
    await live.getByRole("button", { name: "Reveal one answer" }).waitFor();
    expect(await live.locator(parts).allTextContents()).toEqual(
      await still.locator(parts).allTextContents(),
    );
  });

  test("pasted words are scored, leave the hints, and are remembered", async () => {
    const page = await open(best);
    await page.getByText("Common words", { exact: true }).and(page.locator("summary")).click();
    await page.getByText("All words", { exact: true }).and(page.locator("summary")).click();
    const before = await readHints(page);
    const pasted = "You have found 6 words\r\nGranite\nGRAIN, rain rain\ttrrr gain rat <script>";
    await page.getByLabel("Paste the words").fill(pasted);

    const status = await page.innerText(".found [role=status]");
    expect(status).toContain("Found 3 words for 20 points.");
    expect(status).toContain("Not in our list: trrr (1 point,");
    expect(status).toContain("gain (no center letter), rat (too short), script (other letters).");
    expect(await visibleWords(page)).toEqual(["granite 14", "grain 5", "rain 1"]);
    const after = await readHints(page);
    expect(after.counts).toMatch(/^Left: 534 words, 3,878 points, 49 pangrams/);
    expect(after.grid.g[7]).toBe(before.grid.g[7] - 1);

    await page.reload();
    await page.getByText("Found 3 words for 20 points.").waitFor();
  });

  test("a typed total gives the published ranks, and marks the one reached", async () => {
    const page = await open(best);
    const total = page.getByLabel("Know the Times’s total");
    await total.fill("85");
    expect((await readTable(page, ".ranks"))[9].at(-1)).toBe("59");
    await page.getByLabel("Paste the words").fill("granite rain");
    expect(await page.innerText(".found [role=status]")).toContain("Your total: Solid.");
    expect(await page.innerText(".ranks td:last-child mark")).toBe("13");
    await total.fill("=1+1");
    expect(await page.innerText(".total")).toContain("A total is a whole number");
    expect((await readTable(page, ".ranks"))[0]).not.toContain("Your total");
  });

  test("answers come one at a time by keyboard, never one already found", async () => {
    const page = await open(`${home}lookup/?letters=cinoprx&center=x`);
    await page.getByLabel("Paste the words").fill("princox");
    await page.getByRole("button", { name: "None left to reveal" }).waitFor();
    await page.getByLabel("Paste the words").fill("");
    expect(await visibleWords(page)).toEqual([]);
    await page.getByRole("button", { name: "Reveal one answer" }).press("Enter");
    expect(await visibleWords(page)).toEqual(["princox 14"]);
    expect(await page.innerText(".notice")).toContain("no common pangram");
  });

  test("an answer is marked if it is uncommon", async () => {
    const page = await open(best);
    await page.getByText("Show all 537 answers").click();
    const uncommon = await page.locator(".answers .uncommon button").allTextContents();
    expect(uncommon).toContain("gratinee");
    expect(uncommon).not.toContain("granite");
  });

  test("a pool shows its centers with their places, and folds its pangrams", async () => {
    const page = await open(`${home}bee/aeginrt/`);
    await page.locator("td[data-score]:not(:empty)").first().waitFor();
    const rows = (await readTable(page, ".by-center")).slice(1, 7);
    expect(rows.map((row) => `${row[0]} ${row[1]} ${row.at(-1)}`).join(", ")).toBe(
      "R 3,898 1, N 3,782 2, E 3,769 3, T 3,421 5, I 3,406 6, A 3,372 7",
    );
    expect(await page.getByRole("img", { name: /G 3,095/ }).count()).toBe(1);
    expect(await visibleWords(page)).toEqual([]);
    await page.getByRole("button", { name: "Reveal one pangram" }).click();
    expect(await visibleWords(page)).toHaveLength(1);
    await page.getByText("Show all 50 pangrams").click();
    expect(await visibleWords(page, ".answers")).toHaveLength(50);
  });

  test("links lead to other centers and to pools one letter away, page or no page", async () => {
    const page = await open(best);
    const swap = (from: string, to: string) =>
      page.locator(".swaps li", { hasText: `Swap ${from}` }).getByRole("link", { name: to });
    expect(await swap("R", "Z").getAttribute("href")).toBe("/lookup/?letters=aegintz&center=z");
    expect(await swap("G", "S").count()).toBe(0);
    await page.locator(".centers").getByRole("link", { name: "E 3,769" }).click();
    await page.waitForURL(`${home}bee/aeginrt/e/`);
    await swap("G", "D").click();
    await page.waitForURL(`${home}bee/adeinrt/e/`);
    expect(await readScore(page)).toBe("3,672");
  });

  test("places are retried after a failure, and a table for another list is ignored", async () => {
    const tables = [{ status: 500 }, { json: { full: [[1, 1]], common: [[1, 1]] } }];
    const page = await open(best, {
      allow: /500/,
      before: (page) => page.route("**/places.*", (route) => route.fulfill(tables.shift())),
    });
    await page.getByRole("button", { name: "Try again" }).click();
    await page.locator(".places-status").waitFor({ state: "detached" });
    expect(tables).toEqual([]);
    expect(await page.innerText(".scores")).not.toContain("Place");
  });
});
