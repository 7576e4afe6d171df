// The days of a scheduled site, and what a browser keeps of them.
import { beforeAll, describe, expect, test } from "vitest";
import { tempFolder } from "../../../support/folders.ts";
import {
  accessibilityFaults,
  buildSite,
  chromiumPath,
  open,
  serve,
} from "../../../support/site.ts";

const cwd = tempFolder({
  "wordpeak.config.json": JSON.stringify({
    list: { words: "list.txt" },
    schedule: "days.csv",
    add: "add.txt",
    omit: ["tiles"],
  }),
  "list.txt": "granite grain rain jukebox joke warlock crawl".replaceAll(" ", "\n"),
  "add.txt": "~train\n",
  "days.csv":
    "2027-03-08,aeginrt,r\n2027-03-09,bejkoux,j\n2027-03-10,acklorw,w\n2027-03-11,aeginrt,a\n",
});

async function enter(page, words) {
  await page.getByLabel("Your word").fill(words);
  await page.keyboard.press("Enter");
}
const days = (page) =>
  page.locator(".days .played").evaluateAll((all) => all.map((day) => day.ariaLabel));

let home: string;
beforeAll(async () => {
  home = await serve(await buildSite([], { cwd }));
});

test("the site serves a feed of its days, with an index", async () => {
  const read = async (name) => (await fetch(`${home}data/daily/${name}.json`)).json();
  expect(JSON.stringify(await read("index")).match(/"date"/g)).toHaveLength(4);
  expect(await read("2027-03-08")).toMatchObject({ letters: "aeginrt", center: "r", score: 20 });
});

describe.skipIf(!chromiumPath)("on March 10, 2027", () => {
  const visit = (path, { before, ...options } = {}) =>
    open(home + path, {
      ...options,
      before: (page) => Promise.all([page.clock.setFixedTime("2027-03-10T12:00"), before?.(page)]),
    });
  const storing = (entries) => (page) =>
    page.addInitScript((all) => Object.assign(localStorage, all), entries);

  test("past days open and show in the calendar with a streak, and a day to come is refused", async () => {
    const page = await visit("play/?date=2027-03-11", { viewport: { width: 320, height: 640 } });
    await page.getByText("March 11, 2027 is still to come").waitFor();
    await page.getByRole("link", { name: "March 8, 2027" }).click();
    await enter(page, "train rain");
    expect(await page.innerText(".verdict")).toMatch(/^TRAIN earns 5 points, as a bonus/);
    await page.getByRole("link", { name: "March 9, 2027" }).click();
    await page.getByRole("heading", { name: "March 9, 2027" }).waitFor();
    await enter(page, "jukebox joke");
    await page.getByText("Streak: 2 puzzles in a row").waitFor();
    expect(await days(page)).toEqual(["March 8, 2027: Moving Up", "March 9, 2027: Queen Bee"]);
    expect(await accessibilityFaults(page)).toEqual([]);
  });

  test("a game that the last release stored opens, and shows on its day", async () => {
    const before = storing({ "wordpeak/1/bejkoux/j/played": "joke" });
    const page = await visit("play/", { before });
    await expect.poll(() => days(page)).toEqual(["March 9, 2027: Good"]);
    await page.getByText("Yesterday's answers").click();
    const answers = page.locator(".solution .words li");
    await expect.poll(() => answers.allTextContents()).toEqual(["✓joke 1", "✗jukebox 14"]);
    await page.getByRole("button", { name: "jukebox" }).click();
    await page.getByText(/noun: .*record player/).waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
  });

  test("a day that was played keeps its puzzle, whatever the site has for it now", async () => {
    const kept = JSON.stringify({ letters: "bejkoux", center: "k" });
    const page = await visit("play/?date=2027-03-08", {
      before: storing({ "wordpeak/1/site/:day/2027-03-08": kept }),
    });
    expect(await page.locator(".honeycomb button").first().innerText()).toBe("K");
  });

  test("a game goes on with no network, its answers behind Give up, and the home page offers it", async () => {
    const page = await visit("play/", { allow: /ERR_INTERNET_DISCONNECTED/ });
    await page.locator(".game").waitFor();
    await page.context().setOffline(true);
    await enter(page, "crawl");
    await page.getByRole("button", { name: "Hint", exact: true }).click();
    expect(await page.innerText(".clue")).toMatch(/^W_{6}/);
    expect(await page.content()).not.toMatch(/warlock/i);
    await page.getByText("Give up").click();
    await page.getByText("warlock").waitFor();
    await page.context().setOffline(false);
    await page.goto(home);
    await page.getByRole("link", { name: "Go on with ACKLORW, center W: 5 points" }).click();
    await page.getByText("1 word found").waitFor();
  });

  test("progress saves to a file, and merges into another device's", async () => {
    const [phone, laptop] = [await visit("play/"), await visit("play/")];
    await enter(phone, "crawl");
    await enter(laptop, "warlock");
    const saving = phone.getByRole("button", { name: "Save to a file" }).click();
    const [file] = await Promise.all([phone.waitForEvent("download"), saving]);
    const field = laptop.getByLabel("Load a file");
    await field.setInputFiles({
      name: "a.json",
      mimeType: "text/plain",
      buffer: Buffer.from("[1"),
    });
    await laptop.getByText("holds no saved progress").waitFor();
    await field.setInputFiles(await file.path());
    await laptop.getByText("Loaded 1 game.").waitFor();
    expect(await laptop.innerText(".game-rank")).toBe("19 points, Queen Bee.");
  });

  test("a browser that refuses storage is told so at once, and still plays", async () => {
    const before = (page) =>
      page.addInitScript(() => {
        Storage.prototype.setItem = () => {
          throw new DOMException("", "QuotaExceededError");
        };
      });
    const page = await visit("play/", { before });
    await page.getByText("will not store your progress").waitFor();
    await enter(page, "crawl");
    expect(await page.innerText(".game-rank")).toMatch(/^5 points/);
  });
});
