import { beforeAll, describe, expect, test } from "vitest";
import { checkLinks } from "../../scripts/links-and-sizes/links.ts";
import { openSiteFiles } from "../../scripts/links-and-sizes/site-files.ts";
import { tempFolder } from "../support/folders.ts";
import { buildSite, chromiumPath, open, serve } from "../support/site.ts";
import { lookUp, readScore } from "./features/puzzle/reading.ts";

async function soundSite(args: string[], files = {}) {
  const folder = await buildSite(args, { cwd: tempFolder(files) });
  expect(checkLinks(await openSiteFiles(folder)).faults).toEqual([]);
  return serve(folder);
}

describe.skipIf(!chromiumPath)("lists of other kinds", () => {
  test("a list with no pangram says so, and omitted puzzles leave no trace", async () => {
    const settings = JSON.stringify({ omit: ["tiles", "chains"] });
    const files = { "few.txt": "apple\npale\n", "wordpeak.config.json": settings };
    const home = await soundSite(["--words", "few.txt"], files);
    const page = await open(`${home}about/`);
    expect(await page.innerText("body")).not.toMatch(/tile|chain/i);
    await page.goto(home);
    const text = await page.innerText("body");
    expect(text).not.toMatch(/tile|chain/i);
    expect(text).toContain("few.txt has no pangram");
    expect(text).not.toMatch(/undefined|NaN|null|false/);
    await lookUp(page, "aelpxyz", "P");
    expect(await readScore(page)).toBe("6");
    await page.locator(".honeycomb").getByRole("link", { name: "Z" }).click();
    await page.getByText("There are no answers.").waitFor();
  });
});

// The words of each pair differ only in letters that are easily taken for one another.
const LANGUAGES = [
  {
    language: "tr",
    alphabet: "abcçdefgğhıijklmnoöprsştuüvyz",
    words: "kitaplık kitap katı kapı ılık ilik",
    inOrder: "ılık ilik kapı katı kitap kitaplık",
    bag: "K 7 1,İ 7 1,T 5 1,A 12 1,P 1 5,L 7 1,I 4 2",
    definitions: "ILIK\tne sıcak ne soğuk <b>\nİlik\tkemiğin içi\n",
    pangram: "KİTAPLIK",
    center: "K",
    path: "bee/aiklptı/k/",
    score: "24",
    pair: ["ILIK", "İLİK"],
    pairPoints: 2,
    rowPoints: 13 + 9,
  },
  {
    language: "ru",
    alphabet: "а-яё",
    words: "ёмкость кость мост сток отсёк отсек",
    inOrder: "ёмкость кость мост отсёк сток",
    bag: "Ё 1 3,М 3 2,К 4 2,О 10 1,С 5 1,Т 5 1,Ь 2 3,Е 8 1",
    pangram: "ЁМКОСТЬ",
    center: "Т",
    path: "bee/кмостьё/т/",
    score: "26",
    pair: ["ОТСЁК", "ОТСЕК"],
    pairPoints: 5,
    rowPoints: 13 + 8,
  },
];

describe.skipIf(!chromiumPath).each(LANGUAGES)("a site in the language $language", (site) => {
  const { language, alphabet, definitions, pangram, center, pair } = site;
  const points = (count: number) => new RegExp(`^${count} points`);
  let home: string;
  beforeAll(async () => {
    const list = { words: "words.txt", alphabet, exclude: "" };
    const settings = { language, list, bag: "bag.txt", definitions: definitions && "defs.tsv" };
    home = await soundSite([], {
      "wordpeak.config.json": JSON.stringify(settings),
      "words.txt": site.words.replaceAll(" ", "\n"),
      "bag.txt": site.bag.replaceAll(",", "\n"),
      "defs.tsv": definitions ?? "",
    });
  });

  test("looks up capitals, in English pages that have no coach", async () => {
    const page = await open(home);
    await lookUp(page, pangram, center);
    await page.getByText(/^Place \d/).waitFor();
    expect(decodeURI(page.url())).toBe(home + site.path);
    expect(await readScore(page)).toBe(site.score);
    expect(await page.locator("#coach").count()).toBe(0);
  });

  test("marks its words with their language, and defines them only from its file", async () => {
    const page = await open(home + site.path);
    await page.getByText(/^Place \d/).waitFor();
    await page.getByText(/^Show all/).click();
    const answers = page.locator(`.answers .words:lang(${language})`);
    expect((await answers.innerText()).match(/\p{L}+/gu).join(" ")).toBe(site.inOrder);
    if (definitions) {
      await answers.getByRole("button", { name: "ılık", exact: true }).click();
      await page.locator(`p:lang(${language})`).getByText("ne sıcak ne soğuk <b>").waitFor();
    } else expect(await answers.getByRole("button").count()).toBe(0);
    expect(await page.innerText("main")).not.toContain("WordNet");
    await page.goto(`${home}about/`);
    expect(await page.innerText("main")).not.toContain("WordNet");
  });

  test("plays a puzzle, typed and tapped", async () => {
    const page = await open(`${home}play/?${new URLSearchParams({ letters: pangram, center })}`);
    const field = page.getByLabel("Your word");
    for (const word of pair) {
      await field.fill(word);
      await field.press("Enter");
    }
    await page.locator(".game-rank").getByText(points(site.pairPoints)).waitFor();
    for (const letter of pangram) {
      await page.getByRole("button", { name: new RegExp(`^${letter}(,|$)`) }).click();
    }
    await page.getByRole("button", { name: "Enter", exact: true }).click();
    const total = site.pairPoints + pangram.length + 7;
    await page.locator(".game-rank").getByText(points(total)).waitFor();
    const found = await page.locator(`.words:lang(${language})`).first().textContent();
    expect(found).toContain(site.words.split(" ")[0]);
  });

  test("scores a row", async () => {
    const page = await open(`${home}tiles/`);
    await page.locator("textarea").fill(pangram);
    await page.locator("#row-outcome").getByText(points(site.rowPoints)).waitFor();
  });
});
