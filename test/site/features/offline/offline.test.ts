// The service worker, against a server that stops, stalls, publishes anew and gives up its port.
import { once } from "node:events";
import { createServer } from "node:http";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { tempFolder } from "../../../support/folders.ts";
import { buildSite, chromiumPath, open, serve } from "../../../support/site.ts";
import { enter, foundWords, openPanel } from "../play/playing.ts";

const WORDS = "granite grain rain jukebox joke warlock crawl";

async function siteOf(base, words, settings = {}) {
  const cwd = tempFolder({
    "wordpeak.config.json": JSON.stringify({
      list: { words: "list.txt" },
      schedule: "days.csv",
      omit: ["tiles", "chains"],
      definitions: "none",
      ...settings,
    }),
    "list.txt": words.replaceAll(" ", "\n"),
    "days.csv":
      "date,letters,center\n2027-03-08,aeginrt,r\n2027-03-09,bejkoux,j\n2027-03-10,acklorw,w\n",
  });
  return serve(await buildSite(["--base", base], { cwd }));
}

/** One address, whose program the test can change. */
async function startHost(handler) {
  const host = { handler, url: "", stop: () => server.close().closeAllConnections(), start };
  const server = createServer((request, response) => host.handler(request, response));
  async function start(port = Number(new URL(host.url).port)) {
    await once(server.listen(port, "127.0.0.1"), "listening");
    host.url = `http://127.0.0.1:${server.address().port}/`;
  }
  await start(0);
  onTestFinished(host.stop);
  return host;
}

const forwardTo =
  (choose) =>
  async ({ url }, response) => {
    const answer = await fetch(new URL(url, choose(url)));
    const headers = {
      "content-type": answer.headers.get("content-type"),
      "cache-control": "no-store",
    };
    response.writeHead(answer.status, headers).end(Buffer.from(await answer.arrayBuffer()));
  };

/** The names of the caches that hold anything. */
const savedBuilds = (page) =>
  page.evaluate(async () => {
    const names = await caches.keys();
    const all = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
    return names.filter((_, at) => all[at].length > 0);
  });
const workerCount = (page) =>
  page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length);

describe.skipIf(!chromiumPath)("offline", () => {
  let [first, changed, turnedOff] = ["", "", ""];
  beforeAll(async () => {
    first = await siteOf("/games/", WORDS);
    changed = await siteOf("/games/", `${WORDS.replace("joke", "juke")} grant`, { title: "New" });
    turnedOff = await siteOf("/games/", WORDS, { offline: false });
  });

  async function visit(host, path = "games/play/") {
    const before = (page) => page.clock.setFixedTime("2027-03-09T12:00Z");
    const options = { before, timezoneId: "UTC", serviceWorkers: "allow", allow: /Failed to load/ };
    const page = await open(host.url + path, options);
    await expect.poll(() => savedBuilds(page)).toHaveLength(1);
    return page;
  }

  test("the game opens with the server stopped, and the next visit gets a new build", async () => {
    const host = await startHost(forwardTo(() => first));
    const site = `${host.url}games/`;
    const page = await visit(host, "games/play/?date=2027-03-08");
    await enter(page, "grain");
    const saved = await savedBuilds(page);

    host.stop();
    await page.goto(`${site}play/`);
    await enter(page, "joke");
    await openPanel(page, "Archive");
    await page.getByRole("link", { name: /^March 8, 2027: / }).click();
    await expect.poll(() => foundWords(page)).toEqual(["grain"]);
    await page.clock.setFixedTime("2027-03-10T12:00Z");
    await page.goto(`${site}play/`);
    await enter(page, "crawl");
    expect(await page.innerText(".word-count")).toBe("1 of 2 words");
    for (const path of ["lookup/?letters=granite&center=r", "bee/aeginrt/r/"]) {
      await page.goto(site + path);
      expect(await page.innerText(".scores .full .figure")).toBe("20");
      await page.getByText("Place 1 of").waitFor();
    }

    host.handler = forwardTo(() => changed);
    await host.start();
    await page.goto(`${site}lookup/?letters=granite&center=r`);
    expect(await page.innerText(".scores .full .figure")).toBe("25");
    await page.goto(`${site}play/?date=2027-03-09`);
    await enter(page, "juke");
    expect(await foundWords(page)).toEqual(["joke", "juke"]);
    await expect.poll(async () => (await savedBuilds(page)).includes(saved[0])).toBe(false);

    host.stop();
    await page.goto(`${site}play/?date=2027-03-08`);
    expect(await page.innerText("header > a")).toBe("New");
    expect(await foundWords(page)).toEqual(["grain"]);
  });

  test("half a publish is not saved, and a server that stalls or fails gives way to the last whole build", async () => {
    const host = await startHost(forwardTo(() => first));
    const page = await visit(host);
    const saved = await savedBuilds(page);
    let hasAsked = false;
    host.handler = forwardTo((url) => {
      hasAsked ||= url === "/games/lookup/";
      return url === "/games/lookup/" ? first : changed;
    });
    await page.reload();
    expect(await page.innerText("header > a")).toBe("New");
    await expect.poll(() => hasAsked).toBe(true);

    host.handler = () => {};
    await page.reload();
    await enter(page, "joke");
    expect(await page.innerText(".verdict")).toBe("JOKE earns 1 point.");
    expect(await page.innerText("header > a")).toBe("wordpeak");
    expect(await savedBuilds(page)).toEqual(saved);

    host.stop();
    host.handler = (_, response) => response.writeHead(503).end("Down");
    await host.start();
    await page.reload();
    expect(await foundWords(page)).toEqual(["joke"]);
  });

  test("a site that turns it off removes its own worker and cache, and not its neighbor's", async () => {
    const outer = await siteOf("/", WORDS, { title: "Outer" });
    let inner = first;
    const host = await startHost(forwardTo((url) => (url.startsWith("/games/") ? inner : outer)));
    const page = await visit(host, "play/");
    const outers = await savedBuilds(page);
    await page.goto(`${host.url}games/play/`);
    await expect.poll(() => savedBuilds(page)).toHaveLength(2);

    inner = turnedOff;
    await page.goto(`${host.url}games/about/`);
    await expect.poll(() => savedBuilds(page)).toEqual(outers);
    await page.goto(`${host.url}games/play/`);
    await foundWords(page);
    expect(await workerCount(page)).toBe(1);
    host.stop();
    await page.goto(`${host.url}play/`);
    expect(await page.innerText("header > a")).toBe("Outer");
  });

  test("the next program on the port gets its own page, however slow, and the worker leaves", async () => {
    const host = await startHost(forwardTo(() => first));
    const page = await visit(host);
    host.handler = ({ url }, response) => {
      const send = () =>
        response.writeHead(200, { "content-type": "text/html" }).end("<p>Another app");
      setTimeout(send, url === "/games/" ? 5000 : 0);
    };
    await page.goto(`${host.url}games/`);
    expect(await page.innerText("body")).toBe("Another app");
    await expect.poll(() => workerCount(page)).toBe(0);
    expect(await savedBuilds(page)).toEqual([]);
  });
});
