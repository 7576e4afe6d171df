import type { Locator } from "playwright-core";
import { beforeAll, describe, expect, test } from "vitest";
import { findEnableFolder } from "../../../support/parts.ts";
import {
  accessibilityFaults,
  chromiumPath,
  enableSite,
  open,
  serve,
} from "../../../support/site.ts";

const steps = (within: Locator) => within.locator(".pyramid li").allTextContents();

describe.skipIf(!chromiumPath || !findEnableFolder())("the chains page on ENABLE", () => {
  let url: string;
  beforeAll(async () => {
    url = `${await serve(await enableSite())}chains/`;
  });

  test("each longest chain is a pyramid, without JavaScript", async () => {
    const page = await open(url, { javaScriptEnabled: false });
    const chains = page.locator(".longest-chains section");
    expect(await chains.locator("h3").allInnerTexts()).toEqual(["RELAPSERS", "SHEATHERS"]);
    expect((await steps(chains.first())).join(" ")).toBe(
      "LA LAP LAPS LAPSE ELAPSE RELAPSE RELAPSER RELAPSERS",
    );
    expect((await chains.first().locator(".added").allTextContents()).join("")).toBe("PSEERRS");
    expect(await page.locator("svg.chart").getAttribute("aria-label")).toContain(
      "2 96; 3 736; 4 2,128; 5 2,776; 6 1,585; 7 451; 8 68; 9 3",
    );
  });

  test("a chain that needs a rude word is counted, but not featured", async () => {
    const page = await open(url);
    expect(await page.innerText("main")).toMatch(/3 chains reach 9 letters.* One is not shown/);
    expect(await page.content()).not.toMatch(/raping/i);
  });

  test("a typed word gets its chain, or the reason that it has none", async () => {
    const before = (page) => page.route("**/words.*", (route) => route.abort(), { times: 1 });
    const page = await open(url, { before, allow: /Failed to load/ });
    const finder = page.locator("#chain-finder");
    const ask = async (word: string, answer: string) => {
      await page.getByLabel("Any word").fill(word);
      await finder.getByText(answer).waitFor();
    };
    await ask("Heath", "Could not load the words");
    await page.getByRole("link", { name: "Try again" }).click();
    await finder.getByText("It has a chain of 4 words").waitFor();
    expect(await steps(finder)).toEqual(["AT", "EAT", "HEAT", "HEATH"]);
    await ask("quizzes", "its first or its last letter leaves no word");
    await ask("puzzles", "it shrinks only to 6 letters");
    await ask("lassi", "not in this word list");
    await ask('<script>"=1+1', '"<" is not a letter');
  });

  test.each(["light", "dark"])("a slur is masked until asked for, in %s", async (colorScheme) => {
    const page = await open(`${url}?word=wops`, { colorScheme });
    const finder = page.locator("#chain-finder");
    await finder.getByRole("img", { name: "Offensive word of 4 letters" }).waitFor();
    expect(await finder.locator(".pyramid").innerHTML()).not.toMatch(/wop/i);
    expect(await accessibilityFaults(page)).toEqual([]);
    await finder.getByLabel("Show offensive words").check();
    expect((await steps(finder)).at(-1)).toBe("WOPS");
    await finder.getByLabel("Show offensive words").uncheck();
    expect((await steps(finder)).at(-1)).toBe("••••");
  });

  test.each([320, 1280])("a shared link opens at its whole answer, %i px wide", async (width) => {
    const page = await open(`${url}?word=relapsers`, { viewport: { width, height: 640 } });
    const last = await page.locator("#chain-finder li").nth(7).boundingBox();
    expect(last.y + last.height).toBeLessThan(640);
    expect((await page.getByLabel("Any word").boundingBox()).y).toBeGreaterThan(0);
  });

  test("the finder is on a phone's first screen", async () => {
    const page = await open(url, { viewport: { width: 320, height: 568 } });
    const { y, height } = await page.getByLabel("Any word").boundingBox();
    expect(y + height).toBeLessThan(568);
  });

  test("a word typed before the script arrives is answered, and reaches the address", async () => {
    const held = [];
    const page = await open(url.replace("chains/", "about/"));
    await page.route(/\.js$/, (route) => held.push(route));
    await page.goto(url, { waitUntil: "commit" });
    await page.getByLabel("Any word").fill("heath");
    await expect.poll(() => held.length).toBeGreaterThan(0);
    await page.route(/\.js$/, (route) => route.continue());
    for (const route of held) await route.continue();
    await page.getByText("It has a chain of 4 words").waitFor();
    expect(page.url()).toBe(`${url}?word=heath`);
  });
});
