// What a player does, for the tests of the game.

export async function enter(page, words: string) {
  await page.locator(".word-pad input").fill(words);
  await page.keyboard.press("Enter");
}

/** Closes any open dialog, and opens the one with this name on the toolbar. */
export async function openPanel(page, name: string) {
  await closePanel(page);
  await page.locator(".toolbar").getByRole("button", { name }).click();
  return page.getByRole("dialog", { name });
}

export async function closePanel(page) {
  if ((await page.locator("dialog").count()) === 0) return;
  await page.locator(".dialog-top button").click();
  await page.locator("dialog").waitFor({ state: "detached" });
}

/** The found words beside the game, with the bonus words last. */
export async function foundWords(page) {
  await page.locator(".game-side .game-actions").waitFor({ state: "attached" });
  const items = await page.locator(".game-side .words li").allTextContents();
  return items.map((item) => item.split(" ")[0]);
}

export async function readStatistics(page) {
  const panel = await openPanel(page, "Statistics");
  await panel.locator(".statistics").waitFor();
  const [played, current, best] = (await panel.locator("dd").allInnerTexts()).map(Number);
  return { played, current, best };
}

/** How far the page can be scrolled, across and down. */
export function overflow(page) {
  return page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return [scrollWidth - innerWidth, scrollHeight - innerHeight];
  });
}
