import { createHash } from "node:crypto";
import { beforeAll, describe, expect, test } from "vitest";
import { findEnableFolder } from "../../../support/parts.ts";
import { chromiumPath, enableSite, open, serve } from "../../../support/site.ts";

describe.skipIf(!chromiumPath || !findEnableFolder())("the about page on ENABLE", () => {
  let url: string;
  beforeAll(async () => {
    url = `${await serve(await enableSite())}about/`;
  });

  async function fetchLink(link) {
    const response = await fetch(new URL(await link.getAttribute("href"), url));
    // Unlike `text()`, this keeps a CSV file's byte-order mark.
    return Buffer.from(await response.arrayBuffer()).toString();
  }

  test("it offers the manifest and every file that it names but the pages' own and the checker's", async () => {
    const page = await open(url, { javaScriptEnabled: false });
    const links = await page.locator(".downloads a").all();
    const [manifest, ...artifacts] = await Promise.all(links.map(fetchLink));
    const { files, downloads } = JSON.parse(manifest);
    const { daily, schedule, pools, ...results } = files;
    const { "check.mjs": checker, "certificate.md": format, ...offered } = downloads;
    const hashes = Object.values<{ hash: string }>({ ...results, ...offered }).map((f) => f.hash);
    expect(Object.keys(downloads)).toEqual(expect.arrayContaining(["puzzles.csv", "record.json"]));
    const fetched = artifacts.map((text) => createHash("sha256").update(text).digest("hex"));
    expect(fetched.sort()).toEqual(hashes.sort());
  });

  test("it describes the list, gives credit and carries the licenses", async () => {
    const page = await open(url, { javaScriptEnabled: false });
    const text = await page.locator("main").innerText();
    const facts = ["172,820", "55,902, in 7,986 pools", "and no S", "not affiliated"];
    const credits = ["FiveThirtyEight", "jtash.com", "Allen Ball", "Laurent Lessard", "Alan Beale"];
    for (const expected of [...facts, ...credits]) expect(text).toContain(expected);
    const license = (name: string) => fetchLink(page.getByRole("link", { name }));
    expect(await license("WordNet's license")).toMatch(/^This software .* preserve same\.\n$/s);
    expect(await license("SCOWL's license")).toContain("Kevin Atkinson");
  });

  test.for([
    ["Shutterstock", "Attribution 4.0 International"],
    ["Titus Wormer", "Titus Wormer"],
    ["GRAYPE Systems", "GRAYPE Systems"],
    ["Undercase Type", "SIL OPEN FONT LICENSE"],
    ["Jason Miller", "Jason Miller"],
    ["OpenJS Foundation", "OpenJS Foundation"],
  ])("its credit to %s links to the site's own copy of the license", async ([owner, notice]) => {
    const page = await open(url, { javaScriptEnabled: false });
    const link = page.getByRole("listitem").filter({ hasText: owner }).getByRole("link");
    expect(await link.getAttribute("href")).toMatch(/^\/.*license\.txt$/);
    expect(await fetchLink(link)).toContain(notice);
  });
});
