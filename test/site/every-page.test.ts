import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { beforeAll, describe, expect, test } from "vitest";
import { findEnableFolder } from "../support/parts.ts";
import { accessibilityFaults, chromiumPath, enableSite, open, serve } from "../support/site.ts";

const LISTED = [
  "",
  "play/",
  "bee/",
  "words/",
  "lookup/",
  "tiles/",
  "tiles/method/",
  "tiles/certificate/",
  "chains/",
  "about/",
];

const typeLetters = (page: Page) =>
  page.getByRole("textbox", { name: "Seven letters" }).fill("granite");

async function play(page: Page) {
  await page.getByLabel("Paste the words").fill("grogs wrong gong nope gggg");
  await page.getByLabel("The Times's total").fill("85");
  await page.getByRole("button", { name: "Hint", exact: true }).click();
  await page.locator(".clue").waitFor();
  await page.getByText(/^Show all/).click();
  await page.getByRole("button", { name: "grown", exact: true }).click();
  await page.getByText("WordNet").waitFor();
}

/** Pairs of neighboring table cells whose texts are too close to be read apart. */
function crowdedCells() {
  const textBox = (cell: Element) => {
    const walker = document.createTreeWalker(cell, NodeFilter.SHOW_TEXT);
    const boxes: DOMRect[] = [];
    while (walker.nextNode()) {
      const { textContent, parentElement } = walker.currentNode;
      if (!textContent?.trim() || parentElement?.closest(".visually-hidden")) continue;
      const range = document.createRange();
      range.selectNode(walker.currentNode);
      boxes.push(...range.getClientRects());
    }
    const edges = boxes.flatMap(({ left, right }) => [left, right]);
    return { left: Math.min(...edges), right: Math.max(...edges) };
  };
  for (const details of document.querySelectorAll("details")) details.open = true;
  return [...document.querySelectorAll("td, th")].flatMap((cell) => {
    const next = cell.nextElementSibling;
    if (!next || next.getBoundingClientRect().top !== cell.getBoundingClientRect().top) return [];
    const gap = textBox(next).left - textBox(cell).right;
    return gap < 6 ? [`${cell.textContent} | ${next.textContent}: ${gap.toFixed(1)} px`] : [];
  });
}

/** Places where text runs into the next word with no space, as in "Source:his article". */
function lostSpaces() {
  const inlineText = (node: Node) => {
    if (!(node instanceof Element)) return node.nodeType === Node.TEXT_NODE ? node.textContent : "";
    return getComputedStyle(node).display === "inline" ? node.textContent : " ";
  };
  return [...document.querySelectorAll("p, li, dd, h1, h2, h3, figcaption")].flatMap((block) => {
    const texts = [...block.childNodes].map(inlineText).filter(Boolean);
    const joints = texts.slice(1).map((text, at) => texts[at].slice(-1) + text[0]);
    const isGlued =
      joints.some((joint) => /^[\w.,:;?)][\w(]$/.test(joint)) ||
      // Two messages side by side may be one text node.
      texts.some((text) => /[a-z]{2}[.:?][A-Z][a-z ]/.test(text));
    return isGlued ? [block.textContent] : [];
  });
}

/** Every kind of page, and what a reader does there before it is judged. */
const KINDS: Record<string, (page: Page) => Promise<unknown>> = {
  ...Object.fromEntries(LISTED.map((path) => [path, async () => {}])),
  "play/": (page) => page.getByLabel("Your word").waitFor(),
  "lookup/": typeLetters,
  "bee/aeginrt/": typeLetters,
  "bee/aeginrt/r/": async (page) => {
    await page.getByText("Where the points come from").click();
    await page.locator(".sources").waitFor();
    await page.locator(".place-chart").waitFor();
  },
  "lookup/?letters=gmnorsw&center=g": play,
  "bee/aeinrst/e/": (page) => page.getByText("Page not found").waitFor(),
};

describe.skipIf(!chromiumPath || !findEnableFolder())("every kind of page", () => {
  let [folder, home] = ["", ""];
  beforeAll(async () => {
    folder = await enableSite();
    home = await serve(folder);
  });

  test.each(Object.keys(KINDS))("/%s fits 320 px, and passes axe in both themes", async (path) => {
    const page = await open(home + path, {
      viewport: { width: 320, height: 640 },
      allow: path === "bee/aeinrst/e/" ? /404/ : undefined,
    });
    await KINDS[path](page);
    const measure = () => {
      const { backgroundColor, touchAction } = getComputedStyle(document.documentElement);
      return { backgroundColor, touchAction, width: document.documentElement.scrollWidth };
    };
    const light = await page.evaluate(measure);
    expect(light).toMatchObject({ width: 320, touchAction: "manipulation" });
    expect(await accessibilityFaults(page)).toEqual([]);
    const [logo, nav] = await page
      .locator("body > header > :is(a, nav)")
      .evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().toJSON()));
    expect(nav.top).toBeLessThan(logo.bottom);

    await page.emulateMedia({ colorScheme: "dark" });
    await page.setViewportSize({ width: 1100, height: 800 });
    expect((await page.evaluate(measure)).backgroundColor).not.toBe(light.backgroundColor);
    expect(await accessibilityFaults(page)).toEqual([]);
    expect(await page.innerText("body > footer")).toMatch(/ENABLE\. Not affiliated with The New/);

    await page.setViewportSize({ width: 320, height: 640 });
    expect(await page.evaluate(crowdedCells)).toEqual([]);
    expect(await page.evaluate(lostSpaces)).toEqual([]);
    await page.emulateMedia({ media: "print" });
    expect(await page.locator("body > :is(header, footer):visible").count()).toBe(0);
  });

  test("has a title of its own, a description, a preview and a line in the sitemap", () => {
    const read = (path: string) => readFileSync(join(folder, path), "utf8");
    const paths = [...LISTED, "bee/aeginrt/", "bee/aeginrt/r/"];
    const titles = paths.map((path) => {
      const html = read(`${path}index.html`);
      expect(html).toMatch(/<meta name="description" content="[^"]{40,}">/);
      expect(html).toContain('property="og:image" content="https://example.org/preview.png"');
      expect(html).toContain(`<link rel="canonical" href="https://example.org/${path}">`);
      expect(read("sitemap-1.xml")).toContain(`<loc>https://example.org/${path}</loc>`);
      return /<title>(.+?)<\/title>/.exec(html)?.[1];
    });
    expect(new Set(titles).size).toBe(paths.length);
    expect(read("robots.txt")).toContain("Sitemap: https://example.org/sitemap.xml");
  });

  test("the home page asks each question before it answers, without JavaScript", async () => {
    const page = await open(home, { javaScriptEnabled: false });
    const [tiles, bee, chains] = await page.locator("main section").allInnerTexts();
    expect(bee).toMatch(/\?.*3,898 points\s+AEGINRT, center R.*CINOPRX, center X: 14 points/s);
    expect(tiles).toMatch(
      /100 Scrabble tiles\?.*1,676 points, proven optimal.*Our own program checked/s,
    );
    for (const path of ["play/", "play/?random", "words/"]) {
      expect(await page.locator(`main a[href="/${path}"]`).count()).toBe(1);
    }
    expect(chains).toMatch(/\?.*9 letters.*3 words get that far, such as RELAPSERS, SHEATHERS\./s);
  });
});
