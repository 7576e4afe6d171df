import fc from "fast-check";
import type { Page } from "playwright-core";
import { beforeAll, describe, expect, test } from "vitest";
import { BEE, scorePuzzle } from "../../../../pipeline/rules/bee.ts";
import { runJson } from "../../../support/cli.ts";
import { findEnableFolder, readEnable } from "../../../support/parts.ts";
import { chromiumPath, enableSite, open, serve } from "../../../support/site.ts";
import { lookUp, readScore } from "../puzzle/reading.ts";

const enable = findEnableFolder() as string;

/** Goes to another lookup as the Back button would, and reads it in the shape of `score --json`. */
function readLookup(page: Page, letters: string, center: string) {
  return page.evaluate(
    async ({ letters, center }) => {
      const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
      history.replaceState(null, "", `?letters=${letters}&center=${center}&stay`);
      dispatchEvent(new PopStateEvent("popstate"));
      const heading = `${letters} center ${center}`;
      do await new Promise((drawn) => setTimeout(drawn));
      while (all("h1")[0].textContent?.toLowerCase() !== heading);
      await new Promise((drawn) => setTimeout(drawn));
      all(".mask-note input:not(:checked)")[0]?.click();
      await new Promise((drawn) => setTimeout(drawn));
      const number = (element: Element) => Number(element.textContent?.replace(/\D/g, ""));
      const [score, wordCount, pangramCount] = all(".scores .full p").map(number);
      const words = all(".answers li").map((item) => {
        const word = item.textContent?.split(" ")[0];
        const pangram = item.querySelector("mark") !== null;
        return { word, points: number(item), pangram };
      });
      const ranks = all(".ranks tbody tr").map(({ children }) => ({
        name: children[0].textContent,
        points: number(children[1]),
      }));
      return { letters, center, score, wordCount, pangramCount, words, ranks };
    },
    { letters, center },
  );
}

describe.skipIf(!chromiumPath || !enable)("the lookup", () => {
  let home: string;
  beforeAll(async () => {
    home = await serve(await enableSite());
  });

  test("leads from the home page's box to a standard puzzle's own page", async () => {
    const page = await open(home);
    await lookUp(page, "Granite", "R");
    await page.waitForURL(`${home}bee/aeginrt/r/`);
    expect(await readScore(page)).toBe("3,898");
    await page.goBack();
    expect(page.url()).toBe(home);
  });

  test("opens a center that is marked or named, in the box or in the address", async () => {
    const page = await open(home);
    for (const typed of ["[G] A E I N R T", "G* AEINRT", "G: AEINRT", "AEGINRT, center G"]) {
      await page.getByRole("textbox", { name: "Seven letters" }).fill(typed);
      expect(await page.innerText("main .lookup [role=status]")).toBe("The center is G.");
    }
    await page.keyboard.press("Enter");
    await page.waitForURL(`${home}bee/aeginrt/g/`);
    await page.goto(`${home}lookup/?letters=R*+AEGINT`);
    await page.waitForURL(`${home}bee/aeginrt/r/`);
    const args = ["score", "AEGINRT,", "center", "R", "--words", "enable"];
    expect(await runJson(args, { env: { WORDLIST_DIR: enable } })).toMatchObject({
      center: "r",
      score: 3898,
    });
  });

  test("stays to answer when asked to, though the puzzle has a page", async () => {
    const page = await open(`${home}lookup/?letters=aeginrt&center=r&stay`);
    expect(await readScore(page)).toBe("3,898");
    expect(page.url()).toContain("/lookup/");
  });

  test("works by keyboard alone, from the header of any page", async () => {
    const page = await open(`${home}about/`);
    const stops = await page.locator("body > header :is(a, input)").count();
    for (let stop = 0; stop < stops; stop++) await page.keyboard.press("Tab");
    await page.keyboard.type("e,a,i,n,r,s,t");
    for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
    expect(await readScore(page)).toBe("8,681");
    expect(await page.title()).toBe("AEINRST, center E: Spelling Bee answers and hints · wordpeak");
    expect(await page.innerText(".notice")).toContain("This pool has S");
  });

  test("shows the whole pool when no center is chosen, and Back returns to it", async () => {
    const page = await open(`${home}lookup/`);
    await page.getByRole("textbox", { name: "Seven letters" }).fill("retains");
    await page.keyboard.press("Enter");
    await page.getByRole("heading", { name: "Which letter is the center?" }).waitFor();
    await page.locator(".by-center").getByRole("link", { name: "E" }).click();
    expect(await readScore(page)).toBe("8,681");
    expect(page.url()).toBe(`${home}lookup/?letters=aeinrst&center=e`);
    await page.goBack();
    await page.getByText("The best center is E, for 8,681 points").waitFor();
  });

  test("explains mistakes as they are typed, and stays put", async () => {
    const page = await open(home);
    const box = page.getByRole("textbox", { name: "Seven letters" });
    for (const [text, message, invalid] of [
      ["abc", "Add 4 more", null],
      ["abcdefa", "A is repeated", null],
      ["abcdefgh", "Take away 1", "true"],
      ["abc3", '"3" is not a letter', "true"],
    ]) {
      await box.fill(text);
      expect(await page.innerText("main .lookup [role=status]")).toContain(message);
      expect(await box.getAttribute("aria-invalid")).toBe(invalid);
    }
    await box.press("Enter");
    expect(page.url()).toBe(home);
  });

  test.each([
    ['letters=<script>alert("x")</script>', '"<" is not a letter'],
    ["letters==1%2B1", '"=" is not a letter'],
    [`letters=aeinrst&center="><img src=x>'`, `not ""><img src=x>'"`],
    ["letters=aeinrst&center=z", "The center Z is not in the pool"],
  ])("explains the address ?%s in plain text", async (query, message) => {
    const page = await open(`${home}lookup/?${query}`);
    expect(await page.innerText("#status")).toContain(message);
    const box = page.getByRole("textbox", { name: "Seven letters" });
    expect(await box.inputValue()).toBe(new URLSearchParams(query).get("letters"));
  });

  test("scores a puzzle that has a page without loading it, and Back returns to it", async () => {
    const asked: string[] = [];
    const page = await open(`${home}lookup/?letters=granite&center=r`, {
      before: (page) => page.on("request", (request) => asked.push(request.url())),
    });
    expect(await readScore(page)).toBe("3,898");
    expect(page.url()).toBe(`${home}bee/aeginrt/r/`);
    await page.getByRole("heading", { name: "One letter away" }).scrollIntoViewIfNeeded();
    await page.locator('.swaps a[href$="letters=aegintz&center=z"]').click();
    await page.getByRole("heading", { name: "AEGINTZ" }).waitFor();
    await page.goBack();
    await page.getByRole("heading", { name: "AEGINRT" }).waitFor();
    expect(asked.filter((url) => !/\/(_astro|data)\/|favicon/.test(url))).toHaveLength(1);
  });

  test("fetches its own letters' words once, and the other pools only when they come into view", async () => {
    const asked: string[] = [];
    const page = await open(`${home}lookup/?letters=cinoprx&center=x`, {
      viewport: { width: 320, height: 480 },
      before: (page) => page.on("request", (request) => asked.push(request.url())),
    });
    const data = () => asked.flatMap((url) => /data\/([\w-]+)/.exec(url)?.[1] ?? []).sort();
    await page.getByText("of 55,902").waitFor();
    const { standard } = (await (await fetch(`${home}data/manifest.json`)).json()).letterFiles;
    const files = [..."cinoprx"].flatMap((letter) => standard[letter]?.path.split(".")[0] ?? []);
    expect(files).toContain("letter-78");
    expect(data()).toEqual([...files, "places"]);
    await page.getByRole("heading", { name: "One letter away" }).scrollIntoViewIfNeeded();
    await page.locator(".swaps a").first().waitFor();
    expect(data()).toContain("pools");
  });

  test("asks for the words while its other scripts are still on the way", async () => {
    const page = await open(`${home}robots.txt`);
    await page.route(/_astro\/(?!head-start).*js$/, () => {});
    const asked = page.waitForRequest(/letter-78/);
    await page.goto(`${home}lookup/?letters=cinoprx`, { waitUntil: "commit" });
    expect((await asked).url()).toContain("/data/");
  });

  test("takes no words from a manifest, which may be another build's", async () => {
    const page = await open(`${home}lookup/?letters=aeinrst&center=e`, {
      before: (page) => page.route("**/manifest.json", () => {}),
    });
    expect(await readScore(page)).toBe("8,681");
  });

  test("typing leaves the history alone, as Safari limits the calls to it", async () => {
    const page = await open(`${home}lookup/`);
    await page.evaluate(() => {
      history.replaceState = () => {
        throw new DOMException("Too many calls.", "SecurityError");
      };
    });
    await page.getByRole("textbox", { name: "Score seven letters" }).pressSequentially("granite");
    await page.getByRole("button", { name: "Center G" }).waitFor();
  });

  test("equals `score` on 200 seeded puzzles", async () => {
    const words = readEnable(enable).filter((word) => new Set(word).size <= 7);
    const pangrams = words.filter((word) => new Set(word).size === 7);
    const ofPangram = fc.nat(pangrams.length - 1).map((index) => [...new Set(pangrams[index])]);
    const anySeven = fc.subarray([..."abcdefghijklmnopqrstuvwxyz"], { minLength: 7, maxLength: 7 });
    const drawn = fc.sample(fc.noBias(fc.tuple(fc.oneof(ofPangram, anySeven), fc.nat(6))), 200);
    const page = await open(`${home}lookup/?letters=aeinrst`);
    await page.locator(".by-center").waitFor();

    const kinds = new Set<string>();
    for (const [index, [pool, middle]] of drawn.entries()) {
      const [letters, center] = [pool.toSorted().join(""), pool[middle]];
      // `score` prints what this function gives. A process for each puzzle would be slow.
      const expected = scorePuzzle(words, { letters, center }, BEE);
      expect(await readLookup(page, letters, center)).toEqual(expected);
      kinds.add(`S ${letters.includes("s")}, pangram ${expected.pangramCount > 0}`);
      if (index % 70 > 0) continue;
      const args = ["score", letters, "--center", center, "--words", "enable"];
      expect(await runJson(args, { env: { WORDLIST_DIR: enable } })).toMatchObject(expected);
    }
    expect(kinds.size).toBe(4);
  });
});
