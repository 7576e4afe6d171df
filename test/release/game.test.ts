// The games that 9bb7815 stored in a browser and in a progress file. Each figure below is one that it showed.
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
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
      const found = await page.locator(".words li").allTextContents();
      expect(found.map((item) => item.split(" ")[0]).join(" ")).toBe(words);
      expect((await page.locator(".clue b").allInnerTexts()).join()).toBe(hint);
    }
    expect(await page.innerText(".streak")).toBe("Streak: 4 puzzles in a row");

    await page.goto(`${home}bee/aeginrt/r/`);
    expect(await page.innerText("#coach .clue b")).toBe("R___");
    expect(await page.inputValue("#coach textarea")).toBe("rate train");
    expect(await page.inputValue("#coach .total input")).toBe("90");
  }

  test("a browser's storage opens whole", async () => {
    const stored = Object.entries(recorded("browser.json"));
    const localStorage = stored.map(([name, value]) => ({ name, value }));
    const origins = [{ origin: new URL(home).origin, localStorage }];
    await expectEverything(await open(home, { before, storageState: { cookies: [], origins } }));
  });

  test("a progress file loads whole", async () => {
    const page = await open(`${home}play/`, { before });
    await page.getByLabel("Load a file").setInputFiles(join(FIXTURES, "progress.json"));
    await page.getByText("Loaded 5 games.").waitFor();
    await expectEverything(page);
  });
});
