// From `build` through `publish` and MinIO to a browser, under the site stack's function and headers.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import pMap from "p-map";
import type { Page } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { downloadCsv, readBoard, whenLoaded } from "../../site/features/leaderboard/reading.ts";
import { type Cdn, startCdn } from "../../support/cdn.ts";
import { runJson } from "../../support/cli.ts";
import { findMinio, type Minio, startMinio } from "../../support/minio.ts";
import { findEnableFolder } from "../../support/parts.ts";
import { chromiumPath, enableSite, open } from "../../support/site.ts";
import { synthesizeSite } from "../../support/stacks.ts";

const program = findMinio();
const enableFolder = findEnableFolder();

const digest = (bytes: Uint8Array) => createHash("sha256").update(bytes).digest("hex");

describe.skipIf(!program || !chromiumPath || !enableFolder)("a published site", () => {
  let minio: Minio;
  let cdn: Cdn;
  let folder: string;
  let files: string[];
  let publish: () => Promise<object>;
  let firstPublish: object;

  beforeAll(async () => {
    folder = await enableSite();
    files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter(
      (path) => !/(^|\/)\./.test(path) && statSync(join(folder, path)).isFile(),
    );
    minio = await startMinio(program as string);
    const bucket = await minio.newBucket();
    const args = ["publish", "--bucket", bucket, "--dir", folder, "--endpoint", minio.endpoint];
    publish = () => runJson(args, { env: minio.env });
    firstPublish = await publish();
    cdn = await startCdn(synthesizeSite(), minio.client, bucket);
  }, 600_000);

  afterAll(async () => {
    cdn?.stop();
    await minio?.stop();
  });

  /** A breach of the policy is logged as an error, which fails the test. */
  function visit(path: string, allow?: RegExp) {
    return open(`${cdn.origin}${path}`, { allow });
  }

  const sees = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();

  test("arrives whole, and a second publish uploads nothing", async () => {
    expect(files.length).toBeGreaterThan(1000);
    // And .nojekyll, which the CDN hides.
    const uploaded = files.length + 1;
    expect(firstPublish).toMatchObject({ uploaded });
    const arrived = async (path: string) => {
      const response = await fetch(`${cdn.origin}/${path.replace(/index\.html$/, "")}`);
      const bytes = new Uint8Array(await response.arrayBuffer());
      return [path, response.status, digest(bytes)];
    };
    expect(await pMap(files, arrived, { concurrency: 8 })).toEqual(
      files.map((path) => [path, 200, digest(readFileSync(join(folder, path)))]),
    );
    expect(await publish()).toMatchObject({ uploaded: 0, unchanged: uploaded, deleted: 0 });
  });

  test("leads from the home page, by a search, to a puzzle's place, hints and definitions", async () => {
    const page = await visit("/");
    await page.locator('a[href="/bee/"]').first().click();
    await whenLoaded(page);
    await page.getByLabel("Has letters").fill("aeginrt");
    await expect
      .poll(async () => (await readBoard(page)).rows, { timeout: 60_000 })
      .toHaveLength(7);
    expect(await downloadCsv(page)).toHaveLength(7);

    await page.locator('.board a[href="/bee/aeginrt/r/"]').first().click();
    await sees(page, "Place 1 of 55,902");
    await page.locator(".hints summary", { hasText: "All words" }).click();
    await sees(page, "537 words, 3,898 points");
    await page.getByText("Show all 537 answers").click();
    await page.getByRole("button", { name: /^granite/i }).click();
    await sees(page, /igneous rock/);
  });

  test("looks up letters that have no page, from an address that lacks its slash", async () => {
    const page = await visit("/lookup?letters=aeinrst&center=e");
    await sees(page, "8,681");
    expect(page.url()).toBe(`${cdn.origin}/lookup/?letters=aeinrst&center=e`);
  });

  test("plays a puzzle, ranks the words, and has tables that are checked on each request", async () => {
    const page = await visit("/play?letters=aeginrt&center=r");
    await page.getByLabel("Your word").fill("granite");
    await page.keyboard.press("Enter");
    await sees(page, "1 word found");

    await page.goto(`${cdn.origin}/words`);
    await sees(page, "23,640");
    const { headers } = await fetch(`${cdn.origin}/data/words.csv`);
    expect(headers.get("content-type")).toBe("text/csv; charset=utf-8");
    expect(headers.get("cache-control")).toMatch(/max-age=0/);
  });

  test("scores a row, and finds a chain", async () => {
    const page = await visit("/tiles/");
    await page.getByLabel("Your row").fill("cabinet");
    await expect.poll(() => page.textContent("#row-outcome"), { timeout: 60_000 }).toMatch(/^55 /);

    await page.goto(`${cdn.origin}/chains/`);
    await page.getByLabel("Any word").fill("scrapings");
    await sees(page, "It has a chain of 8 words.");
  });

  test("shows its other pages, and its own 404 page with a lookup box that works", async () => {
    const page = await visit("/about/", /status of 404/);
    for (const path of ["/tiles/method/", "/bee/aeginrt/"]) {
      expect((await page.goto(`${cdn.origin}${path}`))?.status()).toBe(200);
    }
    expect((await page.goto(`${cdn.origin}/no/such/page/`))?.status()).toBe(404);
    await page.locator('input[name="letters"]').first().fill("princox");
    await page.keyboard.press("Enter");
    await page
      .getByRole("heading", { name: /CINOPRX/ })
      .first()
      .waitFor();
  });

  test.for([
    ["/data/daily/index.json", 200, "*"],
    ["/data/daily/1999-01-01.json", 404, "*"],
    ["/a/base/data/daily/1999-01-01.json", 404, "*"],
    ["/about/", 200, null],
  ])(
    "answers another site's request for %s with %i, and allows %s to read it",
    async ([path, ...expected]) => {
      const { status, headers } = await fetch(cdn.origin + path, {
        headers: { origin: "https://example.org" },
      });
      expect([status, headers.get("access-control-allow-origin")]).toEqual(expected);
      expect(headers.get("x-content-type-options")).toBe("nosniff");
    },
  );

  test("is under a policy that stops a script put into a page", async () => {
    const page = await visit("/about/", /Content Security Policy/);
    await expect(page.addScriptTag({ content: "document.title = 'ran'" })).rejects.toThrow(
      /Content Security Policy/,
    );
    expect(await page.title()).not.toBe("ran");
  });
});
