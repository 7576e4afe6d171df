import { once } from "node:events";
import { createServer } from "node:http";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { findEnableFolder } from "../../../support/parts.ts";
import {
  accessibilityFaults,
  chromiumPath,
  enableSite,
  open,
  serve,
} from "../../../support/site.ts";

const NO_PAGE = "lookup/?letters=aeinrst&center=e";
const allow = /Failed to load resource/;

describe.skipIf(!chromiumPath || !findEnableFolder())("on a weak network", () => {
  let home: string;
  /** Answers, in its own bad way, the requests that match. */
  let fault: { path: RegExp; send(response, body: Buffer): void } | null = null;
  const failing = (path) => ({ path, send: (response) => response.writeHead(503).end() });
  const stalling = (path) => ({
    path,
    send: (response, body) => response.write(body.subarray(0, 20)),
  });
  const network = createServer();

  beforeAll(async () => {
    const site = await serve(await enableSite());
    network.on("request", async ({ url }, response) => {
      const answer = await fetch(new URL(url, site));
      const body = Buffer.from(await answer.arrayBuffer());
      for (const name of ["content-type", "content-security-policy"]) {
        response.setHeader(name, answer.headers.get(name) ?? "");
      }
      if (fault?.path.test(url)) fault.send(response, body);
      else response.writeHead(answer.status).end(body);
    });
    await once(network.listen(0, "127.0.0.1"), "listening");
    home = `http://127.0.0.1:${network.address().port}/`;
  });
  afterEach(() => {
    fault = null;
  });
  afterAll(() => network.close().closeAllConnections());

  /** Does not wait for the page to finish loading, as it may never. */
  async function visit(path, options = {}) {
    const page = await open(`${home}robots.txt`, { allow, ...options });
    await page.goto(home + path, { waitUntil: "commit" });
    return page;
  }
  const box = (page) => page.getByRole("textbox", { name: "Seven letters" });
  const retry = (page) => {
    fault = null;
    return page.getByText("Try again").filter({ visible: true }).click();
  };
  const scored = (page) => page.getByText("8,681").first().waitFor();

  test("a page whose scripts all run has no notice, nor has one without JavaScript", async () => {
    expect(await (await open(`${home}about/`)).locator("#script-notice").count()).toBe(0);
    const page = await open(`${home}about/`, { javaScriptEnabled: false });
    expect(await page.locator("#script-notice").evaluate((e) => getComputedStyle(e).display)).toBe(
      "none",
    );
  });

  test("each page says so when its own script fails", async () => {
    const page = await open(home, { allow });
    for (const path of ["bee/?letters=q", "bee/aeginrt/r/", "play/", "tiles/", "chains/"]) {
      const scripts = (await (await fetch(home + path)).text()).match(
        /(?<=<script [^>]*src=")[^"]+/g,
      );
      fault = failing(new RegExp(scripts.at(-1)));
      await page.goto(home + path);
      expect(await page.innerText("#script-notice")).toMatch(/^Could not load.*Try again$/s);
    }
  });

  test.each([
    ["fails", failing, "light"],
    ["stalls", stalling, "dark"],
  ])("the lookup keeps its letters when its script %s", async (_, how, colorScheme) => {
    fault = how(/_astro\/lookup\..*js/);
    const page = await visit(NO_PAGE, { colorScheme });
    await page.locator("#script-notice").waitFor();
    if (how === failing) expect(await accessibilityFaults(page)).toEqual([]);
    await retry(page);
    await scored(page);
  });

  test("a failed stylesheet is reported, and no unfiltered board shows meanwhile", async () => {
    fault = failing(/\.css$/);
    const page = await visit("bee/?letters=q", {
      allow: /Failed to load resource|Refused to apply/,
    });
    await page.getByText("Could not load this page's script or styles").waitFor();
    expect(await page.innerText("main")).not.toContain("AEGINRT");
    await retry(page);
    await page.getByText(/^[\d,]+ of 55,902 puzzles/).waitFor();
    expect(page.url()).toBe(`${home}bee/?letters=q`);
  });

  test.each([
    ["fails", failing],
    ["stalls", stalling],
  ])("when every script %s, a retry keeps the address", async (_, how) => {
    fault = how(/\.js$/);
    const page = await visit(NO_PAGE);
    await page.getByText("slow, or did not load").waitFor();
    await retry(page);
    await scored(page);
  });

  test("a slow script takes the notice away when it comes", async () => {
    const held = [];
    fault = {
      path: /_astro\/lookup\..*js/,
      send: (response, body) => held.push(() => response.end(body)),
    };
    const page = await visit(NO_PAGE);
    await page.getByText("slow, or did not load").waitFor();
    await expect.poll(() => held).toHaveLength(1);
    fault = null;
    held[0]();
    await scored(page);
    await page.locator("#script-notice").waitFor({ state: "detached" });
  });

  test.each([NO_PAGE, "play/?letters=aeinrst&center=e"])(
    "%s names a failed download, then one that stalls midway",
    async (path) => {
      fault = failing(/letter-73/);
      const page = await visit(path, { before: (page) => page.clock.install() });
      await page
        .getByText("Could not load the words. The server answered with error 503.")
        .waitFor();
      fault = stalling(/letter-73/);
      const begun = page.waitForResponse(/letter-73/);
      await page.getByRole("link", { name: "Try again" }).click();
      await begun;
      await expect
        .poll(() => page.clock.runFor(5_000).then(() => page.innerText("#status")))
        .toContain("The download stalled.");
      expect(await box(page).inputValue()).toBe("aeinrst");
      await retry(page);
      await page.getByRole("heading", { name: /AEINRST/ }).waitFor();
    },
  );

  test("a slow download that keeps coming offers a retry, and is left to finish", async () => {
    let download = null;
    fault = { path: /letter-73/, send: (response, body) => (download = { response, body }) };
    const page = await visit(NO_PAGE, { before: (page) => page.clock.install() });
    await expect.poll(() => download).not.toBeNull();
    const seconds = 30;
    for (let sent = 0; sent < seconds; sent++) {
      download.response.write(download.body.subarray(sent * 1000, (sent + 1) * 1000));
      await page.waitForTimeout(10);
      await page.clock.runFor(1000);
    }
    expect(await page.innerText("#status")).toMatch(/taking too long.*Try again/s);
    download.response.end(download.body.subarray(seconds * 1000));
    await scored(page);
  });
});
