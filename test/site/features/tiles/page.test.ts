import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Locator } from "playwright-core";
import { beforeAll, describe, expect, test } from "vitest";
import type { Artifact } from "../../../../pipeline/artifacts/schemas.ts";
import { readArtifact, readManifest } from "../../../../pipeline/artifacts/store.ts";
import { findEnableFolder, ROOT } from "../../../support/parts.ts";
import {
  accessibilityFaults,
  chromiumPath,
  enableSite,
  open,
  serve,
} from "../../../support/site.ts";

const litLetters = async (row: Locator) =>
  (await row.locator(".tiles .lit").allTextContents()).join("");
const wordOf = async (button: Locator) => (await button.innerText()).split(" ")[0];

describe.skipIf(!chromiumPath || !findEnableFolder())("the tiles page on ENABLE", () => {
  let url: string;
  let tiles: Artifact<"tiles">;
  beforeAll(async () => {
    const site = await enableSite();
    url = `${await serve(site)}tiles/`;
    tiles = await readArtifact(`${site}/data`, await readManifest(`${site}/data`), "tiles");
  });

  test("the record and the scale read without JavaScript", async () => {
    const page = await open(url, { javaScriptEnabled: false });
    expect(await page.locator("#record .tiles > span").count()).toBe(100);
    const points = await page.locator("#record .row-words small").allTextContents();
    expect(points.reduce((sum, text) => sum + Number(text), 0)).toBe(tiles.record.score);
    expect(await page.locator(".scale-label").allTextContents()).toEqual([
      "Allen Ball's row 926",
      "Laurent Lessard's row 1,505",
      `Our row ${tiles.record.score.toLocaleString("en-US")}`,
      `The bound ${tiles.bound?.toLocaleString("en-US")}`,
    ]);
  });

  test("a word lights its tiles on hover, tap and focus, and a tile lights a word", async () => {
    const page = await open(url, { hasTouch: true });
    await page.getByLabel("Your row").waitFor();
    const record = page.locator("#record");
    const word = (n: number) => record.locator(".row-words button", { hasNotText: "•" }).nth(n);
    const expectLit = async (button: Locator) =>
      expect.poll(() => litLetters(record)).toBe(await wordOf(button));

    await word(1).hover();
    await expectLit(word(1));
    await word(3).tap();
    await expectLit(word(3));
    await page.keyboard.press("Home");
    await page.keyboard.press("ArrowRight");
    await expectLit(record.locator(".row-words button").nth(1));
    const tile = record.locator(".tiles > span").nth(tiles.record.words[0].start);
    await tile.tap();
    await expect.poll(() => tile.getAttribute("class")).toContain("lit");
  });

  test("the workbench scores a row as it is typed, and its address shares it", async () => {
    const page = await open(url);
    const outcome = page.locator("#row-outcome");
    await page.getByLabel("Your row").pressSequentially("cabinet");
    await outcome.getByText("55 points").waitFor();
    await page.getByLabel("Your row").fill("taXitax");
    await outcome.getByText("27 points").waitFor();

    await page.goto(page.url());
    await outcome.getByText("27 points").waitFor();
    await page.getByRole("heading", { name: "93 tiles left" }).waitFor();
    const left = await page.locator(".tiles-left li").allTextContents();
    expect(left).toEqual(expect.arrayContaining(["A ×7", "T ×4", "Blank ×1"]));
    expect(left.join()).not.toContain("X");

    await page.getByRole("link", { name: /Open in the workbench ?: Laurent/ }).click();
    await outcome.getByText("1,505 points").waitFor();
  });

  test("a row that the bag lacks, or markup, is explained as text", async () => {
    const hostile = `"><script>alert(1)</script>=1+1`;
    const page = await open(`${url}?${new URLSearchParams({ row: hostile })}`);
    await page.getByText('">" is not a tile').waitFor();
    expect(await page.getByLabel("Your row").inputValue()).toBe(hostile);
    await page.getByLabel("Your row").fill("jazz");
    await page.getByText("The row uses 2 Z tiles, and the bag has 1.").waitFor();
    expect(await page.getByLabel("Your row").getAttribute("aria-invalid")).toBe("true");
  });

  test.each(["light", "dark"])("a slur is masked until asked for, in %s", async (colorScheme) => {
    const viewport = { width: 320, height: 640 };
    const page = await open(`${url}?row=wopZspice`, { colorScheme, viewport });
    const bench = page.locator("#workbench-form .row-explorer");
    await bench
      .getByRole("button", { name: /^Masked word/ })
      .first()
      .click();
    expect(await bench.getByRole("img").getAttribute("aria-label")).toBe("The row: •••ZSPICE");
    expect(await bench.innerHTML()).not.toMatch(/\b(wop|spic)\b/i);
    expect(await accessibilityFaults(page)).toEqual([]);
    await bench.getByRole("button", { name: "Show 2 offensive words" }).click();
    await bench.getByRole("button", { name: /^wop / }).waitFor();
  });

  test("the method is the manual's page, and fits a phone", async () => {
    const page = await open(url, { viewport: { width: 320, height: 640 } });
    await page.getByRole("link", { name: "How the search and the proof work" }).click();
    await page.waitForURL("**/method/");
    const manual = readFileSync(join(ROOT, "docs/tiles.md"), "utf8").replace(/```.*?```/gs, "");
    expect(await page.locator(".manual :is(h1, h2)").count()).toBe(manual.match(/^##? /gm)?.length);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    expect(await accessibilityFaults(page)).toEqual([]);
  });
});
