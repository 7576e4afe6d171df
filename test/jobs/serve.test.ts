import { once } from "node:events";
import { renameSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { serveSite } from "../../pipeline/jobs/serve.ts";
import { launchBrowser } from "../support/browser.ts";
import { tempFolder } from "../support/folders.ts";
import { chromiumPath } from "../support/site.ts";

test("a draft is served at once, with its missing pages in the lookup, and then the site", async () => {
  const folder = tempFolder({
    "site.json": '{"format": 1, "base": "/", "origin": null}',
    "index.html": "home",
    "bee/index.html": "leaderboard",
    "bee/aeginrt/r/index.html": "written",
    "bee/degnruß/ß/index.html": "half written",
  });
  const out = join(tempFolder(), "site");
  const pending = new Set(["degnruß"]);
  const { url, close } = await serveSite(out, 0, { folder, pending });
  onTestFinished(close);
  const get = async (path: string) => {
    const response = await fetch(url + path, { redirect: "manual" });
    return decodeURI(response.headers.get("location") ?? (await response.text()));
  };

  expect(await Promise.all(["", "bee/", "bee/aeginrt/r/"].map(get))).toEqual([
    "home",
    "leaderboard",
    "written",
  ]);
  expect(await get("bee/degnruß/ß/")).toBe("/lookup/?letters=degnruß&center=ß&stay=1");
  expect(await get("bee/degnruß/")).toBe("/lookup/?letters=degnruß&stay=1");

  renameSync(folder, out);
  expect(await get("bee/degnruß/ß/")).toBe("half written");
});

async function serveFeed() {
  const folder = tempFolder({
    "site.json": '{"format": 1, "base": "/ours/", "origin": null}',
    "index.html": "home",
    "data/daily/index.json": "{}",
  });
  const { url, close } = await serveSite(folder, 0);
  onTestFinished(close);
  return url;
}

test.skipIf(!chromiumPath)(
  "a page on another local port reads the data, and nothing else",
  async () => {
    const home = await serveFeed();
    const other = createServer((_, response) => response.end("Another front end"));
    await once(other.listen(0, "127.0.0.1"), "listening");
    const browser = await launchBrowser(chromiumPath);
    onTestFinished(async () => {
      await browser.close();
      other.close();
    });
    const page = await browser.newPage();
    await page.goto(`http://127.0.0.1:${other.address().port}/`);
    const read = (path) =>
      page.evaluate(
        (url) =>
          fetch(url).then(
            ({ status }) => status,
            () => "blocked",
          ),
        home + path,
      );
    expect(await read("data/daily/index.json")).toBe(200);
    expect(await read("data/daily/1999-01-01.json")).toBe(404);
    expect(await read("index.html")).toBe("blocked");
  },
);

test.for([
  ["http://localhost:5173", true],
  ["https://app.localhost", true],
  ["http://[::1]:3000", true],
  ["https://example.org", false],
  ["http://localhost.example.org", false],
  ["http://127.0.0.1.example.org", false],
  ["null", false],
])("a page from %s may read the data: %s", async ([origin, isAllowed]) => {
  const { headers } = await fetch(`${await serveFeed()}data/daily/index.json`, {
    headers: { origin },
  });
  expect(headers.get("access-control-allow-origin")).toBe(isAllowed ? origin : null);
  expect(headers.get("vary")).toBe("Origin");
});
