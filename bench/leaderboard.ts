// Types into the leaderboard with every puzzle on it, in a real browser. A key's time runs from its
// event to the end of the frame that shows its rows.
import { join } from "node:path";
import { quantile } from "d3-array";
import type { Page } from "playwright-core";
import { serveSite } from "../pipeline/jobs/serve.ts";
import { findChromium, launchBrowser } from "../test/support/browser.ts";
import { measureBin } from "./measure.ts";
import type { BenchContext, Finding, Suite } from "./suite.ts";

const BUDGET_MS = 50;
const ROUNDS = 3;

/** Each is typed and then deleted, a key at a time. Broad searches are the slow ones. */
const SEARCHES = [
  ["Has letters", "eatings"],
  ["Lacks letters", "qzxj"],
  ["Center letter", "e"],
  ["Accepts word", "tease"],
];

export const leaderboard: Suite = async (context) => [
  ...(await measureBoard("bee", context)),
  ...(await measureBoard("wheel", context)),
];

async function measureBoard(
  rules: string,
  { enableFolder, scratch }: BenchContext,
): Promise<Finding[]> {
  const chromium = findChromium();
  if (!chromium) throw new Error("The leaderboard's benchmark needs Chromium on PATH.");
  const cwd = scratch();
  const build = ["build", "--words", "enable", "--rules", rules, "--pages", "1", "--out", "site"];
  await measureBin(build, { cwd, env: { WORDLIST_DIR: enableFolder } });

  const server = await serveSite(join(cwd, "site"), 0);
  const browser = await launchBrowser(chromium);
  try {
    const page = await browser.newPage();
    await page.goto(`${server.url}bee/?letters=e`);
    await page.getByText(/of [\d,]+ puzzles/).waitFor();
    await page.getByLabel("Has letters").clear();
    return await measureTyping(page);
  } finally {
    await browser.close();
    await server.close();
  }
}

async function measureTyping(page: Page): Promise<Finding[]> {
  await page.getByLabel("Allow S").focus();
  const solving = await timeKey(page, "Space");
  const size = await page.locator(".board-top p").innerText();

  const times: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    for (const [label, text] of SEARCHES) {
      await page.getByLabel(label).focus();
      for (const key of [...text, ...Array(text.length).fill("Backspace")]) {
        times.push(await timeKey(page, key));
      }
    }
  }
  const [median, slow, slowest] = [0.5, 0.95, 1].map((share) => quantile(times, share) as number);
  const ms = (time: number): string => `${time.toFixed(0)} ms`;
  return [
    { measure: `solving and showing ${size} from the words, done once`, result: ms(solving) },
    {
      measure: `a keystroke on that board, median of ${times.length}`,
      result: `${ms(median)}, ${(solving / median).toFixed(0)} times as fast as solving it again`,
    },
    {
      measure: "a keystroke, 95th percentile",
      result: `${ms(slow)} (slowest ${ms(slowest)})`,
      target: { text: `within ${BUDGET_MS} ms`, met: slow <= BUDGET_MS },
    },
  ];
}

async function timeKey(page: Page, key: string): Promise<number> {
  // The board is marked busy from the moment the view changes until its rows are in.
  const timer = await page.evaluateHandle(() => ({
    elapsed: new Promise<number>((resolve) => {
      const lines = document.querySelector(".board-lines") as Element;
      let pressed = 0;
      window.onkeydown = (event) => {
        pressed = event.timeStamp;
      };
      new MutationObserver((_, observer) => {
        if (pressed === 0 || lines.ariaBusy === "true") return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - pressed)));
      }).observe(lines, { attributeFilter: ["aria-busy"] });
    }),
  }));
  await page.keyboard.press(key);
  return timer.evaluate(({ elapsed }) => elapsed);
}
