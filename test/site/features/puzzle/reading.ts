// Reads a pool's or a puzzle's page as a player sees it.
import type { Page } from "playwright-core";

/** Types into whichever lookup box is showing, and chooses the center. */
export async function lookUp(page: Page, text: string, center: string) {
  await page.getByRole("textbox", { name: "Seven letters" }).fill(text);
  await page.getByRole("button", { name: `Center ${center}` }).click();
}

export async function readScore(page: Page, board: "full" | "common" = "full") {
  return page.locator(`.scores .${board} .figure`).innerText();
}

/** Each row of the first table in the element, as its cells' text. */
export function readTable(page: Page, selector: string) {
  return page
    .locator(selector)
    .first()
    .evaluate((element) =>
      Array.from(element.querySelectorAll("tr"), (row) =>
        Array.from(row.cells, (cell) => cell.textContent as string),
      ),
    );
}

/** Unfolds one of the list's two sets of hints, and reads it. */
export async function readHints(page: Page, name: "All words" | "Common words") {
  await page.locator(".hints summary", { hasText: name }).click();
  const panel = page.locator(".hints[open]");
  const [[, ...lengths], ...rows] = await readTable(page, ".hints[open]");
  const grid = rows.slice(0, -1).map(([letter, ...counts]) => {
    const cells = counts.slice(0, -1).map((count, index) => [lengths[index], Number(count)]);
    return [letter.toLowerCase(), Object.fromEntries(cells.filter(([, count]) => count))];
  });
  return {
    counts: await panel.locator("p").innerText(),
    grid: Object.fromEntries(grid),
    pairs: (await panel.locator(".pairs li").allInnerTexts()).join(" "),
  };
}

/** The words that can be seen in a part of the page, each with its points. */
export function visibleWords(page: Page, within = "main") {
  return page.locator(`${within} .words > li:visible`).allTextContents();
}
