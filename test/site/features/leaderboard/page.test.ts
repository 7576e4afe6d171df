import { gzipSync } from "node:zlib";
import { beforeAll, describe, expect, test } from "vitest";
import { findEnableFolder } from "../../../support/parts.ts";
import {
  accessibilityFaults,
  chromiumPath,
  enableSite,
  open,
  serve,
} from "../../../support/site.ts";
import { downloadCsv, readBoard, whenLoaded } from "./reading.ts";

const BEST = /^1 AEGINRT R 3,898 537 50 /;

describe.skipIf(!chromiumPath || !findEnableFolder())("the leaderboard on ENABLE", () => {
  let board: string;
  beforeAll(async () => {
    board = `${await serve(await enableSite())}bee/`;
  });

  async function openBoard(query = "", options = {}) {
    const page = await open(board + query, options);
    await whenLoaded(page);
    return page;
  }

  test("its top and its pictures read without JavaScript", async () => {
    const page = await open(board, { javaScriptEnabled: false });
    const rows = await page.locator(".board tbody tr").allInnerTexts();
    expect(rows).toHaveLength(25);
    expect(rows[0].replace(/\s+/g, " ")).toMatch(BEST);
    for (const [picture, column] of [
      ["The distribution of scores", 1],
      ["What each center is worth", 2],
    ] as const) {
      const card = page.locator("section", { hasText: picture });
      await card.locator("summary").click();
      const counts = await card.locator(`td:nth-child(${column + 1})`).allInnerTexts();
      expect(counts.reduce((sum, text) => sum + Number(text.replace(",", "")), 0)).toBe(55_902);
      expect(await card.getByRole("img").locator("rect").count()).toBe(counts.length);
    }
  });

  test("it needs under 300 kB in all, gzipped", async () => {
    const bodies: Promise<Buffer>[] = [];
    const before = (page) => page.on("response", (response) => bodies.push(response.body()));
    const page = await openBoard("", { before });
    await page.getByLabel("Allow S").check();
    await readBoard(page);
    const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length);
    expect(Math.max(...sizes), "the worker's words are counted").toBeGreaterThan(100_000);
    expect(sizes.reduce((a, b) => a + b)).toBeLessThan(300_000);
  });

  test("the presets give the known figures", async () => {
    const page = await openBoard();
    const choose = async (name: string) => {
      await page.getByRole("link", { name }).click();
      return readBoard(page);
    };
    expect((await choose("Lowest")).rows[0]).toMatch(/^55,902 CINOPRX X 14 1 1 /);
    expect((await choose("One-word Genius")).status).toBe("33 of 55,902 puzzles");
    expect((await choose("Times-sized")).status).toBe("10,934 of 31,437 puzzles, on common words");
    expect((await choose("Most pangrams")).status).toBe("7,986 pools");
    const { rows } = await choose("Center matters most");
    const spreads = rows.map((row) => Number.parseFloat(row.split(" ").at(-1) as string));
    expect(spreads).toEqual(spreads.toSorted((a, b) => b - a));
    // CINOPRX is worth 230 at best and 14 at worst.
    expect(spreads[0]).toBeGreaterThan(230 / 14);
    expect((await choose("Highest")).rows[0]).toMatch(BEST);
  });

  test("a search lives in the address, and Back undoes a field at a time", async () => {
    const page = await openBoard();
    await page.getByLabel("Has letters").pressSequentially("ting");
    await page.getByLabel("Center letter").fill("G");
    expect((await readBoard(page)).rows[0]).toMatch(/^12 AEGINRT G 3,095 /);
    expect(page.url()).toBe(`${board}?letters=ting&center=G`);

    await page.reload();
    await whenLoaded(page);
    expect((await readBoard(page)).rows[0]).toMatch(/^12 AEGINRT G 3,095 /);
    await page.goBack();
    await expect.poll(() => page.getByLabel("Center letter").inputValue()).toBe("");
    expect((await readBoard(page)).rows[0]).toMatch(BEST);
    await page.goBack();
    await expect.poll(() => page.getByLabel("Has letters").inputValue()).toBe("");
    expect((await readBoard(page)).status).toBe("55,902 puzzles");
  });

  test("a word finds the puzzles that accept it, and the CSV holds every page", async () => {
    const page = await openBoard();
    await page.getByLabel("Accepts word").fill("princox");
    expect((await readBoard(page)).status).toBe("7 of 55,902 puzzles");
    await page.getByRole("button", { name: "Reset" }).click();
    await page.getByRole("button", { name: "Next" }).click();
    expect(page.url()).toBe(`${board}?page=2`);
    const lines = await downloadCsv(page);
    expect(lines).toHaveLength(55_902);
    expect(lines.reduce((sum, { score }) => sum + Number(score), 0)).toBe(27_972_532);
    expect(lines[0]).toMatchObject({ letters: "aeginrt", center: "r", list: "ENABLE" });
  });

  test("a heading sorts by its column, by keyboard, and again turns it around", async () => {
    const page = await openBoard();
    const heading = page.getByRole("columnheader", { name: "Words" });
    const wordCounts = async () => (await readBoard(page)).rows.map((row) => +row.split(" ")[4]);
    await heading.getByRole("button").press("Enter");
    const falling = await wordCounts();
    expect(falling).toEqual(falling.toSorted((a, b) => b - a));
    expect(falling[0]).toBeGreaterThan(537);
    await page.keyboard.press("Enter");
    expect((await wordCounts())[0]).toBe(1);
    expect(await heading.getAttribute("aria-sort")).toBe("ascending");
  });

  test("a puzzle with no page, for its S or its place, links to the lookup", async () => {
    const page = await openBoard();
    const firstLink = async () => {
      await readBoard(page);
      return page.locator(".board tbody a").first().getAttribute("href");
    };
    expect(await firstLink()).toBe("/bee/aeginrt/r/");
    await page.getByLabel("Allow S").check();
    expect(await firstLink()).toBe("/lookup/?letters=aeinrst&center=e");
    const { status, rows } = await readBoard(page);
    expect([status, rows[0]]).toEqual([
      "109,193 puzzles",
      expect.stringMatching(/^1 AEINRST E 8,681 1,179 86 /),
    ]);
    await page.getByRole("link", { name: "Lowest" }).click();
    expect(await firstLink()).toBe("/lookup/?letters=cinoprx&center=x");
  });

  test("markup and formulas in a search stay text", async () => {
    const hostile = `"'><script>alert(1)</script>=1+1`;
    const page = await open(
      `${board}?${new URLSearchParams({ minScore: hostile, sort: hostile })}`,
    );
    expect((await readBoard(page)).status).toContain(`"${hostile}" is not a whole number`);
    await page.getByLabel("Has letters").fill(hostile);
    expect((await readBoard(page)).status).toContain('">" is not a letter');
    expect(await page.locator("#leaderboard script").count()).toBe(0);
  });

  test("what is typed before the script arrives is kept", async () => {
    const page = await open(board, {
      before: (page) =>
        page.addInitScript(() =>
          document.addEventListener("readystatechange", () => {
            const field = document.querySelector<HTMLInputElement>("#leaderboard [name=word]");
            if (field && document.readyState === "interactive") field.value = "princox";
          }),
        ),
    });
    await whenLoaded(page);
    expect((await readBoard(page)).status).toBe("7 of 55,902 puzzles");
  });

  test.each(["**/bee-words.*", "**/boards.worker*"])("%s can be retried", async (pattern) => {
    const before = (page) => page.context().route(pattern, (route) => route.abort(), { times: 1 });
    const page = await open(`${board}?genius=1`, { before, allow: /Failed to (load|fetch)/ });
    await page.getByRole("button", { name: "Try again" }).click();
    expect((await readBoard(page)).status).toBe("33 of 55,902 puzzles");
  });

  test.each(["light", "dark"])("a filtered view suits a %s phone", async (colorScheme) => {
    const viewport = { width: 320, height: 640 };
    const page = await openBoard("?word=princox", { colorScheme, viewport });
    await page.getByText("Filters and order").click();
    await page.getByLabel("Has a perfect pangram").check();
    await page.getByLabel("Sort by").selectOption("Spread");
    await readBoard(page);
    expect(await page.getByRole("columnheader", { name: "Spread" }).isVisible()).toBe(true);
    expect(await page.locator(".board-lines").evaluate((box) => box.scrollWidth)).toBe(288);
    expect(await accessibilityFaults(page)).toEqual([]);
  });
});
