// The leaderboard, tiles, chains and about pages on lists that are nothing like ENABLE.
import { beforeAll, describe, expect, test } from "vitest";
import { tempFolder } from "../support/folders.ts";
import { buildSite, chromiumPath, open, serve } from "../support/site.ts";
import { downloadCsv, readBoard, whenLoaded } from "./features/leaderboard/reading.ts";

const PAGES = ["bee/", "tiles/", "chains/", "about/"];

async function siteOf(words: string, settings: object, files = {}, args: string[] = []) {
  const cwd = tempFolder({
    "words.txt": words.replaceAll(" ", "\n"),
    "wordpeak.config.json": JSON.stringify(settings),
    ...files,
  });
  return serve(await buildSite(args, { cwd }));
}

describe.skipIf(!chromiumPath)("a German list with a hostile name, under a base path", () => {
  const name = `=1+1 "a" <script>alert('x')</script>`;
  let home: string;
  beforeAll(async () => {
    const list = { words: "words.txt", name, credit: name, alphabet: "a-zäöüß", exclude: "ö" };
    const words = "ei eis reis preis ar art bart arte barte größten grüßten grüßen";
    const files = { "mask.txt": "Reis\r\nPreis\r\n~Bart\r\n" };
    home = await siteOf(words, { list, mask: "mask.txt" }, files, ["--base", "/spiel/"]);
  });

  test.each(["", ...PAGES])("/%s shows the name as text, and no masked word", async (path) => {
    const page = await open(home + path);
    expect(await page.locator("main").innerText()).toContain(name);
    expect(await page.locator("head").innerHTML()).not.toMatch(/reis/i);
    expect(await page.locator("main").ariaSnapshot()).not.toMatch(/reis/i);
  });

  test("the leaderboard offers its own excluded letter, and no common words", async () => {
    const page = await open(`${home}bee/`);
    await whenLoaded(page);
    expect(await page.getByText(/Common words|Times-sized/).count()).toBe(0);
    await page.getByLabel("Allow Ö").check();
    await page.getByLabel("Center letter").fill("ß");
    expect((await readBoard(page)).status).toBe("2 of 14 puzzles");
    const links = await page.locator(".board a").all();
    const paths = await Promise.all(links.map((link) => link.getAttribute("href")));
    expect(paths.map((path) => decodeURI(path as string))).toEqual([
      "/spiel/bee/egnrtßü/ß/",
      "/spiel/lookup/?letters=egnrtßö&center=ß",
    ]);
    expect((await downloadCsv(page))[0]).toMatchObject({ score: "20", list: `'${name}` });
  });

  test("the tiles page says what the bag lacks, and claims no bound", async () => {
    const page = await open(`${home}tiles/?row=eis`);
    const text = await page.locator("main").innerText();
    expect(text).toContain("The bag has no tile for ẞ, Ä, Ö, or Ü");
    expect(text).toContain("No upper bound has been proven");
    await page.locator("#row-outcome").getByText("5 points").waitFor();
  });

  test.each(["", "chains/"])("/%s features only chains with harmless steps", async (path) => {
    const page = await open(home + path);
    // PREIS is masked, and BARTE can be reached without the rude BART.
    const steps = await page.locator(".pyramid li").allTextContents();
    expect(steps).toEqual(["AR", "ART", "ARTE", "BARTE"]);
  });

  test("no bar under the home page's tiles spells an offensive word", async () => {
    const page = await open(home);
    expect(await page.locator(".tiles span").allTextContents()).toContain("•");
    const underDots = page.locator(".tiles > div", { hasText: "•" }).locator("b");
    expect(await underDots.count()).toBe(0);
    const words = (await page.textContent(".spanned-row .visually-hidden")).split(/[ ,]+/);
    expect(words).toContain("BARTE");
    expect(words).not.toContain("BART");
  });
});

describe.skipIf(!chromiumPath)("a list with no pangram and no chain", () => {
  test("each page says so, and shows no figure that is missing", async () => {
    const home = await siteOf("apple banana", { list: { words: "words.txt", exclude: "" } });
    const texts: string[] = [];
    for (const path of [...PAGES, ""])
      texts.push(await (await open(home + path)).innerText("main"));
    expect(texts[0]).toContain("no pool has a pangram");
    expect(texts[0]).not.toContain("Allow");
    expect(texts[2]).toContain("has no chain");
    expect(texts[3]).toContain("pool has a pangram.");
    expect(texts.join()).not.toMatch(/undefined|NaN|null|Infinity|false/);
  });
});
