import type { Page } from "playwright-core";
import { beforeAll, describe, expect, test } from "vitest";
import { writeHintsPage } from "../../../reference/hints.ts";
import { findEnableFolder } from "../../../support/parts.ts";
import {
  accessibilityFaults,
  chromiumPath,
  enableSite,
  open,
  serve,
} from "../../../support/site.ts";
import { readTable } from "./reading.ts";

/** Made up, and worth 6 + 16 + 1 + 1 + 12 points. ENABLE lacks GAZILLION, and all lists the last. */
const ANSWERS = ["gallon", "gazillion", "lion", "loan", "zollazollazo"];
const HINTS_PAGE = writeHintsPage("agilnoz", "l", ANSWERS);

const box = (page: Page) => page.getByLabel("Paste the words");
const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
const says = (page: Page, text: string | RegExp, part = "#coach") =>
  expect.poll(() => page.innerText(part)).toMatch(text);

async function paste(page: Page, text: string, caret?: number) {
  await page.context().grantPermissions(["clipboard-write"]);
  await box(page).focus();
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press("Control+End");
  if (caret !== undefined) await box(page).evaluate((e, at) => e.setSelectionRange(at, at), caret);
  await page.keyboard.press("Control+V");
}

describe.skipIf(!chromiumPath || !findEnableFolder())("the coach", () => {
  let [best, gazillion] = ["", ""];
  beforeAll(async () => {
    const home = await serve(await enableSite());
    [best, gazillion] = [`${home}bee/aeginrt/r/`, `${home}lookup/?letters=agilnoz&center=l`];
  });

  test("loads when first used, and says where the player stands by which total", async () => {
    const asked: string[] = [];
    const page = await open(best, { before: (p) => p.on("request", (r) => asked.push(r.url())) });
    await page.getByText("Place 1 of 55,902").waitFor();
    expect(asked.join()).not.toMatch(/Coach|hint-words/);

    await box(page).fill("Gran\u00ADite\nGRAIN, rain trrr re-enter <b>");
    await says(page, /21 points of about [\d,]+/);
    await says(page, "Not counted: re-enter (not only letters), b (other letters).");
    await says(page, "Counted, though we do not know: trrr.");
    expect(asked.join()).toMatch(/Coach.*hint-words/);
    expect(await page.innerText("#coach")).not.toMatch(/letters$|pangrams/m);

    const total = page.getByLabel("The Times's total");
    await total.fill("85");
    await says(page, /21 points, Nice\. 13 to Great\.\s+Of the 85 points that you typed/);
    expect((await readTable(page, ".ranks"))[9].at(-1)).toBe("59");
    expect(await page.innerText(".ranks mark")).toBe("21");
    await total.fill("20");
    await says(page, "Your words make 21 points, but the total is 20. Check both.");
    await total.fill("=1+1");
    await says(page, "A total is a whole number");
  });

  test.each([0, 3, 7, 8, 13])("a paste at %i of the box adds its words whole", async (caret) => {
    const page = await open(best);
    const words = async () => (await box(page).inputValue()).trim().split(/\s+/).sort();
    await box(page).fill("granite grain");
    await paste(page, "train\nrain", caret);
    expect(await words()).toEqual(["grain", "granite", "rain", "train"]);
    // As a phone's keyboard does it, with no paste event.
    await box(page).evaluate((e, at) => e.setSelectionRange(at, at), caret);
    await page.keyboard.insertText("tiger");
    expect(await words()).toEqual(["grain", "granite", "rain", "tiger", "train"]);
    await says(page, "30 points");
  });

  test.each([
    ["words", "grain\nrain", undefined],
    ["words before others", "grain rain", 0],
    ["the game's page", "You have found 2 words\nGrain\nRain", undefined],
  ])("a word typed right after a paste of %s stays a word of its own", async (_, text, caret) => {
    const page = await open(best);
    await box(page).pressSequentially("tier");
    await paste(page, text, caret);
    await says(page, "7 points");
    await page.keyboard.type("train");
    await says(page, "12 points");
    await says(page, "Your 4 words");
  });

  test("gives no rank for points beyond the Times's total", async () => {
    const page = await open(gazillion);
    await paste(page, HINTS_PAGE);
    await paste(page, `${ANSWERS.join(" ")} lionloan`);
    await says(page, /44 points, but no rank[\s\S]*no room for: lionloan/);
    expect(await page.locator(".ranks mark").count()).toBe(0);
  });

  test("says that a withheld word fits, shows it if asked, and takes it as found", async () => {
    const page = await open(gazillion);
    await paste(page, writeHintsPage("agilnoz", "l", ["gazillion", "anal"]));
    await paste(page, "gazillion");
    await says(page, "16 points");
    await press(page, "Hint");
    await says(page, /^____ 4 letters\s+A word fits that we withhold.*\s+Show the word/, ".hint");
    await press(page, "Show the word");
    await says(page, /^ANAL 4 letters/, ".hint");
    await press(page, "I found it");
    await says(page, "17 points, Queen Bee.");
    expect(await box(page).inputValue()).toBe("gazillion anal ");
  });

  test("a masked word stays dots until offensive words are shown, even once refused", async () => {
    const page = await open(new URL("?letters=acinort&center=c", gazillion).href);
    await paste(page, writeHintsPage("acinort", "c", ["carotin", "coon"]));
    const refused = "coca coco coat coin coir coni conn coot corn";
    await page.evaluate(
      (words) => localStorage.setItem("wordpeak/1/acinort/c/struck", words),
      refused,
    );
    await paste(page, "carotin");
    await says(page, "14 points");
    await press(page, "Hint");
    await says(page, /A word fits that we withhold.*\s+This one is a long shot/, ".hint");
    await press(page, "Show the word");
    await says(page, /^•••• 4 letters/, ".hint");
    expect(await page.innerText(".hint")).not.toContain("I found it");
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.locator(".hint").getByLabel("Show offensive words").check();
    await says(page, /^COON/, ".hint");
    await press(page, "Did the Times refuse it?");
    await page.reload();
    await page.getByText("Refused by the Times").click();
    await says(page, "Bring back ••••");
  });

  test("with a hints page, a word that the Times seldom accepts is a long shot", async () => {
    const page = await open(gazillion);
    await paste(page, writeHintsPage("agilnoz", "l", ["gazillion", "nilgai"]));
    await paste(page, "gazillion");
    await says(page, "16 points");
    await press(page, "Hint");
    await says(page, /^N_____ 6 letters\s+This one is a long shot/, ".hint");
  });

  test("a copy of the whole game page counts only the words that it says were found", async () => {
    const page = await open(best);
    await paste(page, "Great\n6\nYou have found 2 words\nGrain\nRain\nDelete\nEnter");
    await says(page, /^6 points[\s\S]*Left out.*: great, enter\./m);
  });

  test("one paste may hold both the hints page and found words", async () => {
    const page = await open(gazillion);
    await paste(page, `gallon lion\n${HINTS_PAGE}`);
    await says(page, /7 points[\s\S]*Of the Times's 36 points[\s\S]*Took 2 found words/);
  });

  test("takes the Times's page, and hints at a pangram that the list lacks, in steps", async () => {
    const page = await open(gazillion, { viewport: { width: 320, height: 640 } });
    await box(page).fill("gallon lion");
    await paste(page, "Loan");
    await paste(page, HINTS_PAGE);
    await says(page, /8 points, Solid\. 1 to Nice\.\s+Of the Times's 36 points/);
    expect(await box(page).inputValue()).toBe("gallon lion Loan ");

    await press(page, "Pangram");
    await says(page, "G________ pangram, 9 letters", ".hint");
    await press(page, "More letters");
    await says(page, "GA_______", ".hint");
    await press(page, "More letters");
    await press(page, "Definition");
    await page.reload();
    await says(page, /GAZIL____ pangram, 9 letters[\s\S]*noun: .*(number|amount)/, ".hint");
    expect(await page.innerText("main")).not.toMatch(/gazillion/i);
    await press(page, "Show the word");
    await says(page, "GAZILLION", ".hint");

    await page.getByText("What is left").click();
    await says(page, "2 words, 28 points, 1 pangram", ".left");
    await says(page, "We know no word for: Z, 12 letters; ZO.", ".left");
    expect(await readTable(page, ".left")).toEqual([
      ["", "9", "12", "All"],
      ["G", "1", "-", "1"],
      ["Z", "-", "1", "1"],
      ["All", "1", "1", "2"],
    ]);
    await page.getByText("Your 3 words").click();
    for (const colorScheme of ["light", "dark"] as const) {
      await page.emulateMedia({ colorScheme });
      expect(await accessibilityFaults(page)).toEqual([]);
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    await press(page, "Hint for ZO-1");
    await says(page, "We know no word for ZO.", ".hint");
  });

  test("a hint skips letters that read as a slur, and a clue that is not the usual sense", async () => {
    const page = await open(gazillion);
    await paste(page, writeHintsPage("agilnoz", "l", ["gazillion", "niggling"]));
    await page.getByText("What is left").click();
    // Half of a word is shown only once the unfit starts have loaded.
    await press(page, "Pangram");
    await press(page, "More letters");
    await press(page, "More letters");
    await says(page, /^[A-Z]{4,}_+ pangram/, ".hint");
    await press(page, "Hint for NI-1");
    await says(page, /^NI______ 8 letters\s+Show the word/, ".hint");
    await press(page, "Show the word");
    await says(page, "NIGGLING", ".hint");
  });

  test("strikes a word that the Times refused, and offers the next for its place", async () => {
    const page = await open(gazillion);
    await paste(page, HINTS_PAGE);
    await page.getByText("What is left").click();
    const reveal = async () => {
      await press(page, "Hint for LI-1");
      await says(page, "LI__ 4 letters", ".hint");
      await press(page, "Definition");
      await press(page, "Show the word");
      return page.innerText(".hint .clue b");
    };
    const first = await reveal();
    await press(page, "Did the Times refuse it?");
    await page.reload();
    expect(await reveal()).not.toBe(first);
    await page.getByText("Refused by the Times").click();
    await press(page, `Bring back ${first}`);
    await page.getByText("Refused by the Times").waitFor({ state: "detached" });
  });

  test("explains a page that does not add up, and offers to open another puzzle's", async () => {
    const page = await open(gazillion);
    await paste(page, HINTS_PAGE.replace("POINTS: 36", "POINTS: 37"));
    await says(page, "The page says 37 points, but its grid makes 36.");
    await says(page, "of about");
    await paste(page, writeHintsPage("aeginrt", "r", ["granite", "rain"]));
    await says(page, "These hints are for AEGINRT, center R, not AGILNOZ, center L.");
    await press(page, "Open that puzzle");
    await page.waitForURL(best);
    await says(page, "Of the Times's 15 points");
  });

  test("keeps the score and the hint on a phone's screen, however many words", async () => {
    const page = await open(best, { viewport: { width: 390, height: 664 } });
    const words = await page.locator(".answers li button").allTextContents();
    await box(page).fill(words.slice(0, 200).join("\n"));
    await page.getByRole("button", { name: "Pangram" }).waitFor();
    await press(page, "Hint");
    await says(page, /_ \d+ letters/, ".hint");
    const { y, height } = await page.locator(".hint").boundingBox();
    expect(y + height + (await page.evaluate(() => scrollY))).toBeLessThan(664);
  });

  test("loses no word between two tabs, even one that has not heard of the other's", async () => {
    const first = await open(best);
    const second = await first.context().newPage();
    await second.addInitScript(() =>
      addEventListener("storage", (event) => event.stopImmediatePropagation()),
    );
    await second.goto(best);
    // A page reads the storage again whenever it renders, so let it finish loading first.
    await second.locator(".among figure").waitFor();
    await box(first).fill("granite");
    await second.waitForFunction(() => localStorage.length > 0);
    expect(await box(second).inputValue()).toBe("");
    await box(second).fill("train");
    await says(first, "19 points");
    expect(await box(first).inputValue()).toBe("granite train ");
    expect(await box(second).inputValue()).toBe("granite train ");
  });

  test("keeps what was typed when its script fails, and goes on after a retry", async () => {
    const page = await open(best, {
      allow: /ERR_FAILED/,
      before: (p) => p.route(/Coach.*\.js/, (route) => route.abort(), { times: 1 }),
    });
    await box(page).fill("granite");
    await paste(page, writeHintsPage("aeginrt", "r", ["granite", "rain"]));
    await says(page, "Could not load the coach.");
    await page.getByRole("link", { name: "Try again" }).click();
    await page.getByText("14 points, Genius. 1 to Queen Bee.").waitFor();
  });

  test("has its figures while its words stall, then hints from the list alone", async () => {
    const page = await open(best, {
      before: async (p) => {
        await p.clock.install();
        await p.route(/hint-words/, () => {}, { times: 1 });
      },
    });
    await page.getByText("Place 1 of 55,902").waitFor();
    await Promise.all([page.waitForRequest(/hint-words/), press(page, "Hint")]);
    await says(page, /0 points of about[\s\S]*Loading…/);
    await page.clock.fastForward(11_000);
    await says(page, /Could not load the words[\s\S]*___ 4 letters/);
  });
});
