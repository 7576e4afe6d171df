import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readInventory } from "../../../../pipeline/artifacts/inventory.ts";
import { readArtifact, readManifest } from "../../../../pipeline/artifacts/store.ts";
import { findEnableFolder } from "../../../support/parts.ts";
import { chromiumPath, enableSite, open, serve } from "../../../support/site.ts";

describe.skipIf(!chromiumPath || !findEnableFolder())("masking on ENABLE", () => {
  test("no page holds a masked word, though many count one", async () => {
    const site = await enableSite();
    const data = join(site, "data");
    const masked = new Set((await readArtifact(data, await readManifest(data), "masked")).words);
    const pages = ((await readInventory(site))?.files ?? [])
      .filter((path) => path.endsWith(".html"))
      .map((path) => readFileSync(join(site, path), "utf8"));
    const dotted = pages.filter((html) => html.includes("masked-word"));
    expect(dotted.length).toBeGreaterThan(10);
    expect(dotted.filter((html) => !html.includes("Dots hide an offensive")).length).toBe(0);

    // A hash in an address may spell anything.
    const shown = pages.join().replace(/ (href|src)="[^"]*"/g, "");
    const words = new Set(shown.toLowerCase().match(/\w+/g));
    expect([...masked].filter((word) => words.has(word))).toEqual([]);
  });

  test("AFGORTY's one pangram counts, and is masked until asked for", async () => {
    const page = await open(`${await serve(await enableSite())}lookup/?letters=afgorty&center=y`);
    await page.getByText(/Show all \d+ answers/).click();
    const pangram = page.locator("li", { has: page.locator("mark") });
    expect(await pangram.textContent()).toBe("•••••••• 15");
    expect(await page.content()).not.toMatch(/faggot/i);
    await page.getByText("Dots hide an offensive word.").waitFor();

    await pangram.locator(".masked-word").click();
    expect(await pangram.textContent()).toBe("•••••••• 15");
    await page.getByLabel("Show offensive words").check();
    expect(await pangram.textContent()).toMatch(/^faggotry 15$/i);
    await page.getByLabel("Show offensive words").uncheck();
    expect(await page.content()).not.toMatch(/faggot/i);
  });
});
