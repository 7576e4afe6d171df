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
import { enter, foundWords, openPanel, readStatistics } from "./playing.ts";

const cwd = tempFolder({
  "wordpeak.config.json": JSON.stringify({
    list: { words: "list.txt" },
    schedule: "days.csv",
    add: "add.txt",
    omit: ["tiles"],
  }),
  "list.txt": "granite grain rain jukebox joke warlock crawl".replaceAll(" ", "\n"),
  "add.txt": "~train\n",
  "days.csv": `date,letters,center,answers
2027-03-08,aeginrt,r,
2027-03-09,bejkoux,j,
2027-03-10,acklorw,w,
2027-03-11,aeginrt,a,grain rain
`,
});

async function days(page) {
  await (await openPanel(page, "Archive")).locator(".days").waitFor();
  return page.locator(".days .played").evaluateAll((all) => all.map((day) => day.ariaLabel));
}

let home: string;
beforeAll(async () => {
  home = await serve(await buildSite([], { cwd }));
});

test("the site serves a feed of its days, with an index", async () => {
  const read = async (name) => (await fetch(`${home}data/daily/${name}.json`)).json();
  expect(JSON.stringify(await read("index")).match(/"date"/g)).toHaveLength(4);
  expect(await read("2027-03-08")).toMatchObject({ letters: "aeginrt", center: "r", score: 20 });
});

test("the About page does not link to the answers of days to come", async () => {
  const html = await (await fetch(`${home}about/`)).text();
  expect(html).toContain("/data/manifest.json");
  expect(html).not.toMatch(/\/data\/(schedule|daily)/);
});

describe.skipIf(!chromiumPath)("on March 10, 2027", () => {
  const visit = (path, { before, time = "2027-03-10T12:00Z", ...options } = {}) =>
    open(home + path, {
      timezoneId: "UTC",
      ...options,
      before: (page) => Promise.all([page.clock.setFixedTime(time), before?.(page)]),
    });
  const storing = (entries) => (page) =>
    page.addInitScript((all) => Object.assign(localStorage, all), entries);

  test("past days open and show their ranks in the calendar, and a day to come is refused", async () => {
    const page = await visit("play/?date=2027-03-12", { viewport: { width: 320, height: 640 } });
    await page.getByText("March 12, 2027 is still to come").waitFor();
    await page.getByRole("link", { name: "March 8, 2027" }).click();
    await enter(page, "train rain");
    expect(await page.innerText(".verdict")).toMatch(/^TRAIN is a bonus/);
    await openPanel(page, "Archive");
    await page.getByRole("link", { name: "March 9, 2027" }).click();
    await page.getByRole("heading", { name: "March 9, 2027" }).waitFor();
    await enter(page, "jukebox joke");
    expect(await days(page)).toEqual(["March 8, 2027: Moving Up", "March 9, 2027: Queen Bee"]);
    expect(await page.locator(".days small:visible").allInnerTexts()).toEqual(
      expect.arrayContaining(["3/10", "10/10"]),
    );
    expect(await accessibilityFaults(page)).toEqual([]);
  });

  test("the archive and yesterday's answers start at the schedule's first row", async () => {
    const page = await visit("play/", { time: "2027-03-08T09:00Z" });
    await days(page);
    expect(await page.locator(".days a").allInnerTexts()).toEqual(["8"]);
    expect(await page.getByLabel("Earlier month").isDisabled()).toBe(true);
    expect(await page.getByText(/Yesterday's|Answers for/).count()).toBe(0);
    for (const query of ["yesterday", "date=2027-03-07"]) {
      await page.goto(`${home}play/?${query}`);
      expect(await page.innerText("#status .error")).toBe(
        "There is no puzzle for March 7, 2027. The archive starts on March 8, 2027.",
      );
    }
  });

  test("a day before the first row opens if it was played here", async () => {
    const before = storing({
      "wordpeak/1/site/:day/2027-02-27": JSON.stringify({ letters: "bejkoux", center: "k" }),
      "wordpeak/1/bejkoux/k/played": "joke",
    });
    const page = await visit("play/", { before });
    await openPanel(page, "Archive");
    await page.getByLabel("Earlier month").click();
    expect(await page.locator(".days a").count()).toBe(1);
    await page.getByRole("link", { name: "February 27, 2027" }).click();
    await page.getByRole("heading", { name: "1 word found" }).waitFor();
  });

  test("a game opened by its letters adds no day before the first row", async () => {
    // The list has three pools, so this was the automatic puzzle of many earlier days.
    const page = await visit("play/?letters=bejkoux&center=k");
    await enter(page, "joke");
    await page.getByRole("heading", { name: "1 word found" }).waitFor();
    expect(await days(page)).toEqual([]);
    expect(await page.getByLabel("Earlier month").isDisabled()).toBe(true);
  });

  test("today's puzzle opens where the first row's day has not begun yet", async () => {
    const page = await visit("play/", { time: "2027-03-07T12:00Z" });
    expect(await page.textContent(".game h1")).toBe("Today's puzzle March 7, 2027");
    await days(page);
    expect(await page.locator(".days a").allInnerTexts()).toEqual(["7"]);
  });

  test("a link from Sydney opens in Berlin, and a day with no pangram has no pangram hint", async () => {
    const berlin = { timezoneId: "Europe/Berlin", time: "2027-03-10T15:00Z" };
    const page = await visit("play/?date=2027-03-11", berlin);
    const pangramHint = page.getByRole("button", { name: "Pangram" });
    expect(await page.innerText(".game h1")).toBe("March 11, 2027");
    await (await openPanel(page, "Hints")).locator(".hint").waitFor();
    expect(await pangramHint.count()).toBe(0);
    await openPanel(page, "Archive");
    await page.getByRole("link", { name: "Today's" }).click();
    await page.getByRole("heading", { name: "Today's puzzle March 10, 2027" }).waitFor();
    await openPanel(page, "Hints");
    await pangramHint.waitFor();
  });

  test("today's game opens though yesterday's file fails to load", async () => {
    const before = (page) =>
      page.route("**/daily/2027-03-09.json", (route) => route.fulfill({ status: 503 }));
    const page = await visit("play/", { before, allow: /503/ });
    await enter(page, "crawl");
    expect(await page.innerText(".game-rank")).toMatch(/^5 points/);
    await openPanel(page, "Archive");
    await page.getByText("Answers for March 9, 2027").click();
    await page.locator(".solution").getByRole("link", { name: "Try again" }).waitFor();
  });

  test("the game and the coach turn autocorrect off, where a browser has it as a property", async () => {
    // As the HTML standard defines it, since not every Chromium has it.
    const before = (page) =>
      page.addInitScript(() => {
        Object.defineProperty(HTMLElement.prototype, "autocorrect", {
          set(value) {
            this.setAttribute("autocorrect", value ? "on" : "off");
          },
        });
      });
    const page = await visit("play/", { before });
    expect(await page.getAttribute(".word-pad input", "autocorrect")).toBe("off");
    await page.goto(`${home}bee/aeginrt/r/`);
    expect(await page.getAttribute("#coach textarea:enabled", "autocorrect")).toBe("off");
  });

  test("another site's file replaces no day's puzzle, and its games under other rules are left out", async () => {
    // March 13 and 14 have no row. The first was played here, and the second is today.
    const page = await visit("play/?date=2027-03-13", { time: "2027-03-14T12:00Z" });
    await page.evaluate(() => {
      localStorage["wordpeak/1/site/:day/2027-03-13"] = '{"letters":"bejkoux","center":"k"}';
    });
    const lettersOn = async (date) => {
      await page.goto(`${home}play/?date=2027-03-${date}`);
      return (await page.innerText(".honeycomb")).replace(/\s/g, "");
    };
    const dates = ["09", "13", "14"];
    const own = [];
    for (const date of dates) own.push(await lettersOn(date));
    const foreign = JSON.stringify({ letters: "ehnopty", center: "n" });
    const entries = {
      ...Object.fromEntries([...dates, "12"].map((date) => [`site/day/2027-03-${date}`, foreign])),
      "ehnopty/n/played": "honey",
      "aefklorrt/t/played": "kraft",
      "site/day/2027-03-01": JSON.stringify({ letters: "адикопр", center: "р" }),
      "адикопр/р/played": "парк",
    };
    const buffer = Buffer.from(JSON.stringify({ format: 1, kind: "wordpeak progress", entries }));
    await openPanel(page, "Progress");
    await page.getByLabel("Load a file").setInputFiles({ name: "a.json", mimeType: "", buffer });
    await page.getByText(/^Loaded 1 game\..* 2 games were left out.* 3 days have other/).waitFor();
    expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toMatch(
      /aefk|адик|03-01/,
    );
    for (const [at, date] of dates.entries()) expect(await lettersOn(date)).toBe(own[at]);
    await page.goto(`${home}play/?date=2027-03-12`);
    await expect.poll(() => foundWords(page)).toEqual(["honey"]);
  });

  test("a game that the last release stored opens, and shows on its day", async () => {
    const before = storing({ "wordpeak/1/bejkoux/j/played": "joke" });
    const page = await visit("play/", { before });
    await openPanel(page, "Archive");
    await page.getByRole("link", { name: "March 9, 2027: Good" }).waitFor();
    await openPanel(page, "Archive");
    await page.getByText("Answers for March 9, 2027").click();
    const answers = page.locator(".solution .words li");
    await expect.poll(() => answers.allTextContents()).toEqual(["✓joke 1", "✗jukebox 14"]);
    await page.getByRole("button", { name: "jukebox" }).click();
    await page.getByText(/noun: .*record player/).waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
  });

  test("a game loads only its pool's words, and the calendar takes a stored rank without any", async () => {
    const page = await visit("play/?date=2027-03-08");
    await enter(page, "granite");
    await expect.poll(() => days(page)).toEqual(["March 8, 2027: Genius"]);
    const asked = [];
    page.on("request", (request) => asked.push(request.url()));
    await page.goto(`${home}play/?letters=bejkoux&center=k`);
    await expect.poll(() => days(page)).toEqual(["March 8, 2027: Genius"]);
    const letterFiles = (await (await fetch(`${home}data/manifest.json`)).json()).letterFiles
      .standard;
    const letters = Object.keys(letterFiles).filter((letter) =>
      asked.includes(`${home}data/${letterFiles[letter].path}`),
    );
    expect(letters.join("")).toMatch(/^[bejkoux]+$/);
    expect(asked.join()).not.toMatch(/bee-words|hint-words/);
  });

  test("a progress file whose words cannot be loaded is reported, and changes nothing", async () => {
    const page = await visit("play/?letters=bejkoux&center=k", { allow: /ERR_INTERNET/ });
    await page.locator(".game-actions").waitFor();
    await page.context().setOffline(true);
    const entries = {
      "site/day/2027-03-08": JSON.stringify({ letters: "aeginrt", center: "r" }),
      "aeginrt/r/played": "rain",
    };
    const buffer = Buffer.from(JSON.stringify({ format: 1, kind: "wordpeak progress", entries }));
    await openPanel(page, "Progress");
    await page.getByLabel("Load a file").setInputFiles({ name: "a.json", mimeType: "", buffer });
    await page.locator(".backup").getByText("Could not load the words.").waitFor();
    expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toMatch(
      /aeginrt|03-08/,
    );
  });

  test("a day that was played keeps its puzzle, whatever the site has for it now", async () => {
    const kept = JSON.stringify({ letters: "bejkoux", center: "k" });
    const page = await visit("play/?date=2027-03-08", {
      before: storing({ "wordpeak/1/site/:day/2027-03-08": kept }),
    });
    expect(await page.locator(".honeycomb button").first().innerText()).toBe("K");
  });

  test("a game goes on with no network, and the home page offers it", async () => {
    const page = await visit("play/", { allow: /ERR_INTERNET_DISCONNECTED/ });
    await page.locator(".game-actions").waitFor();
    await page.context().setOffline(true);
    await enter(page, "crawl");
    await openPanel(page, "Hints");
    await page.getByRole("button", { name: "Hint", exact: true }).click();
    expect(await page.innerText(".clue")).toMatch(/^W_{6}/);
    expect(await page.content()).not.toMatch(/warlock/i);
    await page.context().setOffline(false);
    await page.goto(home);
    await page.getByRole("link", { name: "Go on with ACKLORW, center W: 5 points" }).click();
    await page.getByRole("heading", { name: "1 word found" }).waitFor();
  });

  test("progress saves to a file, and merges into another device's", async () => {
    const [phone, laptop] = [await visit("play/"), await visit("play/")];
    await enter(phone, "crawl");
    await enter(laptop, "warlock");
    await openPanel(phone, "Progress");
    await openPanel(laptop, "Progress");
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

  const listening = (page) =>
    page.addInitScript(() => {
      window.events = [];
      addEventListener("wordpeak", ({ detail }) => window.events.push(detail));
    });
  const events = (page) => page.evaluate(() => window.events);

  test("giving up asks first, and then no word counts, in any tab or under any address", async () => {
    const page = await visit("play/", { before: listening });
    const other = await page.context().newPage();
    await other.goto(`${home}play/?letters=acklorw&center=w`);
    await enter(page, "crawl");
    await page.getByRole("button", { name: "Give up" }).click();
    expect(await page.content()).not.toMatch(/warlock/i);
    await page.getByRole("button", { name: "Not yet" }).click();
    await page.getByRole("button", { name: "Give up" }).click();
    await page.getByRole("button", { name: "End the game" }).click();
    expect(await page.innerText(".result")).toMatch(
      /5 of 19 points\s+The next puzzle comes in 12\sh 0\smin\..*You missed 1 word\s+warlock/s,
    );
    expect((await events(page)).map(({ type }) => type)).toEqual(["start", "rank", "finish"]);
    await other.locator(".result").waitFor();
    await page.reload();
    await page.locator(".result").waitFor();
    await page.keyboard.type("warlock\n");
    expect(await page.innerText(".game-rank")).toBe("5 points, Nice.");
    expect(await events(page)).toEqual([]);
    await page.goto(home, { waitUntil: "networkidle" });
    expect(await page.getByText("Go on with").count()).toBe(0);
  });

  test("the top rank finishes a game once, and she may go on for bonus words", async () => {
    const page = await visit("play/?date=2027-03-11", { before: listening });
    await enter(page, "train grain");
    await enter(page, "rain");
    await page.getByRole("heading", { name: "Queen Bee! You have found every word." }).waitFor();
    await page.getByRole("button", { name: "Look for bonus words" }).click();
    await enter(page, "granite");
    expect(await page.innerText(".verdict")).toBe("Pangram! GRANITE is a bonus word.");
    const date = "2027-03-11";
    expect(await events(page)).toEqual([
      { type: "start", date, rank: "Beginner", points: 0 },
      { type: "rank", date, rank: "Genius", points: 5 },
      { type: "rank", date, rank: "Queen Bee", points: 6 },
      { type: "finish", date, rank: "Queen Bee", points: 6 },
    ]);
    await page.goto(`${home}play/?letters=bejkoux&center=k`);
    await enter(page, "joke");
    expect((await events(page))[0]).toMatchObject({ type: "start", date: null });
  });

  test("only a puzzle played on its day extends a streak, and days stored earlier count", async () => {
    const before = storing({
      "wordpeak/1/site/:day/2027-03-08": JSON.stringify({ letters: "aeginrt", center: "r" }),
      "wordpeak/1/aeginrt/r/played": "rain",
    });
    const page = await visit("play/?date=2027-03-08", { before });
    await page.locator(".game").waitFor();
    await page.goto(`${home}play/?date=2027-03-09`);
    await enter(page, "joke");
    expect(await readStatistics(page)).toEqual({ played: 2, current: 0, best: 1 });
    await page.goto(`${home}play/`);
    await enter(page, "crawl");
    expect(await readStatistics(page)).toEqual({ played: 3, current: 1, best: 1 });
    // A shared link names the letters, and counts as that day's game.
    await page.clock.setFixedTime("2027-03-11T08:00Z");
    await page.goto(`${home}play/?letters=aeginrt&center=a`);
    await enter(page, "grain rain");
    expect(await readStatistics(page)).toEqual({ played: 4, current: 2, best: 2 });
    expect(await page.innerText(".rank-counts")).toMatch(
      /Nice\s+2\s+Solid\s+0\s+Good\s+1\s+Moving Up\s+1/,
    );

    // Another device has played March 9 on its day.
    const entries = { "bejkoux/j/played": "joke", "bejkoux/j/dates": "2027-03-09" };
    const buffer = Buffer.from(JSON.stringify({ format: 2, kind: "wordpeak progress", entries }));
    await openPanel(page, "Progress");
    await page.getByLabel("Load a file").setInputFiles({ name: "a.json", mimeType: "", buffer });
    await page.getByText("Loaded 1 game.").waitFor();
    expect(await readStatistics(page)).toEqual({ played: 4, current: 4, best: 4 });
  });

  test("a preview opens a day to come as a new reader gets it, and stores nothing", async () => {
    const before = storing({ "wordpeak/1/aeginrt/a/played": "grain" });
    const time = "2027-03-08T09:00Z";
    const page = await visit("play/?date=2027-03-11&preview", {
      time,
      before,
      serviceWorkers: "allow",
    });
    await enter(page, "rain");
    expect(await page.textContent("h1")).toBe("Today's puzzle March 11, 2027");
    expect(await page.innerText(".word-count")).toBe("1 of 2 words");
    await page.locator(".game-actions").waitFor();
    const stored = await page.evaluate(async () => [
      { ...localStorage, ...sessionStorage },
      await navigator.serviceWorker.getRegistrations(),
    ]);
    expect(stored).toEqual([{ "wordpeak/1/aeginrt/a/played": "grain" }, []]);
  });

  test("the game links to its sheet, and days to come have none without a preview", async () => {
    const page = await visit("play/", { time: "2027-03-09T09:00Z" });
    await page.getByRole("link", { name: "Print" }).click();
    expect(await page.innerText(".sheet")).toMatch(
      /Tuesday, March 9, 2027.*2 words, 15 points.*Answers for March 8, 2027\s+GRAIN, GRANITE, RAIN$/s,
    );
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.goto(`${home}print/?from=2027-03-08&days=4`);
    await page.getByText("The days from March 10, 2027 on are still to come").waitFor();
    expect(await page.locator(".sheet").count()).toBe(2);
    expect(await page.locator(".sheet-solution").count()).toBe(1);
    for (const [query, error] of [
      ["from=2027-03-11", "March 11, 2027 is still to come"],
      ["days=32", '"32" is not a number of days'],
      ["from=soon", '"soon" is not a date'],
    ]) {
      await page.goto(`${home}print/?${query}`);
      await page.getByRole("alert").getByText(error).waitFor();
    }
  });

  test("a browser that refuses storage is told so at once, and still plays", async () => {
    const before = (page) =>
      page.addInitScript(() => {
        Storage.prototype.setItem = () => {
          throw new DOMException("", "QuotaExceededError");
        };
      });
    const page = await visit("play/", { before });
    await page.getByText("will not store your game").waitFor();
    await enter(page, "crawl");
    expect(await page.innerText(".game-rank")).toMatch(/^5 points/);
  });
});
