import { beforeAll, describe, expect, test } from "vitest";
import { findEnableFolder } from "../../../support/parts.ts";
import {
  accessibilityFaults,
  chromiumPath,
  enableSite,
  open,
  serve,
} from "../../../support/site.ts";

const LETTERS = "Center letter is in bold.\n\nG A E L M P X\n\n";
const HINTS = `WORDS: 3, POINTS: 17, PANGRAMS: 1

	4	8	Σ
G:	2	-	2
M:	-	1	1
Σ:	2	1	3
Two letter list:

GA-2
ME-1
`;
const permissions = ["clipboard-read", "clipboard-write"];

async function paste(box, text) {
  await box.focus();
  await box.evaluate((_, text) => navigator.clipboard.writeText(text), text);
  await box.press("ControlOrMeta+V");
}
const lookupBox = (page) => page.getByRole("textbox", { name: "Seven letters" });

async function expectGridApplied(page) {
  await page.getByRole("heading", { name: "AEGLMPX center G" }).waitFor();
  await page.getByText("the Times's 17 points").waitFor();
}

describe.skipIf(!chromiumPath || !findEnableFolder())("a pasted hints page", () => {
  let home: string;
  beforeAll(async () => {
    home = await serve(await enableSite());
  });

  test("opens its puzzle from any box on the site", async () => {
    const page = await open(home, { permissions });
    for (const [path, box] of [
      ["about/", "header input"],
      ["bee/", "main input[name=letters]"],
      ["chains/", "main input"],
      ["tiles/", "main textarea"],
      ["play/", ".word-pad input"],
      ["", "main input"],
    ]) {
      await page.goto(home + path);
      await paste(page.locator(box).first(), LETTERS + HINTS);
      await page.waitForURL(`${home}lookup/?letters=aeglmpx&center=g`, { waitUntil: "commit" });
    }
    await expectGridApplied(page);
  });

  test("without its letters waits for them, and says so", async () => {
    const page = await open(home, { permissions, colorScheme: "dark" });
    await paste(lookupBox(page), HINTS);
    await page.getByText("lacks the letters").waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
    await lookupBox(page).fill("G: AELMPX");
    await page.keyboard.press("Enter");
    await expectGridApplied(page);
  });

  test("without its letters is for the puzzle on show", async () => {
    const page = await open(`${home}lookup/?letters=aeglmpx&center=g`, { permissions });
    await page.getByRole("heading", { name: "AEGLMPX center G" }).waitFor();
    await paste(lookupBox(page), HINTS);
    await expectGridApplied(page);
  });

  test("that does not add up is explained, while other text is pasted as usual", async () => {
    const page = await open(`${home}about/`, { permissions });
    await paste(lookupBox(page), "granite");
    expect(await lookupBox(page).inputValue()).toBe("granite");
    await paste(lookupBox(page), HINTS.replace("G:\t2", "G:\t5"));
    await page.getByText("row G adds up to 5").waitFor();
    await paste(lookupBox(page), " time: 5");
    await expect.poll(() => lookupBox(page).inputValue()).toBe("granite time: 5");
  });

  test("that a box sent on without its script is read from the address", async () => {
    const letters = (LETTERS + HINTS).replaceAll("\n", " ");
    await expectGridApplied(await open(`${home}lookup/?${new URLSearchParams({ letters })}`));
  });
});
