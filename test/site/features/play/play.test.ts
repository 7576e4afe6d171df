import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { tempFolder } from "../../../support/folders.ts";
import { findEnableFolder } from "../../../support/parts.ts";
import {
  accessibilityFaults,
  buildSite,
  chromiumPath,
  enableSite,
  open,
  serve,
} from "../../../support/site.ts";
import { foundWords as found, openPanel, overflow } from "./playing.ts";

const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

async function openGame(url, options?) {
  const page = await open(url, options);
  await page.locator(".game").waitFor();
  return page;
}
const field = (page) => page.getByLabel("Your word");
const key = (page, name) => page.locator(".word-pad button", { hasText: new RegExp(`^${name}$`) });
const letters = (page) => page.locator(".honeycomb button").allInnerTexts();
const standing = (page) => page.innerText(".game-rank");

async function enter(page, word) {
  await page.keyboard.type(`${word}\n`);
  return page.innerText(".verdict");
}

describe.skipIf(!chromiumPath || !findEnableFolder())("the game", () => {
  let home: string;
  let url: string;
  beforeAll(async () => {
    home = await serve(await enableSite());
    url = `${home}play/?letters=agilnoz&center=l`;
  });

  test("gives a reason for each refusal, and points for each word", async () => {
    const page = await openGame(url);
    for (const [word, verdict] of [
      ["all", "ALL is too short: words have 4 letters or more."],
      ["gain", "GAIN lacks the center letter, L."],
      ["glad", "GLAD uses D, which is not in the puzzle."],
      ["lo-an", "LO-AN has something other than letters."],
      ["l<b>", "L<B> has something other than letters."],
      ["lzzz", "LZZZ is not in our word list."],
      ["loan", "LOAN earns 1 point."],
      ["LOAN", "LOAN is already found."],
      ["lagoon", "LAGOON earns 6 points."],
      ["agonal", "AGONAL is a bonus word."],
    ]) {
      expect(await enter(page, word)).toBe(verdict);
    }
    expect(await standing(page)).toMatch(/^7 points, /);
    expect(await found(page)).toEqual(["lagoon", "loan", "agonal"]);
    expect(await page.innerText(".game-side")).toMatch(/1 bonus word\s+agonal\s+Give up/);
    expect(await page.innerText(".word-count")).toMatch(/^2 of \d+ words$/);
    expect(await page.locator(".latest-words bdi").allInnerTexts()).toEqual([
      "AGONAL",
      "LAGOON",
      "LOAN",
    ]);
  });

  test("reports each of several words, and keeps a half-typed one until Escape", async () => {
    const page = await openGame(url);
    await field(page).fill("loan, lzzz lion");
    expect(await enter(page, "")).toMatch(/^LOAN earns.*LZZZ is not.*LION earns/s);
    await page.keyboard.type("lago");
    await page.reload();
    await expect.poll(() => field(page).inputValue()).toBe("LAGO");
    await page.keyboard.press("Escape");
    expect(await field(page).inputValue()).toBe("");
  });

  test("takes an everyday word that ENABLE lacks, and a rude one, as a bonus", async () => {
    const page = await openGame(`${home}play/?letters=aceilmn&center=m`);
    expect(await enter(page, "email")).toBe("EMAIL is a bonus word.");
    const rude = await openGame(`${home}play/?letters=cinortu&center=u`);
    expect(await enter(rude, "cunt")).toBe("CUNT is a bonus word.");
    expect(await standing(rude)).toMatch(/^0 points/);
  });

  test("loses no letter to fast typing, double taps or two thumbs at once", async () => {
    const page = await openGame(url, PHONE);
    const touch = await page.context().newCDPSession(page);
    await touch.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    const at = {};
    for (const [id, name] of [..."AGILNOZ", "Enter", "Delete"].entries()) {
      const { x, y, width, height } = await key(page, name).boundingBox();
      at[name] = { id, x: x + width / 2, y: y + height / 2 };
    }
    const send = (type, ...touchPoints) =>
      touch.send("Input.dispatchTouchEvent", { type, touchPoints });
    for (const name of [..."LOLLLL", "Delete", "Delete", ..."ING", "Enter", "Enter"]) {
      await page.touchscreen.tap(at[name].x, at[name].y);
    }
    expect(await page.innerText(".verdict")).toBe("LOLLING earns 7 points.");
    await send("touchStart", at.G);
    await send("touchStart", at.G, at.O);
    await send("touchEnd");
    await send("touchStart", at.A);
    await send("touchMove", { ...at.A, y: at.A.y + 25 });
    await send("touchEnd");
    expect(await field(page).inputValue()).toBe("GOA");
    // Tapping must not call up the phone's keyboard.
    expect(await page.locator("input:focus").count()).toBe(0);
    await page.keyboard.type("l\nloan\nlion\nloan\nzillion\n");
    expect(await found(page)).toEqual(["goal", "lion", "loan", "lolling", "zillion"]);
  });

  test("its keys work by mouse and by keyboard, and a shuffle keeps the center", async () => {
    const page = await openGame(url);
    await key(page, "G").click();
    await key(page, "A").press("Space");
    await key(page, "Z").click();
    await page.keyboard.press("Backspace");
    await key(page, "L").dblclick();
    await page.keyboard.press("Enter");
    expect(await found(page)).toEqual(["gall"]);
    const before = await letters(page);
    await key(page, "Shuffle").click();
    const after = await letters(page);
    expect(after).not.toEqual(before);
    expect([after[0], ...after.slice(1).sort()]).toEqual([..."LAGINOZ"]);
  });

  test("keeps the words of two tabs, and the hints taken, across a reload", async () => {
    const page = await openGame(url);
    const other = await page.context().newPage();
    await other.goto(`${home}play/?letters=[L]+zoning+a`);
    await other.locator(".game").waitFor();
    await enter(page, "loan");
    await enter(other, "lion");
    await expect.poll(() => found(page)).toEqual(["lion", "loan"]);
    await page.bringToFront();
    await enter(page, "goal");
    await (await openPanel(page, "Hints")).locator(".hint").waitFor();
    expect(await page.locator(".clue").count()).toBe(0);
    await page.getByRole("button", { name: "Hint", exact: true }).click();
    const clue = await page.innerText(".clue");
    await other.reload();
    await openPanel(other, "Hints");
    expect(await other.innerText(".clue")).toBe(clue);
    expect(await found(other)).toEqual(["goal", "lion", "loan"]);
  });

  test("shares a result that names no word", async () => {
    const page = await openGame(url, { permissions: ["clipboard-read", "clipboard-write"] });
    await enter(page, "lagoon\nzillion\nagonal");
    await page.getByRole("button", { name: "Share result" }).click();
    await page.getByText("Copied.").waitFor();
    const lines = (await page.evaluate(() => navigator.clipboard.readText())).split("\n");
    expect(lines).toEqual([
      "wordpeak, AGILNOZ, center L",
      expect.stringMatching(/^[\w ]+: 13 of \d+ points$/),
      "2 words, 0 pangrams, 1 bonus word",
      url,
    ]);
    await page.locator("h1").click();
    await enter(page, "loan");
    await page.getByText("Copied.").waitFor({ state: "detached" });
  });

  test("today's puzzle follows the player's own calendar, and is not taken away at midnight", async () => {
    const noon = "2027-03-01T12:00:00Z";
    const at = (timezoneId, time, path = "play/") =>
      openGame(home + path, { timezoneId, before: (page) => page.clock.setFixedTime(time) });
    const [london, auckland] = [
      await at("Europe/London", noon),
      await at("Pacific/Auckland", noon),
    ];
    expect(await auckland.textContent("h1")).toBe("Today's puzzle March 2, 2027");
    const [first, second] = [await letters(london), await letters(auckland)];
    expect(second).not.toEqual(first);

    await london.clock.setFixedTime("2027-03-02T00:01:00Z");
    await london.getByText("It is a new day.").waitFor();
    expect(await letters(london)).toEqual(first);
    await london.getByRole("link", { name: "Play today's puzzle" }).click();
    await expect.poll(() => letters(london)).toEqual(second);
    await openPanel(london, "Archive");
    await london.getByRole("link", { name: "Yesterday's" }).click();
    await expect.poll(() => letters(london)).toEqual(first);
  });

  test("a random puzzle gets its own address", async () => {
    const page = await openGame(`${home}play/?random`);
    const [center, ...outer] = (await letters(page)).map((letter) => letter.toLowerCase());
    expect(page.url()).toBe(
      `${home}play/?letters=${[center, ...outer].sort().join("")}&center=${center}`,
    );
  });

  test("explains an address that is no puzzle, and asks for a missing center", async () => {
    const page = await open(`${home}play/?letters=<b>`);
    await page.getByText('"<" is not a letter').waitFor();
    await page.goto(`${home}play/?letters=bcdfqxz&center=q`);
    await page.getByText("makes no word of this list").waitFor();
    await page.getByRole("textbox", { name: "Seven letters" }).fill("granite");
    await page.keyboard.press("Enter");
    await page.getByRole("link", { name: "R", exact: true }).click();
    await page.getByRole("heading", { name: "AEGINRT, center R" }).waitFor();
  });

  test.each([
    [320, 568, "light"],
    [390, 664, "dark"],
    [667, 320, "light"],
  ])(
    "is one accessible view of %i by %i px, whose letters never move",
    async (width, height, colorScheme) => {
      const viewport = { width, height };
      const page = await openGame(url, {
        ...PHONE,
        viewport,
        colorScheme,
        reducedMotion: "reduce",
      });
      const isWhole = (part) =>
        page.locator(part).evaluate((box) => box.scrollHeight <= box.clientHeight + 1);
      expect(await page.innerText(".game-rules")).toMatch(/center letter.*bonus/);
      expect(await isWhole(".game-rules")).toBe(true);
      const letters = await page.locator(".honeycomb").boundingBox();
      for (const word of ["lzzz", "agonal", "analogizing"]) {
        await enter(page, word);
        expect(await page.locator(".honeycomb").boundingBox()).toEqual(letters);
        expect(await isWhole(".verdict")).toBe(true);
      }
      expect(await overflow(page)).toEqual([0, 0]);
      expect(await accessibilityFaults(page)).toEqual([]);
      const panels = ["Help", "Hints", "Archive", "Statistics", "Progress"];
      for (const name of width > height ? ["Archive"] : panels) {
        await (await openPanel(page, name))
          .locator(".panel :is(dl, .hint, .days, .backup)")
          .waitFor();
        expect(await accessibilityFaults(page), name).toEqual([]);
      }
      await page.keyboard.press("Escape");
      await page.locator(".latest-words").click();
      await page.getByRole("button", { name: "Give up" }).click();
      await page.getByRole("button", { name: "End the game" }).click();
      await page.locator(".result .words").waitFor();
      expect(await overflow(page)).toEqual([0, 0]);
      expect(await accessibilityFaults(page)).toEqual([]);
    },
  );

  test("a dialog keeps a half-typed word, and takes no letter for it", async () => {
    const page = await openGame(url);
    await page.keyboard.type("lo");
    await openPanel(page, "Help");
    await page.keyboard.type("z");
    await page.keyboard.press("Escape");
    expect(await enter(page, "an")).toBe("LOAN earns 1 point.");
  });

  test("each key and each repeated refusal reaches a live region", async () => {
    const page = await openGame(url);
    await page.evaluate(() => {
      window.heard = [];
      for (const region of document.querySelectorAll(".verdict, .word-pad [role=status]")) {
        const note = () => window.heard.push(region.textContent);
        new MutationObserver(note).observe(region, { childList: true, subtree: true });
      }
    });
    for (const name of ["L", "L", "Delete", "Enter", "L", "Enter"]) await key(page, name).click();
    const refusal = "L is too short: words have 4 letters or more.";
    expect(await page.evaluate(() => window.heard)).toEqual([
      "L",
      "L",
      "L deleted",
      refusal,
      "L",
      refusal,
    ]);
  });

  test("with forced colors, each key has an outline, and the center another", async () => {
    const page = await openGame(url, { forcedColors: "active" });
    const borders = await page
      .locator(".honeycomb button")
      .evaluateAll((keys) => keys.map((one) => getComputedStyle(one).border.split(" rgb")[0]));
    expect(borders).toEqual(["6px double", ...Array(6).fill("2px solid")]);
  });
});

describe.skipIf(!chromiumPath)(
  "the game on a small Turkish, Russian and Hebrew list, under a base path",
  () => {
    const words = "kılıç kilim kalın kalınlık çakıl ilkin çinkalı подарки парк парик кадр שלום";
    let home: string;
    beforeAll(async () => {
      const list = join(tempFolder({ "words.txt": words.replaceAll(" ", "\n") }), "words.txt");
      const args = ["--words", list, "--alphabet", "a-zçıадикопрמשלוחיכ", "--base", "/bee-games/"];
      home = await serve(await buildSite([...args, "--pages", "1"]));
    });

    /** Playwright's own keyboard has only the US layout. */
    async function typeKeys(page, text) {
      const keyboard = await page.context().newCDPSession(page);
      for (const key of text) {
        await keyboard.send("Input.dispatchKeyEvent", { type: "keyDown", key, text: key });
      }
      await page.keyboard.press("Enter");
      return page.innerText(".verdict");
    }

    test("tells dotted from dotless I, in either case", async () => {
      const page = await openGame(`${home}play/?letters=K:+ILÇİNA`);
      expect(await typeKeys(page, "ILKIN")).toBe("ILKIN is not in our word list.");
      expect(await typeKeys(page, "İLKİN")).toBe("İLKİN earns 5 points.");
      expect(await typeKeys(page, "çakıl")).toBe("ÇAKIL earns 5 points.");
      for (const name of [..."KILIÇ", "Enter"]) await key(page, name).click();
      expect(await found(page)).toEqual(["çakıl", "ilkin", "kılıç"]);
    });

    test("takes Cyrillic keys, and ranks by all words up to Queen Bee", async () => {
      const page = await openGame(`${home}play/?letters=подарки&center=р`);
      expect(await typeKeys(page, "ΠΑΡΚ")).toContain("is in another alphabet");
      expect(await typeKeys(page, "Подарки")).toBe("Pangram! ПОДАРКИ earns 14 points.");
      expect(await standing(page)).toBe("14 points, Amazing. 1 to Genius.");
      await typeKeys(page, "парк");
      expect(await page.innerText(".cheer")).toMatch(/Genius!/);
      for (const word of ["парик", "кадр"]) await typeKeys(page, word);
      expect(await standing(page)).toBe("21 points, Queen Bee.");
      expect(await page.innerText(".result h2")).toBe("Queen Bee! You have found every word.");
    });

    test("keeps a Hebrew hint's length beside its unit", async () => {
      const page = await openGame(`${home}play/?letters=משלוחיכ&center=מ`);
      await openPanel(page, "Hints");
      await page.getByRole("button", { name: "Hint", exact: true }).click();
      const boxOf = (part) => page.locator(`.clue ${part}`).boundingBox();
      const [word, length] = [await boxOf("b"), await boxOf("small")];
      expect(word.x + word.width).toBeLessThanOrEqual(length.x);
      expect(await page.innerText(".clue small")).toBe("4 letters");
    });

    test("has a puzzle of the day, and a random one, though none is of the Times's size", async () => {
      const page = await openGame(`${home}play/`);
      await openPanel(page, "Archive");
      await page.getByRole("link", { name: "Random" }).click();
      await page.waitForURL(/\/bee-games\/play\/\?letters=.*&center=/);
      expect(await letters(page)).toHaveLength(7);
    });
  },
);
