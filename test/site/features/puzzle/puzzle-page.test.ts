import { readFileSync } from "node:fs";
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
    expect(await page.locator("#coach, .pairs").filter({ visible: true }).count()).toBe(0);
    expect((await readHints(page, "All words")).counts).toMatch(/^537 words, 3,898 points, 50 pan/);
    expect((await readTable(page, ".ranks"))[9].slice(0, 2)).toEqual(["Genius", "2,729"]);
    expect(await page.innerText("main")).toContain("Neither is likely to be the Times's total");
    expect(await visibleWords(page)).toEqual([]);
    await page.getByText("Show all 537 answers").click();
    expect(await visibleWords(page)).toEqual(
      expect.arrayContaining(["granite 14", "rain 1", "ager† 1"]),
    );
    expect(await page.locator(".answers mark").count()).toBe(50);
  });

  test("a puzzle's script changes none of what was rendered ahead", async () => {
    const parts = ".hints, .ranks, .answers li";
    const [still, live] = [await open(best, { javaScriptEnabled: false }), await open(best)];
    await live.getByRole("button", { name: "Print" }).waitFor();
    // Once a script runs, the stylesheet draws the daggers.
    await live.locator(".answers li > i").evaluateAll((words) => {
      for (const word of words) word.append(JSON.parse(getComputedStyle(word, "::after").content));
    });
    expect(await live.locator(parts).allTextContents()).toEqual(
      await still.locator(parts).allTextContents(),
    );
  });

  test("a script marks a puzzle among all the others, and the page itself has no chart", async () => {
    expect(await (await fetch(best)).text()).not.toMatch(/<figure|55,902/);
    const page = await open(`${home}bee/aeginrt/e/`);
    await page.getByText("2 puzzles score more than this one, and 55,899 score less.").waitFor();
    // 3,769 is in the 38th band of 100 points, and there are 39.
    const mark = await page.locator(".place-chart text", { hasText: "▲" }).getAttribute("x");
    expect(Number.parseFloat(mark)).toBeCloseTo((100 * 37.5) / 39, 1);
    expect(await page.innerText(".among")).toMatch(/A pool is .* place is /);
  });

  test("where the points come from is folded, also for a pool that has no place", async () => {
    const page = await open(`${home}lookup/?letters=aeinrst&center=e`);
    const summary = page.getByText("Where the points come from");
    await summary.waitFor();
    expect(await page.locator("figure").count()).toBe(0);
    await summary.click();
    const points = (await readTable(page, ".sources")).map((row) => row[2]);
    const [short, long, pangrams, total] = points.slice(1).map((one) => +one.replace(",", ""));
    expect(short + long + pangrams).toBe(total);
    expect(points[4]).toBe(await readScore(page));
  });

  test("a puzzle links to its game", async () => {
    const link = (await open(best)).getByRole("link", { name: "Play this puzzle" });
    expect(await link.getAttribute("href")).toBe("/play/?letters=aeginrt&center=r");
  });

  test("a puzzle prints as one page, and its answers as a second if they are open", async () => {
    const page = await open(best);
    const sheets = async () => String(await page.pdf()).match(/\/Type \/Page\b/g)?.length;
    expect(await sheets()).toBe(1);
    for (const summary of await page.locator(".hints summary").all()) await summary.click();
    expect(await sheets()).toBe(1);
    await page.getByText("Show all 537 answers").click();
    expect(await sheets()).toBe(2);
    await page.emulateMedia({ media: "print" });
    expect(await page.innerText("body")).not.toMatch(/Look up|Paste|Other centers|Print/);
  });

  test("the honeycomb downloads as an SVG that stands alone", async () => {
    const page = await open(best);
    const button = page.getByRole("button", { name: "Download the honeycomb" });
    const [file] = await Promise.all([page.waitForEvent("download"), button.click()]);
    expect(file.suggestedFilename()).toBe("aeginrt-r.svg");
    const letters = await page.evaluate(
      (svg) => {
        const image = new DOMParser().parseFromString(svg, "image/svg+xml");
        return Array.from(image.querySelectorAll("svg:root text"), (text) => text.textContent);
      },
      readFileSync(await file.path(), "utf8"),
    );
    expect(letters.join("")).toBe("RAEGINT");
  });

  test("an answer is marked if it is uncommon", async () => {
    const page = await open(best);
    await page.getByText("Show all 537 answers").click();
    const uncommon = await page.locator(".answers i button").allTextContents();
    expect(uncommon).toContain("gratinee");
    expect(uncommon).not.toContain("granite");
  });

  test("a pool shows its centers with their places, and folds its pangrams", async () => {
    const page = await open(`${home}bee/aeginrt/`);
    await page.locator("td.needs-script:not(:empty)").first().waitFor();
    const rows = (await readTable(page, ".by-center")).slice(1, 7);
    expect(rows.map((row) => `${row[0]} ${row[1]} ${row.at(-1)}`).join(", ")).toBe(
      "R 3,898 1, N 3,782 2, E 3,769 3, T 3,421 5, I 3,406 6, A 3,372 7",
    );
    expect(await page.innerText("main")).toMatch(/A pool is .* place is /);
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
      page.locator(".swaps li", { hasText: `${from} to` }).getByRole("link", { name: to });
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
      before: (page) => page.route("**/places.*.json", (route) => route.fulfill(tables.shift())),
    });
    await page.getByRole("link", { name: "Try again" }).click();
    await expect.poll(() => tables).toEqual([]);
    await expect.poll(() => page.innerText(".places-status")).toBe("");
    expect(await page.innerText(".scores")).not.toContain("Place");
  });
});
