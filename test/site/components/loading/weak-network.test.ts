import { once } from "node:events";
import { createServer } from "node:http";
import { transformSync } from "esbuild";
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

  /** Every script, only the frame's modules, only a page's own script, and the stylesheet. */
  const FILES = {
    all: /\.js\b/,
    frame: /\/(Page|frame)\..*js/,
    own: /\/(?!guard|Page|frame)[^/]*\.js/,
    css: /\.css$/,
  };

  test.each([
    ["bee/?center=r", "Has letters", "all", failing],
    ["bee/?center=r", "Has letters", "own", failing],
    ["words/", "main [name=find]", "frame", failing],
    ["tiles/", "Your row", "all", stalling],
    ["chains/", "main [name=word]", "frame", stalling],
    ["", "main [name=letters]", "own", failing],
    ["about/", "header input", "css", failing],
  ])("/%s keeps what was typed in %s through a retry of %s", async (path, name, files, how) => {
    const held = [];
    fault = { path: FILES[files], send: (...args) => held.push(args) };
    const page = await visit(path, { allow: /Failed to load resource|Refused to apply/ });
    const field = /^[A-Z]/.test(name) ? page.getByLabel(name) : page.locator(name);
    await field.fill("quiz");
    await expect.poll(() => held.length).toBeGreaterThan(0);
    fault = how(FILES[files]);
    for (const args of held) fault.send(...args);
    await page.locator("#script-notice").waitFor();
    await retry(page);
    await page.locator("#script-notice").waitFor({ state: "detached" });
    await expect.poll(() => field.inputValue()).toBe("quiz");
    expect(page.url()).toContain(path.split("?").at(-1));
    await expect.poll(() => page.context().pages()).toHaveLength(1);
  });

  test("with no script at all, a retry that fails again loses no field", async () => {
    fault = failing(FILES.all);
    const page = await visit("bee/");
    await box(page).fill("granite");
    await page.locator("[name=pools]").check();
    const [tab] = await Promise.all([
      page.waitForEvent("popup"),
      page.getByText("Try again").click(),
    ]);
    await tab.getByText("What you typed is still in the other tab.").waitFor();
    expect(await accessibilityFaults(tab)).toEqual([]);
    await Promise.all([page.waitForURL(/pools=1/), retry(tab)]);
    expect(await page.inputValue("header input")).toBe("granite");
  });

  test("a stalled stylesheet is reported, and takes the notice away when it comes", async () => {
    const held = [];
    fault = { path: FILES.css, send: (response, body) => held.push(() => response.end(body)) };
    const page = await visit("about/");
    await page.getByText("Could not load this page's script or styles").waitFor();
    // A browser takes no picture of a page that it has not painted.
    await page.screenshot();
    fault = null;
    for (const send of held) send();
    await page.locator("#script-notice").waitFor({ state: "detached" });
  });

  test.each([
    ["cannot parse the modules", { path: FILES.frame, send: (response) => response.end("?") }],
    ["fails at a download", { path: /manifest/, send: (response) => response.end("?") }],
  ])("an old browser that %s is told that it is too old", async (_, how) => {
    fault = how;
    const page = await open(`${home}robots.txt`).then((first) => first.context().newPage());
    await page.addInitScript(() => delete Object.groupBy);
    await page.goto(`${home}chains/?word=cat`);
    await page.getByText(/^This browser is too old.*Safari 17\.4\.$/).waitFor();
    if (how.path !== FILES.frame) await page.getByText("Could not load the words.").waitFor();
    expect(await page.locator("#script-notice").isVisible()).toBe(false);
    expect(await page.innerText("body")).not.toContain("connection");
  });

  test("the script that tells an old browser so has no syntax from after 2019", async () => {
    const [path] = (await (await fetch(home)).text()).match(/_astro\/guard[^"]+/);
    const code = await (await fetch(home + path)).text();
    const [old, current] = ["es2019", "esnext"].map(
      (target) => transformSync(code, { target }).code,
    );
    expect(old).toBe(current);
  });

  test("a slow script takes the notice away when it comes", async () => {
    const held = [];
    fault = {
      path: /_astro\/lookup\..*js/,
      send: (response, body) => held.push(() => response.end(body)),
    };
    const page = await visit(NO_PAGE);
    await page.getByText("slow, or did not load").waitFor();
    await expect.poll(() => held.length).toBeGreaterThan(0);
    fault = null;
    for (const send of held) send();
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
      if (path === NO_PAGE) expect(await box(page).inputValue()).toBe("aeinrst");
      await retry(page);
      await page.getByRole("heading", { name: /AEINRST/ }).waitFor();
    },
  );

  test("a slow download that keeps coming offers a retry, and is left to finish", async () => {
    let download = null;
    fault = { path: /letter-73/, send: (response, body) => (download = { response, body }) };
    const unfinished = new Set();
    const before = (page) => {
      page.on("request", (request) => /letter-/.test(request.url()) && unfinished.add(request));
      page.on("requestfinished", (request) => unfinished.delete(request));
      return page.clock.install();
    };
    const page = await visit(NO_PAGE, { before });
    await expect.poll(() => download).not.toBeNull();
    // The other files must be whole before the clock runs, or they would be the ones that stall.
    await page.locator("#status").getByText("Loading").waitFor();
    await expect.poll(() => unfinished.size).toBe(1);
    const seconds = 30;
    for (let sent = 0; sent < seconds; sent++) {
      download.response.write(download.body.subarray(sent, sent + 1));
      await page.waitForTimeout(10);
      await page.clock.runFor(1000);
    }
    expect(await page.innerText("#status")).toMatch(/taking too long.*Try again/s);
    download.response.end(download.body.subarray(seconds));
    await scored(page);
  });
});
