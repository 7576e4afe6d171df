import { spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { appendFileSync, cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { checkLinks } from "../../scripts/links-and-sizes/links.ts";
import { openSiteFiles } from "../../scripts/links-and-sizes/site-files.ts";
import { tempFolder } from "../support/folders.ts";
import { findEnableFolder, ROOT } from "../support/parts.ts";
import { enableSite } from "../support/site.ts";

const SOUND_SITE = {
  "site.json": '{"format":1,"base":"/b/","origin":"https://example.org"}',
  "index.html": `<a href="/b/%C3%A9/?a=1&amp;b=2#end">x</a><a href="https://elsewhere.org/">x</a>
    <meta name="description" content="<script> style=1"><script src="/b/a.js"></script>`,
  "é/index.html": '<p id="end">',
  "a.js": "",
};

async function faultsWith(files: Record<string, string>) {
  return checkLinks(await openSiteFiles(tempFolder({ ...SOUND_SITE, ...files }))).faults;
}

test("a sound site has no fault", async () => {
  expect(await faultsWith({})).toEqual([]);
});

test.each([
  ["x.html", '<a href="/b/gone/">', "leads to no file"],
  ["x.html", '<a class="a" href="/a.js">', "leads to no file"],
  ["x.html", '<a href="/b/%C3%A9/#start">', "no such place"],
  ["x.html", '<form action="gone/">', "leads to no file"],
  ["x.html", '<meta property="og:image" content="https://example.org/b/gone.png">', "no file"],
  ["x.html", '<script src="https://elsewhere.org/a.js">', "not served by this site"],
  ["x.html", "<script>go()</script>", "inline"],
  ["x.html", '<p style="color:red">', "inline"],
  ["x.css", "a{background:url(data:,)}", "not served by this site"],
  ["x.css", "a{background:url(/b/gone.svg)}", "leads to no file"],
  ["x.js", 'import{a}from"./gone.js"', "leads to no file"],
  ["x.js", 'new Worker(new URL("/b/gone.js",import.meta.url))', "leads to no file"],
  ["sitemap.xml", "<loc>https://example.org/b/gone/</loc>", "leads to no file"],
  ["data/manifest.json", '{"path": "gone.json"}', "leads to no file"],
])("%s holding %s is a fault", async (file, text, fault) => {
  expect(await faultsWith({ [file]: text })).toEqual([expect.stringContaining(fault)]);
});

describe.skipIf(!findEnableFolder())("on a real site", () => {
  let site: string;
  beforeAll(async () => {
    site = await enableSite();
  });

  function check(damage: (folder: string) => unknown) {
    const folder = tempFolder();
    cpSync(site, folder, { recursive: true });
    damage(folder);
    const args = ["--import", "tsx", "scripts/check-links-and-sizes.ts", folder];
    return spawnSync(process.execPath, args, { cwd: ROOT, encoding: "utf8" });
  }

  test("every link resolves and the budgets hold", () => {
    const { status, stdout, stderr } = check(() => {});
    expect(status, stdout + stderr).toBe(0);
    expect(stdout.match(/gzipped, within/g)).toHaveLength(3);
  });

  test("a missing page fails the check", () => {
    const { status, stderr } = check((at) => rmSync(join(at, "bee/aeginrt/r/index.html")));
    expect(status).toBe(1);
    expect(stderr).toContain("/bee/aeginrt/r/ leads to no file");
  });

  test("a page past its budget fails the check", () => {
    const noise = randomBytes(300_000).toString("hex");
    const { status, stdout } = check((at) => appendFileSync(join(at, "lookup/index.html"), noise));
    expect(status).toBe(1);
    expect(stdout).toMatch(/The lookup, in all: .* OVER/);
  });
});
