import { describe, expect, test } from "vitest";
import { openBuiltSite } from "../../scripts/site-check/built-site.ts";
import { checkLinks } from "../../scripts/site-check/links.ts";
import { runJson } from "../support/cli.ts";
import { tempFolder } from "../support/folders.ts";
import { findShared } from "../support/parts.ts";
import { buildSite, chromiumPath, open, serve } from "../support/site.ts";
import { lookUp, readScore } from "./features/puzzle/reading.ts";

const german = findShared("wordlists/real/german-counts.txt") as string;
const french = findShared("wordlists/real/french.txt") as string;

async function soundSite(args: string[]) {
  const folder = await buildSite(args);
  expect(checkLinks(await openBuiltSite(folder)).faults).toEqual([]);
  return serve(folder);
}

async function scoreOf(letters: string, center: string, list: string[]) {
  return (await runJson(["score", letters, "--center", center, ...list])).score.toLocaleString(
    "en",
  );
}

describe.skipIf(!chromiumPath)("lists of other kinds", () => {
  test.skipIf(!german)("German has pages for its own letters, however they are typed", async () => {
    const list = ["--words", german, "--alphabet", "a-zäöüß", "--exclude", "acdhilsu"];
    const home = await soundSite([...list, "--pages", "120"]);
    const page = await open(home);
    await lookUp(page, "GRÖßTEN".normalize("NFD"), "Ö");
    await page.getByText(/^Place \d/).waitFor();
    expect(decodeURI(page.url())).toBe(`${home}bee/egnrtßö/ö/`);
    expect(await readScore(page)).toBe(await scoreOf("größten", "ö", list));
    await page.getByLabel("Paste the words").fill("Größe");
    await page.getByText("Found 1 word for 5 points").waitFor();

    await lookUp(page, "abdefgü", "Ü");
    await page.getByText("This pool holds A and D").waitFor();
  });

  test.skipIf(!french)("folded French takes letters with their accents on", async () => {
    const list = ["--words", french, "--fold-accents"];
    const page = await open(await soundSite([...list, "--pages", "5"]));
    await lookUp(page, "accrédita", "E");
    expect(await readScore(page)).toBe(await scoreOf("acdeirt", "e", list));
  });

  test("a list with no pangram says so, and can still be looked up", async () => {
    const words = `${tempFolder({ "few.txt": "apple\npale\n" })}/few.txt`;
    const page = await open(await soundSite(["--words", words]));
    const text = await page.innerText("main");
    expect(text).toContain("few.txt has no pangram");
    expect(text).not.toMatch(/undefined|NaN|null|false/);
    await lookUp(page, "aelpxyz", "P");
    expect(await readScore(page)).toBe("6");
    await page.locator(".honeycomb").getByRole("link", { name: "Z" }).click();
    await page.getByText("There are no answers.").waitFor();
  });
});
