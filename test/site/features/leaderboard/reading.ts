// Reads the leaderboard in a browser, once it has caught up with what was asked.
import { readFile } from "node:fs/promises";
import Papa from "papaparse";
import type { Page } from "playwright-core";

const saveButton = (page: Page) => page.getByRole("button", { name: "CSV" });

/** The board's status, and its rows as text. */
export async function readBoard(page: Page) {
  await page.locator('.board-lines[aria-busy="false"]').waitFor();
  return page.evaluate(() => ({
    status: document.querySelector(".board-top p")?.textContent,
    rows: Array.from(document.querySelectorAll<HTMLTableRowElement>(".board tbody tr"), (row) =>
      Array.from(row.cells, (cell) => cell.textContent).join(" "),
    ),
  }));
}

/** The button is enabled once the worker has the words. */
export function whenLoaded(page: Page) {
  return saveButton(page).and(page.locator(":enabled")).waitFor();
}

export async function downloadCsv(page: Page) {
  const [download] = await Promise.all([page.waitForEvent("download"), saveButton(page).click()]);
  const text = await readFile(await download.path(), "utf8");
  return Papa.parse<Record<string, string>>(text, { header: true, skipEmptyLines: true }).data;
}

/** Whatever is too wide for the screen, and the texts of any cells that are under 10 px apart. */
export function crowding(page: Page) {
  return page.evaluate(() => {
    const boxes = [document.documentElement, ...document.querySelectorAll(".board-lines")];
    const faults = boxes
      .filter((box) => box.scrollWidth > box.clientWidth)
      .map((box) => box.tagName);
    for (const row of document.querySelectorAll<HTMLTableRowElement>(".board tr")) {
      let right = -Infinity;
      for (const cell of [...row.cells].filter((shown) => shown.offsetWidth > 0)) {
        const range = new Range();
        // A score's bar lies behind its text.
        const text = cell.querySelector(".cell-bar") ? cell.lastChild : cell.querySelector("a");
        range.selectNodeContents(text ?? cell);
        const box = range.getBoundingClientRect();
        if (box.left - right < 10) faults.push(row.outerHTML);
        right = box.right;
      }
    }
    return faults;
  });
}
