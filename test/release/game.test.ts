// The games that 9bb7815 stored in a browser and in a progress file. Each figure below is one that it showed.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { foundWords, openPanel, readStatistics } from "../site/features/play/playing.ts";
import { buildSite, chromiumPath, open, serve } from "../support/site.ts";
import { release } from "./release.ts";

const { FIXTURES, copyOf, recorded } = release("release-9bb7815");

const GAMES = [
  ["date=2027-03-03", "25 points, Genius. 11 to", "grain granite irate rain ring train", "RA__"],
  ["date=2027-03-08", "16 points, Queen Bee.", "joke juke jukebox", ""],
  ["date=2027-03-09", "6 points, Nice. 3 to", "crawl walk", "C___"],
  ["date=2027-03-10", "14 points, Queen Bee.", "warlock", ""],
  ["letters=ehnopty&center=n", "10 points, Nice. 6 to", "honey phone", "N___"],
];

describe.skipIf(!chromiumPath)("on March 11, 2027", () => {
  let home: string;
  beforeAll(async () => {
    home = await serve(await buildSite(["--pages", "1"], { cwd: copyOf("game-project") }));
  });
  const before = (page) => page.clock.setFixedTime("2027-03-11T12:00");

  async function expectEverything(page) {
    await page.goto(home);
    await page.getByRole("link", { name: "Go on with EHNOPTY, center N: 10 points" }).waitFor();

    for (const [query, standing, words, hint] of GAMES) {
      await page.goto(`${home}play/?${query}`);
      expect(await page.innerText(".game-rank")).toContain(standing);
      expect((await foundWords(page)).sort().join(" ")).toBe(words);
      await (await openPanel(page, "Hints")).locator(".hint").waitFor();
      expect((await page.locator(".clue b").allInnerTexts()).join()).toBe(hint);
    }
    expect(await readStatistics(page)).toEqual({ played: 5, current: 4, best: 4 });

    await page.goto(`${home}bee/aeginrt/r/`);
    expect(await page.innerText("#coach .clue b")).toBe("R___");
    expect(await page.inputValue("#coach textarea")).toBe("rate train");
    expect(await page.inputValue("#coach .total input")).toBe("90");
  }

  function openWith(url, stored = recorded("browser.json")) {
    const localStorage = Object.entries(stored).map(([name, value]) => ({ name, value }));
    const origins = [{ origin: new URL(url).origin, localStorage }];
    return open(url, { before, storageState: { cookies: [], origins } });
  }

  test("a browser's storage opens whole", async () => {
    await expectEverything(await openWith(home));
  });

  test("a progress file loads whole", async () => {
    const page = await open(`${home}play/`, { before });
    await openPanel(page, "Progress");
    await page.getByLabel("Load a file").setInputFiles(join(FIXTURES, "progress.json"));
    await page.getByText("Loaded 5 games.").waitFor();
    await expectEverything(page);
  });

  describe("after the editor has changed the list and the rows", () => {
    let changed: string;
    beforeAll(async () => {
      const cwd = copyOf("game-project");
      const edit = (name, change) =>
        writeFileSync(join(cwd, name), change(readFileSync(join(cwd, name), "utf8")));
      // She had found GRAIN and TRAIN, but not TIGER, CLAW or WALL. COOL would count on March 10.
      edit("list.txt", (text) => `${text.replace(/^(grain|train|tiger|wall)\n/gm, "")}cool\n`);
      edit("schedule.csv", (text) => text.replace("claw ", "").replace("great", "great tart"));
      writeFileSync(join(cwd, "mask.txt"), "juke\nwarlock\n");
      edit("wordpeak.config.json", (text) =>
        JSON.stringify({ ...JSON.parse(text), mask: "mask.txt" }),
      );
      changed = await serve(await buildSite(["--pages", "1"], { cwd }));
    });

    async function standingOn(page, site, date) {
      await page.goto(`${site}play/?date=2027-03-${date}`);
      return page.innerText(".game-rank");
    }
    const storageOf = (page) => page.evaluate(() => ({ ...localStorage }));

    test("found words that the list has lost still count, and missed ones are not needed", async () => {
      const page = await openWith(changed);
      // GREAT and RATE are left.
      expect(await standingOn(page, changed, "03")).toBe("25 points, Genius. 6 to Queen Bee.");
      await page.getByLabel("Your word").fill("train tart");
      await page.keyboard.press("Enter");
      expect(await page.innerText(".verdict")).toMatch(/TRAIN is already found.*is a bonus word/s);
      expect(await standingOn(page, changed, "08")).toBe("16 points, Queen Bee.");
      await foundWords(page);
      expect(await page.locator(".words li").allTextContents()).toEqual([
        "joke 1",
        "•••• 1",
        "jukebox 14",
      ]);
    });

    test("a day that has been opened keeps its rank through changes, and through their undoing", async () => {
      const first = await openWith(`${home}play/?date=2027-03-10`);
      await openPanel(first, "Archive");
      await first.waitForFunction(() => Object.keys(localStorage).join().includes("w/2027-03-09"));
      const second = await openWith(changed, await storageOf(first));
      expect(await standingOn(second, changed, "10")).toBe("14 points, Queen Bee.");
      expect(await standingOn(second, changed, "09")).toBe("6 points, Queen Bee.");
      await openPanel(second, "Progress");
      const saving = second.getByRole("button", { name: "Save to a file" }).click();
      const [file] = await Promise.all([second.waitForEvent("download"), saving]);

      const third = await openWith(home, await storageOf(second));
      expect(await standingOn(third, home, "09")).toBe("6 points, Queen Bee.");

      // The first browser has not seen the changes, and gets the better rank from the file.
      await openPanel(first, "Progress");
      await first.getByLabel("Load a file").setInputFiles(await file.path());
      await first.getByText("Loaded 5 games.").waitFor();
      await openPanel(first, "Archive");
      await first.getByRole("link", { name: "March 9, 2027: Queen Bee" }).waitFor();
    });
  });
});
