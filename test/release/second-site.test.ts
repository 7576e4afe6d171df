import { existsSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { foundWords, openPanel } from "../site/features/play/playing.ts";
import { succeed } from "../support/cli.ts";
import { chromiumPath, open, serve } from "../support/site.ts";
import { SECOND } from "./release.ts";

const { copyOf, recorded } = SECOND;
let home: string;
let folder: string;

// The build goes into the old site's folder, which it must accept as its own.
beforeAll(async () => {
  const cwd = copyOf("project");
  folder = join(cwd, "../site");
  const args = ["--out", folder, "--pages", "1", "--site", "https://example.org"];
  await succeed(["build", ...args], { cwd });
  home = await serve(folder);
});

test("every address is still there", () => {
  const addresses = recorded("answers/addresses.json");
  expect(addresses.filter((path) => !existsSync(join(folder, path)))).toEqual([]);
});

describe.skipIf(!chromiumPath)("with what the release stored in a browser", () => {
  function openWithStorage(path) {
    const stored = Object.entries(recorded("browser.json"));
    const localStorage = stored.map(([name, value]) => ({ name, value }));
    const origins = [{ origin: new URL(home).origin, localStorage }];
    return open(home + path, { storageState: { cookies: [], origins } });
  }
  const textOf = (page) => page.locator("main").innerText();

  test("a game has its words, its points and its hint", async () => {
    const page = await openWithStorage("play/?letters=aeginrt&center=t");
    await expect.poll(() => textOf(page)).toMatch(/\b15 points/);
    expect((await foundWords(page)).sort()).toEqual(["granite", "rate", "tart"]);
    await openPanel(page, "Hints");
    expect(await page.innerText(".clue b")).toBe("GR___");
  });

  test("the coach has its words, its hints page and the word that was struck", async () => {
    const page = await openWithStorage("bee/aeginrt/r/");
    await expect.poll(() => textOf(page)).toMatch(/\b6 points[\s\S]*\b88 points/);
    expect(await page.locator("#coach textarea").inputValue()).toBe("rate train");
    expect(
      await page
        .locator("#coach details", { hasText: /refused/i })
        .last()
        .textContent(),
    ).toMatch(/\brain\b/i);
  });
});
