import { expect, test } from "vitest";
import { findEnableFolder } from "../support/parts.ts";
import { enableSite, serve } from "../support/site.ts";
import { ENTER_KEY, findWebKit, withWebKit } from "../support/webkit.ts";

const webkit = findWebKit();

const named = (name) => `//*[self::a or self::button][normalize-space()="${name}"]`;

test.skipIf(!webkit || !findEnableFolder())(
  "in WebKit, a lookup leads to a hint and to a game",
  async () => {
    const home = await serve(await enableSite());
    await withWebKit(webkit, async (page) => {
      const text = (name) => page.text(`//*[@class="${name}"]`);
      await page.goto(home);
      await page.type("//main//input", `[R] aegint${ENTER_KEY}`);
      await expect.poll(page.url).toBe(`${home}bee/aeginrt/r/`);

      await page.click(named("Hint"));
      expect(await text("clue")).toMatch(/^[AEGINRT]_{3}\s+4 letters$/);

      await page.click(named("Play this puzzle"));
      for (const name of [..."TREE", "Enter"]) await page.click(`//form${named(name)}`);
      await page.type(`//input[@aria-label="Your word"]`, `granite${ENTER_KEY}`);
      await expect.poll(() => text("verdict")).toBe("Pangram! GRANITE earns 14 points.");
      await page.reload();
      expect(await text("game-rank")).toMatch(/^15 points, Beginner\./);
    });
  },
);
