// Builds sites with the compiled bin, serves them, and opens them in a real browser.
import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import lockfile from "proper-lockfile";
import { afterAll, afterEach, expect, inject } from "vitest";
import { serveSite } from "../../pipeline/jobs/serve.ts";
import { findChromium, launchBrowser } from "./browser.ts";
import { type RunOptions, succeed } from "./cli.ts";
import { tempFolder } from "./folders.ts";
import { findEnableFolder } from "./parts.ts";

export const chromiumPath = findChromium();

/** How many of ENABLE's top puzzles have pages in the shared site. */
export const SHARED_PAGES = 400;

let browser: Promise<Browser> | undefined;
const servers: { close(): Promise<void> }[] = [];
const opened: { page: Page; problems: string[] }[] = [];

afterEach(async () => {
  const pages = opened.splice(0);
  const problems = pages.flatMap((entry) => entry.problems);
  for (const { page } of pages) await page.context().close();
  expect(problems).toEqual([]);
});

afterAll(async () => {
  await (await browser)?.close();
  for (const server of servers.splice(0)) await server.close();
});

/** Runs `build` with these arguments, and gives the site's folder. */
export async function buildSite(args: string[], options?: RunOptions) {
  const out = join(tempFolder(), "site");
  await succeed(["build", "--out", out, ...args], options);
  return out;
}

/** Serves a site until the test file ends, and gives its home page's URL. */
export async function serve(folder: string) {
  const server = await serveSite(folder, 0);
  servers.push(server);
  return server.url;
}

/** The folder of a site on ENABLE, built once for all the test files of a run. Only read it. */
export async function enableSite() {
  const shared = inject("sharedFolder") ?? tempFolder();
  const out = join(shared, "enable");
  mkdirSync(shared, { recursive: true });
  const retries = { retries: 1200, factor: 1, minTimeout: 250 };
  const release = await lockfile.lock(out, { realpath: false, stale: 120_000, retries });
  try {
    const args = ["--words", "enable", "--pages", `${SHARED_PAGES}`, "--out", out];
    const env = { WORDLIST_DIR: findEnableFolder() };
    if (!existsSync(out))
      await succeed(["build", ...args, "--site", "https://example.org"], { env });
  } finally {
    await release();
  }
  return out;
}

interface OpenOptions extends BrowserContextOptions {
  /** Console errors that the test causes on purpose. */
  allow?: RegExp;
  /** Other loopback origins that the test has set up. */
  origins?: string[];
  /** Runs before the page is visited, to set up routes. */
  before?: (page: Page) => unknown;
}

/**
 * Opens a page. The test fails if the page throws, logs an error, such as a breach of the server's
 * content security policy, or asks another host for anything.
 */
export async function open(
  url: string,
  { allow, before, origins = [], ...options }: OpenOptions = {},
) {
  browser ??= launchBrowser(chromiumPath as string);
  // A service worker would hide a page's requests from the test's routes.
  const context = await (await browser).newContext({ serviceWorkers: "block", ...options });
  context.setDefaultTimeout(60_000);
  const page = await context.newPage();
  const problems: string[] = [];
  opened.push({ page, problems });

  page.on("pageerror", (error) => problems.push(`${page.url()} threw ${error.message}`));
  page.on("console", (message) => {
    if (message.type() !== "error" || allow?.test(message.text())) return;
    problems.push(`${page.url()} logged ${message.text()} (${message.location().url})`);
  });
  context.on("request", (request) => {
    if (![new URL(url).origin, ...origins].includes(new URL(request.url()).origin))
      problems.push(request.url());
  });
  await before?.(page);
  await page.goto(url);
  return page;
}

/** What axe finds wrong with the page as it stands, one line a fault. */
export async function accessibilityFaults(page: Page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}
