import { exec } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import type { Locator } from "playwright-core";
import { beforeAll, describe, expect, test } from "vitest";
import type { Artifact } from "../../../../pipeline/artifacts/schemas.ts";
import { readArtifact, readManifest } from "../../../../pipeline/artifacts/store.ts";
import { succeed } from "../../../support/cli.ts";
import { tempFolder } from "../../../support/folders.ts";
import { findEnableFolder, ROOT } from "../../../support/parts.ts";
import {
  accessibilityFaults,
  buildSite,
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
    expect(await page.locator("#record .tiles span").count()).toBe(100);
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
    await page.getByRole("button", { name: "Clear" }).waitFor();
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
    const tile = record.locator(".tiles span").nth(tiles.record.words[0].start);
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
    const left = await page.locator(".tile-figures li").allTextContents();
    expect(left).toEqual(expect.arrayContaining(["A ×7", "T ×4", "Blank ×1"]));
    expect(left.join()).not.toContain("X");

    await page.getByRole("link", { name: /Open in the workbench \(Laurent/ }).click();
    await outcome.getByText("1,505 points").waitFor();
  });

  test("what Edit our row and Clear replace comes back with Undo", async () => {
    const page = await open(url);
    await page.getByLabel("Your row").fill("cabinet");
    for (const [name, row] of [
      ["Edit our row", tiles.record.row],
      ["Clear", ""],
      ["Undo", tiles.record.row],
      ["Undo", "cabinet"],
      ["Redo", tiles.record.row],
    ]) {
      await page.getByRole("button", { name }).click();
      expect(await page.getByLabel("Your row").inputValue()).toBe(row);
      expect(new URL(page.url()).searchParams.get("row") ?? "").toBe(row);
    }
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
    await bench.getByText("Dots hide an offensive word.").waitFor();
    expect(await bench.locator(".tiles").getAttribute("aria-label")).toBe("Tiles: •••ZSPICE");
    expect(await bench.innerHTML()).not.toMatch(/\b(wop|spic)\b/i);
    expect(await accessibilityFaults(page)).toEqual([]);
    await bench.getByLabel("Show offensive words").check();
    await bench.getByRole("button", { name: /^wop / }).waitFor();
  });

  test("the proof's format is a page, which links to its Markdown", async () => {
    const page = await open(url);
    await page.getByRole("link", { name: "The proof's format" }).click();
    await page.getByRole("heading", { name: "The example, checked" }).waitFor();
    const path = await page.getByRole("link", { name: "as Markdown" }).getAttribute("href");
    expect(await (await fetch(new URL(path, url))).text()).toMatch(/^# The certificate/);
  });

  test("the method has the artifact's figures and no flags, and fits a phone", async () => {
    const page = await open(url, { viewport: { width: 320, height: 640 } });
    await page.getByRole("link", { name: "How the search and the proof work" }).click();
    await page.waitForURL("**/method/");
    const figure = async (name) =>
      Number((await page.getByRole("row", { name }).locator("td").innerText()).replace(",", ""));
    expect(await figure("The bound from the whole proof")).toBe(tiles.bound);
    expect(await figure("Cases in the tree")).toBe(tiles.proof.cases);
    expect(await page.locator("main").innerText()).not.toMatch(/--\w|\.json/);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    expect(await accessibilityFaults(page)).toEqual([]);
  });
});

describe.skipIf(!chromiumPath)("the tiles page of a Turkish list with a bag of its own", () => {
  const cwd = tempFolder();
  let [folder, url] = ["", ""];
  beforeAll(async () => {
    cpSync(join(ROOT, "test/fixtures/turkish-release"), cwd, { recursive: true });
    await succeed(["tiles", "solve"], { cwd });
    folder = await buildSite([], { cwd });
    url = await serve(folder);
  });

  test("its command checks the files that it serves, and fails if one is changed", async () => {
    const page = await open(url);
    await page.getByText("10 points, proven optimal").waitFor();
    await page.getByRole("link", { name: "the proof" }).click();
    const command = await page.locator("#check pre", { hasText: url }).innerText();
    const check = () => promisify(exec)(command, { cwd: tempFolder() });
    expect((await check()).stdout).toMatch(/scores 10 points.*more than 10/s);

    const path = join(folder, "data/certificate.json");
    writeFileSync(path, JSON.stringify({ ...JSON.parse(readFileSync(path, "utf8")), bound: 9 }));
    await expect(check()).rejects.toMatchObject({ code: 1 });
  });

  test("a row in capitals is scored with its two kinds of I", async () => {
    const page = await open(`${url}tiles/?row=K?RAKIR`);
    await page.getByText("That equals our row").waitFor();
    expect(await page.locator("#workbench .tiles").textContent()).toBe("KİRAKIR");
  });
});
