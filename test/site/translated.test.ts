// Sites under other rules and in other languages, as their readers meet them.
import { parse } from "@messageformat/parser";
import { describe, expect, test } from "vitest";
import { readShippedCatalog } from "../../pipeline/files/messages.ts";
import { succeed } from "../support/cli.ts";
import { tempFolder } from "../support/folders.ts";
import { findDebianList } from "../support/lists.ts";
import { accessibilityFaults, buildSite, chromiumPath, open, serve } from "../support/site.ts";

const viewport = { width: 320, height: 640 };

async function siteOf(settings, files = {}) {
  const cwd = tempFolder({ "wordpeak.config.json": JSON.stringify(settings), ...files });
  return serve(await buildSite(["--pages", "9"], { cwd }));
}

/** All that a reader may see or hear, folded away or not, but for code and what is marked English. */
function textsOf(page) {
  return page.evaluate(() => {
    const elements = [...document.querySelectorAll("title, meta[name=description], body *")];
    return elements
      .filter((element) => !element.closest("script, noscript, code, [lang=en]"))
      .flatMap((element) => [
        ...[...element.childNodes].map((node) => (node.nodeType === 3 ? node.textContent : "")),
        ...["aria-label", "placeholder", "title", "content"].map((name) =>
          element.getAttribute(name),
        ),
        ...["::before", "::after"].map(
          (part) => /^"(.*)"/.exec(getComputedStyle(element, part).content)?.[1],
        ),
      ])
      .filter(Boolean)
      .map((text) => text.replace(/http\S+|The Riddler|The New York Times/g, ""));
  });
}

/** Goes from the home page to a lookup, its printed page and a game, and gives all that was said. */
async function visit(home, { letters, center, words }) {
  const page = await open(home, { viewport, allow: /404/ });
  const texts: string[] = [];
  const shown: string[] = [];
  const read = async (selector) => {
    await page.locator(selector).first().waitFor();
    texts.push(...(await textsOf(page)));
    shown.push(...(await page.innerText("body")).split("\n"));
    expect(await page.evaluate(() => document.documentElement.scrollWidth), page.url()).toBe(320);
  };
  if (await page.locator("#game").count()) await page.goto(`${home}lookup/`);
  const box = page.locator("main .lookup input");
  await box.fill("1");
  await read(".lookup .error");
  await box.fill(letters);
  await read(".lookup button[value]");
  await page.locator(`main .lookup button[value=${center}]`).click();
  await read("[data-board=full]:not(:empty)");
  const answers = await page.locator(".answers li").allTextContents();
  await page.emulateMedia({ media: "print" });
  await read(".on-paper");
  await page.emulateMedia({ media: "screen" });
  await page.locator(".hero > a").click();
  await page.locator(".word-pad input").fill(words);
  await page.keyboard.press("Enter");
  const verdicts = await page.locator(".verdict p").allInnerTexts();
  for (const [at, part] of [
    ".rank-list",
    ".hint",
    ".solution",
    ".statistics",
    ".backup",
  ].entries()) {
    await page.locator(".toolbar button").nth(at).click();
    if (part === ".hint") await page.locator(".hint .primary").click();
    await read(`dialog ${part}`);
    await page.keyboard.press("Escape");
  }
  await page.locator(".latest-words").click();
  await page.locator("dialog .game-actions button").first().click();
  await read(".give-up");
  await page.locator("dialog .give-up button").first().click();
  await page.locator(".result .primary").click();
  await read(".result .share pre");
  expect(await accessibilityFaults(page)).toEqual([]);
  const goTo = async (path, selector) => {
    await page.goto(home + path);
    await read(selector);
  };
  await goTo("bee/", ".board-lines[aria-busy=false]");
  await goTo("words/", ".board-lines[aria-busy=false]");
  await goTo(`lookup/?letters=${letters}`, ".by-center");
  await goTo("print/?days=3", ".sheet");
  await goTo("about/", "h1");
  await goTo("play/?date=2999-01-01", ".error");
  await goTo("nowhere/", "h1");
  return { page, texts, shown, answers, verdicts, goTo };
}

const ENGLISH = /\b(the|and|of|is|with|your|words?|points?|letters?|center|hints?)\b|Times's/i;
const [german, spanish] = [findDebianList("wngerman"), findDebianList("wspanish")];

describe.skipIf(!chromiumPath)("with no English", () => {
  test.skipIf(!german)("a German wheel, whose words use up their tiles", async () => {
    const list = { words: german, alphabet: "a-zäöü", foldAccents: true, keepCapitalized: true };
    const links = { Impressum: "https://example.org/impressum" };
    const home = await siteOf({ list, links, language: "de", rules: "wheel", omit: ["tiles"] });
    const puzzle = { letters: "KARTOFFEL", center: "t", words: "kraft trott" };
    const { page, texts, verdicts } = await visit(home, puzzle);
    expect(texts.filter((text) => ENGLISH.test(text))).toEqual([]);
    expect(verdicts).toEqual([
      expect.stringMatching(/^KRAFT.* 1 Punkt\./),
      expect.stringMatching(/^TROTT.* T /),
    ]);
    expect(texts.filter((text) => /Biene|[Kk]önigin|Wabe|†|[A-ZÄÖÜ]{2}ß/.test(text))).toEqual([]);
    expect(await page.locator("footer a").last().getAttribute("href")).toBe(links.Impressum);

    await page.goto(`${home}play/?letters=kartoffel&center=k`);
    const keys = page.locator(".wheel button", { hasText: "F" });
    for (const at of [0, 0, 1, 1]) await keys.nth(at).click({ force: true });
    expect(await page.locator(".word-pad input").inputValue()).toBe("FF");
  });

  test.skipIf(!spanish)("a Spanish bee, whose words show as they are spelled", async () => {
    const list = { words: spanish, alphabet: "a-zñ", foldAccents: true, exclude: "sz" };
    const home = await siteOf({ list, language: "es", omit: ["tiles"] });
    const puzzle = { letters: "acinort", center: "c", words: "CANCION" };
    const { texts, answers, verdicts } = await visit(home, puzzle);
    expect(texts.filter((text) => ENGLISH.test(text))).toEqual([]);
    expect(answers).toContain("canción 7");
    expect(texts).toContainEqual(expect.stringMatching(/retos sin S ni Z$/));
    expect(verdicts).toEqual([expect.stringMatching(/^CANCIÓN.* 7 puntos/)]);
  });
});

/** The same message, with a Cyrillic letter for each Latin one, colon and semicolon. */
function inPseudo(message: string) {
  const letters = [...message];
  const convert = (tokens) => {
    for (const { type, ctx, cases = [] } of tokens) {
      for (const one of cases) convert(one.tokens);
      if (type !== "content") continue;
      const text = ctx.text.replace(/<\/?\w+>|[a-z:;]/gi, (part) => (part[1] ? part : "г"));
      letters.splice(ctx.offset, text.length, ...text);
    }
  };
  convert(parse(message));
  return letters.join("");
}

test.skipIf(!chromiumPath)(
  "in a pseudo-language, no text comes from outside the catalog",
  async () => {
    const messages = JSON.stringify(readShippedCatalog("en"), (_, value) =>
      typeof value === "string" ? inPseudo(value) : value,
    );
    const list = { words: "list.txt", name: "Слова", alphabet: "а-я", exclude: "я" };
    const files = { bag: "bag.txt", mask: "mask.txt", common: "list.txt", messages: "pseudo.json" };
    const home = await siteOf(
      { title: "Улей", language: "ru", list, ...files, common: "Слова", suggest: "/?{word}" },
      {
        "list.txt": "ар\nпар\nпарк\nпарик\nкадр\nдрап\nподарки\n",
        Слова: "парк\nподарки\nкадр\n",
        "mask.txt": "парик\n",
        "bag.txt": "П 1 2\nА 2 1\nР 1 1\nК 1 2\nИ 1 1\n? 1 0\n",
        "pseudo.json": messages,
      },
    );
    const puzzle = { letters: "подарки", center: "р", words: "парк подарки пара ар рай" };
    const { texts, shown, goTo } = await visit(home, puzzle);
    await goTo("chains/?word=парк", "#chain-finder .pyramid");
    await goTo("tiles/?row=парк", "#workbench .tiles");
    await goTo("bee/?letters=я", ".board-top .error");
    await goTo("play/?date=1", ".calendar .days");
    expect(texts.filter((text) => text.includes("гг")).length).toBeGreaterThan(500);
    // French has a space before these signs, so only a catalog may write them.
    expect(shown.filter((line) => /[:;] /.test(line))).toEqual([]);
    expect(texts.filter((text) => /[a-z]/i.test(text))).toEqual([]);
  },
);

test.skipIf(!chromiumPath)(
  "a translator who writes the keys that `build` names leaves no English",
  async () => {
    const list = { words: "list.txt", name: "Слова", alphabet: "а-я" };
    const site = { title: "Улей", language: "ru", home: "play", omit: ["tiles", "chains"] };
    const settings = { ...site, list, rules: { letters: 7, reuse: false }, messages: "own.json" };
    const files = { "list.txt": "пара\nпарк\nпарик\nкадр\nподарки\n", "own.json": "{}" };
    const cwd = tempFolder({ "wordpeak.config.json": JSON.stringify(settings), ...files });
    const { stderr } = await succeed(["build"], { cwd });
    const [, count, named] = /lacks (\d+) messages that your site shows.*((?:\n {2}.*)+)/.exec(
      stderr,
    );
    const keys = named.trim().split(/,\s|\n\s+/);
    expect(keys).toHaveLength(Number(count));
    expect(keys.filter((key) => /^(tiles|chains|home)|Times/.test(key))).toEqual([]);

    const english = readShippedCatalog("en");
    const own = keys.map((key) => [
      key,
      inPseudo(key.split(".").reduce((from, part) => from[part], english)),
    ]);
    const home = await siteOf(settings, {
      ...files,
      "own.json": JSON.stringify(Object.fromEntries(own)),
    });
    const { texts } = await visit(home, {
      letters: "подарки",
      center: "р",
      words: "парк пара рай",
    });
    expect(texts.filter((text) => /[a-z]/i.test(text))).toEqual([]);
  },
);
