import { describe, expect, test } from "vitest";
import { findEnableFolder } from "../../../support/parts.ts";
import {
  accessibilityFaults,
  chromiumPath,
  enableSite,
  open,
  serve,
} from "../../../support/site.ts";

describe.skipIf(!chromiumPath || !findEnableFolder())("definitions on ENABLE", () => {
  test("an answer's is fetched when asked for, in one small file", async () => {
    const sizes: number[] = [];
    const before = (page) =>
      page.route("**/definitions/*.json", async (route) => {
        const response = await route.fetch();
        sizes.push((await response.body()).length);
        return route.fulfill({ response });
      });
    const url = `${await serve(await enableSite())}lookup/?letters=vaughty&center=g`;
    const page = await open(url, { before });
    const choose = (name: string) => page.getByRole("button", { name, exact: true }).click();
    await page.getByText(/Show all \d+ answers/).click();
    expect(sizes).toEqual([]);

    await choose("taught");
    await page.getByText("verb, from teach: impart skills or knowledge to").waitFor();
    await page.getByRole("link", { name: /Princeton University/ }).waitFor();
    expect(sizes).toHaveLength(1);
    expect(sizes[0]).toBeLessThan(30_000);
    expect(await accessibilityFaults(page)).toEqual([]);

    await choose("vuggy");
    await page.getByText("has no definition of this word").waitFor();
  });
});
