import { gzipSync } from "node:zlib";
import type { Route } from "playwright-core";
import { beforeAll, describe, expect, test } from "vitest";
import { COLUMN_NAMES } from "../../../../pipeline/bee/search/view.ts";
import { findEnableFolder } from "../../../support/parts.ts";
import {
  accessibilityFaults,
  chromiumPath,
  enableSite,
  open,
  serve,
} from "../../../support/site.ts";
import { crowding, downloadCsv, readBoard, whenLoaded } from "./reading.ts";

const BEST = /^1 AEGINRT R 3,898 537 50 /;
const PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true };

function limitHistoryAsSafariDoes() {
  const times: number[] = [];
  for (const name of ["pushState", "replaceState"]) {
    const write = history[name].bind(history);
    history[name] = (...args) => {
      times.push(Date.now());
      if (times.filter((time) => time > Date.now() - 30_000).length > 100)
        throw new DOMException("More than 100 times per 30 seconds", "SecurityError");
      write(...args);
    };
  }
}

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
    for (const [chart, column] of [
      [".histogram", 2],
      [".centers-chart", 3],
    ] as const) {
      const card = page.locator(chart);
      await card.locator("summary").click();
      const counts = await card.locator(`td:nth-child(${column})`).allInnerTexts();
      expect(counts.reduce((sum, text) => sum + Number(text.replace(",", "")), 0)).toBe(55_902);
      expect(await card.getByRole("img").locator("rect").count()).toBe(counts.length);
    }
    const centers = await page.locator(".centers-chart tbody th").allInnerTexts();
    expect(await page.innerText(".centers-chart h2")).toBe(
      `Puzzles score the most with ${centers[0]} in the center, and the least with ${centers.at(-1)}`,
    );
  });

  test("the histogram follows the search, and each bar is a share of the best score", async () => {
    const page = await openBoard();
    const scores = async () => (await downloadCsv(page)).map(({ score }) => Number(score));
    const typical = (await scores())[55_902 / 2];
    const title = () => page.innerText(".histogram h2");
    expect(await title()).toBe(`A typical puzzle scores ${typical}, and the best scores 3,898`);

    await page.getByLabel("Accepts word").fill("princox");
    await readBoard(page);
    const found = await scores();
    expect(await title()).toBe(
      `A typical match scores ${found[3]}, against ${typical} for all puzzles`,
    );
    const counts = await page.locator(".histogram td:nth-child(2)").allTextContents();
    expect(counts.map(Number)).toEqual(
      counts.map((_, band) => found.filter((score) => Math.floor(score / 100) === band).length),
    );
    const bars = await page
      .locator(".cell-bar")
      .evaluateAll((all) => all.map((bar) => bar.getBoundingClientRect().width));
    const cell = await page.locator("td.col-score").first().boundingBox();
    expect(bars).toEqual(found.map((score) => expect.closeTo((cell.width * score) / 3898, -0.7)));

    await page.getByLabel("Accepts word").fill("pri");
    expect((await readBoard(page)).status).toContain("four letters or more");
    expect(await title()).toMatch(/^A typical puzzle/);
  });

  test("a phone says that S is left out, and a tap explains place and pool", async () => {
    const page = await openBoard("", PHONE);
    expect(await page.getByText("55,902 puzzles without S").isVisible()).toBe(true);
    expect(await page.locator("header .lookup").isVisible()).toBe(false);
    await page.getByText("What are “place” and “pool”?").tap();
    expect(await page.innerText(".board-help")).toMatch(
      /place is its position by score.*pool is a puzzle's seven letters.*it has no S/s,
    );
  });

  test.each([
    ["bee/?page=2", PHONE],
    ["bee/?common=1&page=2", PHONE],
    ["bee/?page=2", {}],
    ["words/?page=2", PHONE],
  ])("a reload of %s, or Back to it, keeps the reader's row in place", async (path, screen) => {
    const page = await openBoard(`../${path}`, screen);
    const row = page.locator(".board tbody tr").nth(20);
    const top = async () => {
      await readBoard(page);
      return Math.round((await row.boundingBox()).y);
    };
    await row.evaluate((element) => element.scrollIntoView({ block: "center" }));
    const before = await top();
    await page.reload();
    expect(await top()).toBe(before);
    await page.goto(`${board}../robots.txt`);
    await page.goBack();
    expect(await top()).toBe(before);
  });

  test("turning a preset on and off gives the reader's own filters back", async () => {
    const own = "?minWords=30&bingo=1&common=1";
    const page = await openBoard(own);
    await page.getByRole("link", { name: "Times-sized" }).click();
    expect(page.url()).toContain("minWords=22");
    await page.getByRole("link", { name: "Times-sized" }).click();
    expect(page.url()).toBe(board + own);
  });

  test("a held key stays within Safari's limit, and the address ends up right", async () => {
    const before = (page) => page.addInitScript(limitHistoryAsSafariDoes);
    const page = await openBoard("", { before });
    const typeFast = (text: string, then?: string) =>
      page.getByLabel("Has letters").evaluate(
        (field: HTMLInputElement, [letters, link]) => {
          for (const letter of letters) {
            field.value += letter;
            field.dispatchEvent(new Event("input"));
          }
          if (link) document.querySelector<HTMLElement>(link).click();
        },
        [text, then],
      );
    const held = "e".repeat(150);
    await typeFast(held);
    await expect.poll(() => page.url()).toBe(`${board}?letters=${held}`);

    await typeFast("ing", "body > footer a");
    await page.waitForURL(/about/);
    await page.goBack();
    expect(page.url()).toBe(`${board}?letters=${held}ing`);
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
    expect((await choose("One-word Genius")).status).toBe("33 of 55,902 puzzles without S");
    await choose("One-word Genius");
    expect((await choose("Times-sized")).status).toBe(
      "10,934 of 31,437 puzzles without S, on common words",
    );
    expect((await choose("Times-sized")).status).toBe("55,902 puzzles without S");
    expect((await choose("Most pangrams")).status).toBe("7,986 pools without S");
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
    expect((await readBoard(page)).status).toBe("55,902 puzzles without S");
  });

  test("each search in a field is a step of Back, and a marked center is read", async () => {
    const page = await openBoard();
    const field = page.getByLabel("Has letters");
    await field.pressSequentially("[g]rin");
    expect((await readBoard(page)).rows[0]).toMatch(/^12 AEGINRT G 3,095 /);
    for (let left = 6; left > 0; left--) await field.press("Backspace");
    await field.pressSequentially("qu");
    await page.goBack();
    await expect.poll(() => field.inputValue()).toBe("[g]rin");
  });

  test("on a phone, a word with S offers to allow it", async () => {
    const page = await open(`${board}?word=house`, { viewport: { width: 320, height: 568 } });
    await page.getByRole("button", { name: "Allow S" }).click();
    await page.getByText(/^[\d,]+ of 109,193 puzzles/).waitFor();
  });

  test("a word finds the puzzles that accept it, and the CSV holds every page", async () => {
    const page = await openBoard();
    await page.getByLabel("Accepts word").fill("princox");
    expect((await readBoard(page)).status).toBe("7 of 55,902 puzzles without S");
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
    await page.getByLabel("Allow S").uncheck();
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

  test("whatever is chosen before the last choice is answered adds to it", async () => {
    const page = await openBoard();
    await page.evaluate(() => {
      const chosen = [
        "[name=all]",
        "th.col-words button",
        "th.col-words button",
        "[name=pools]",
        ".pager button:last-child",
      ];
      for (const selector of chosen) document.querySelector<HTMLElement>(selector)?.click();
    });
    expect((await readBoard(page)).status).toBe("15,599 pools");
    expect(page.url()).toBe(`${board}?all=1&pools=1&sort=words&order=asc&page=2237`);
    expect(await page.getByLabel("Allow S").isChecked()).toBe(true);
  });

  test("a preset keeps the search, and crossed limits are named", async () => {
    const page = await openBoard("?letters=q&minScore=100");
    await page.getByRole("link", { name: "Lowest" }).click();
    expect(page.url()).toBe(`${board}?letters=q&minScore=100&order=asc`);
    expect((await readBoard(page)).rows[0]).toMatch(/^[\d,]+ \w*Q\w* \w 100 /);
    await page.getByText("Filters and order").click();
    await page.getByLabel("Score up to").fill("50");
    expect(await readBoard(page)).toEqual({
      status: expect.stringContaining("limits on score are crossed: from 100 up to 50"),
      rows: [],
    });
  });

  test("any page is one step away", async () => {
    const page = await openBoard();
    const number = page.getByRole("spinbutton", { name: "Page" });
    const turn = async (step: Promise<unknown>) => {
      await step;
      const { rows } = await readBoard(page);
      return [new URL(page.url()).search, await number.inputValue(), rows.length];
    };
    const type = (text: string) => turn(number.fill(text).then(() => number.press("Enter")));
    const press = (name: string) => turn(page.getByRole("button", { name }).click());
    expect(await press("Last")).toEqual(["?page=2237", "2237", 55_902 % 25]);
    expect(await type("1000")).toEqual(["?page=1000", "1000", 25]);
    expect(await type("")).toEqual(["?page=1000", "1000", 25]);
    expect(await press("First")).toEqual(["", "1", 25]);
    expect(await type("9999")).toEqual(["?page=2237", "2237", 2]);
  });

  test.each(["light", "dark"])("it suits a %s phone", async (colorScheme) => {
    const page = await openBoard("", { colorScheme, viewport: { width: 320, height: 568 } });
    const third = await page.locator(".board tbody tr").nth(2).boundingBox();
    expect(third.y + third.height, "three puzzles are on the first screen").toBeLessThan(568);
    expect(await accessibilityFaults(page)).toEqual([]);

    await page.getByText("Filters and order").click();
    await page.getByLabel("Allow S").check();
    // The widest figures are at the ends of the board.
    for (const sort of colorScheme === "light" ? COLUMN_NAMES : ["spread"]) {
      await page.getByLabel("Sort by").selectOption(sort);
      for (const order of ["asc", "desc"]) {
        await page.locator("select").last().selectOption(order);
        await readBoard(page);
        expect(await page.locator(`th.col-${sort}`).first().isVisible()).toBe(true);
        // A fifth column appears at 384 px.
        for (const width of [384, 320]) {
          await page.setViewportSize({ width, height: 568 });
          expect(await crowding(page), `${sort} ${order} at ${width} px`).toEqual([]);
        }
      }
    }
    expect(await accessibilityFaults(page)).toEqual([]);
  });

  describe("on a weak network", () => {
    const allow = /Failed to (load|fetch)/;
    const rows = (page) => page.locator(".board tbody tr:visible").count();
    const retry = (page) =>
      page.locator("a, button").filter({ hasText: "Try again", visible: true }).click();

    /** Opens an address while the requests that match fail, or wait, until `restore` is called. */
    async function openWithout(pattern: RegExp, fault: "fail" | "stall", query: string) {
      const page = await open(`${board}../robots.txt`, { allow });
      const held: Route[] = [];
      let isFaulty = true;
      await page.context().route(pattern, (route) => {
        if (!isFaulty) return route.continue();
        return fault === "fail" ? route.abort() : void held.push(route);
      });
      await page.clock.install();
      await page.goto(board + query, { waitUntil: "commit" });
      await page.getByLabel("Has letters").waitFor();
      const restore = () => {
        isFaulty = false;
      };
      return { page, held, restore };
    }

    test.each([
      ["every script", "fail", /\.js$/],
      ["its own script", "fail", /_astro\/index\..*\.js$/],
      ["its worker", "fail", /boards\.worker/],
      ["its worker", "stall", /boards\.worker/],
      ["its words", "fail", /bee-words/],
      ["its words", "stall", /bee-words/],
    ] as const)(
      "a search shows no rows when %s should %s, and is retried",
      async (_, fault, pattern) => {
        const { page, restore } = await openWithout(pattern, fault, "?genius=1");
        expect(await rows(page)).toBe(0);
        await page.getByText(/slow, or did not load|Could not load|Loading…/).waitFor();
        await page.clock.fastForward(13_000);
        await page.getByText(/did not load|Could not load|too long/).waitFor();
        expect([
          await rows(page),
          await page.getByText("55,902 puzzles without S", { exact: true }).isVisible(),
        ]).toEqual([0, false]);
        restore();
        await retry(page);
        await whenLoaded(page);
        expect((await readBoard(page)).status).toBe("33 of 55,902 puzzles without S");
      },
    );

    test.each([320, 1100])("nothing moves when the script arrives, at %i px", async (width) => {
      const { page, held, restore } = await openWithout(/\.js$/, "stall", "");
      await page.setViewportSize({ width, height: 800 });
      await page.locator(".histogram rect").first().waitFor();
      // Measured from the heading, as the notice about slow scripts may stand above it.
      const tops = () =>
        page.evaluate(async () => {
          await document.fonts.ready;
          const top = (selector) => document.querySelector(selector).getBoundingClientRect().top;
          return [".histogram", ".board-lines", ".board-key"].map((one) => top(one) - top("h1"));
        });
      const before = await tops();
      restore();
      for (const route of held) await route.continue();
      await whenLoaded(page);
      expect(await tops()).toEqual(before.map((top) => expect.closeTo(top, -0.7)));
    });

    test("the top of the board reads while its words stall", async () => {
      const { page } = await openWithout(/bee-words/, "stall", "");
      await expect.poll(() => rows(page)).toBe(25);
    });

    test("what is set before the script arrives joins the address", async () => {
      const { page, held, restore } = await openWithout(/\.js$/, "stall", "?letters=q&minScore=5");
      expect(await rows(page)).toBe(0);
      await page.getByLabel("Has letters").fill("princox");
      await page.getByLabel("One line per pool").check();
      restore();
      for (const route of held) await route.continue();
      await whenLoaded(page);
      expect((await readBoard(page)).status).toBe("1 of 7,986 pools without S");
      expect(page.url()).toBe(`${board}?letters=princox&minScore=5&pools=1`);
    });

    test("a worker that stops answering is retried, and the old rows go meanwhile", async () => {
      const page = await openBoard();
      await page.workers()[0].evaluate(() => {
        self.postMessage = () => {};
      });
      await page.clock.install();
      await page.getByLabel("Accepts word").fill("princox");
      await page.clock.runFor(15_000);
      await page.getByText("taking too long").waitFor();
      await expect.poll(() => rows(page)).toBe(0);
      await retry(page);
      expect((await readBoard(page)).status).toBe("7 of 55,902 puzzles without S");
    });
  });
});
