import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { start, succeed } from "../support/cli.ts";
import { chromiumPath, open, serve } from "../support/site.ts";
import { copyOf, oldArtifacts, readArtifacts, recorded } from "./release.ts";

let home: string;
let folder: string;

// The build goes into the old site's folder, which it must accept as its own.
beforeAll(async () => {
  const cwd = copyOf("project");
  folder = join(cwd, "../site");
  const address = ["--site", "https://example.org", "--base", "/puzzles/"];
  await succeed(["build", "--out", folder, "--pages", "1", ...address], { cwd });
  home = await serve(folder);
});

const get = (path) => fetch(home + path);

test("build replaced the old site, with the settings' title, under the base", async () => {
  expect(new URL(home).pathname).toBe("/puzzles/");
  expect(await (await get("")).text()).toContain("Tiny puzzles");
  expect(await (await get("site.json")).json()).toMatchObject({
    base: "/puzzles/",
    origin: "https://example.org",
  });
});

test.for(recorded("answers/addresses.json"))("%s is still served", async (path) => {
  expect(existsSync(join(folder, path))).toBe(true);
  expect((await get(path.replace(/index\.html$/, ""))).status).toBe(200);
});

test("/data/ has all that it had", async () => {
  const read = async (path) => (await get(`data/${path}`)).json();
  expect(await readArtifacts(read)).toMatchObject(await oldArtifacts());
});

test("serve serves the old site folder", async () => {
  const cwd = copyOf(".");
  const { child, output, done } = start(["serve", "--dir", "site", "--port", "0"], { cwd });
  try {
    const url = () => /http:\/\/[\w.]+:\d+\//.exec(output.stdout)?.[0];
    await expect.poll(url).toBeDefined();
    expect(await (await fetch(`${url()}bee/aeginrt/r/`)).text()).toBe(
      readFileSync(join(cwd, "site/bee/aeginrt/r/index.html"), "utf8"),
    );
  } finally {
    child.kill();
    await done;
  }
});

describe.skipIf(!chromiumPath)("in a browser", () => {
  const textOf = (page) => page.locator("body").innerText();
  const typedIn = (page) =>
    page.locator("input, textarea").evaluateAll((fields) => fields.map(({ value }) => value));
  /** What the page shows, in its text and its fields alike. */
  const shown = async (page) => [await textOf(page), ...(await typedIn(page))].join("\n");

  test.for([
    ["bee/aeginrt/r/", ["granite", "rate", "train", "tiger"], 25, /\b1,?234\b/, 864],
    ["lookup/?letters=honeypot&center=o", ["honeypot", "phone"], 20, /\b187\b/, 131],
  ])("%s has the stored words and total", async ([path, words, points, total, genius]) => {
    const localStorage = Object.entries(recorded("browser.json")).map(([name, value]) => ({
      name,
      value,
    }));
    const origins = [{ origin: new URL(home).origin, localStorage }];
    const page = await open(home + path, { storageState: { cookies: [], origins } });

    // The second visit finds whatever the first made of the old values.
    for (const visit of ["first", "second"]) {
      if (visit === "second") await page.reload();
      await expect.poll(() => textOf(page)).toMatch(new RegExp(`\\b${points}\\s+(points|pts)`));
      await expect.poll(() => textOf(page)).toMatch(new RegExp(`\\b${genius}\\b`));
      const content = await shown(page);
      expect(content).toMatch(total);
      for (const word of words) expect(content.toLowerCase()).toContain(word);
    }
  });

  test("a lookup goes to the puzzle's or the pool's page", async () => {
    const page = await open(`${home}lookup/?letters=GRANITE&center=r`);
    await expect.poll(() => page.url()).toContain("/bee/aeginrt/r/");
    await page.goto(`${home}lookup/?letters=tearing`);
    await expect.poll(() => new URL(page.url()).pathname).toBe("/puzzles/bee/aeginrt/");
  });

  test.for([
    ["tiles/?row=pythontaxes", "pythontaxes", /\b360\b/],
    ["chains/?word=cats", "cats", /\bc\s*a\s*t\b/i],
  ])("%s takes its parameter", async ([path, typed, answer]) => {
    const page = await open(home + path);
    await expect.poll(() => typedIn(page)).toContain(typed);
    await expect.poll(() => textOf(page)).toMatch(answer);
  });

  const rowsOf = (csv) => {
    const [names, ...rows] = csv
      .trim()
      .split(/\r?\n/)
      .map((line) => line.split(","));
    return rows.map((row) => Object.fromEntries(names.map((name, index) => [name, row[index]])));
  };

  test("each of the leaderboard's addresses gives the lines that it gave, as CSV", async () => {
    const page = await open(`${home}bee/`);
    for (const { query, csv } of recorded("answers/leaderboard.json")) {
      await page.goto(`${home}bee/?${query}`);
      const download = async () => {
        const control = page.locator("button, a").filter({ hasText: /csv/i }).first();
        const [file] = await Promise.all([page.waitForEvent("download"), control.click()]);
        return rowsOf(readFileSync(await file.path(), "utf8"));
      };
      await expect.poll(download, { message: query }).toMatchObject(rowsOf(csv));
    }
  });
});
