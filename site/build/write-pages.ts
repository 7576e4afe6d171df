// Writes the pages of the pools and puzzles. Astro spends more on each page that it routes than
// the page's content costs, and there are tens of thousands. So Astro renders their frame once,
// with blanks in it, and each page is that frame filled in.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { h, type VNode } from "preact";
import { renderToString } from "preact-render-to-string";
import type { RenderReport } from "../../pipeline/artifacts/site-order.ts";
import { capitals } from "../../pipeline/rules/alphabet.ts";
import { openCatalog, type Pool } from "../features/puzzle/catalog.ts";
import { describePool, PoolView } from "../features/puzzle/PoolView.tsx";
import { describePuzzle, PuzzleView, puzzleTitle } from "../features/puzzle/PuzzleView.tsx";
import { HOME_URL } from "../urls.ts";
import { poolLink, puzzleLink, renderedCenters } from "./links.ts";
import { order, results } from "./results.ts";

/** Each is its own name between two private-use characters. */
export const BLANKS = {
  title: "\uE000title\uE000",
  description: "\uE000description\uE000",
  path: "\uE000path\uE000",
  content: "\uE000content\uE000",
};

/** All but the content are made of letters, numbers and our own words, so need no escaping. */
type Filling = typeof BLANKS;

export async function writePages(frame: string): Promise<void> {
  // The even pieces are the frame's text, and the odd ones are the names of its blanks.
  const pieces = frame.split(/\uE000(\w+)\uE000/);
  const catalog = openCatalog(results);
  let pagesDone = 0;
  for (const [letters, centers] of renderedCenters) {
    for (const page of pagesOf(catalog.poolOf(letters), centers)) {
      const filled = pieces.map((piece, index) =>
        index % 2 ? page[piece as keyof Filling] : piece,
      );
      const folder = join(order.out, decodeURI(page.path.slice(HOME_URL.length)));
      mkdirSync(folder, { recursive: true });
      writeFileSync(join(folder, "index.html"), filled.join(""));
      pagesDone++;
    }
    process.send?.({ pagesDone } satisfies RenderReport);
    // Lets this process hear that the build has been stopped.
    await setImmediate();
  }
}

function* pagesOf(pool: Pool, centers: string): Generator<Filling> {
  const props = { pool, links: { poolLink, puzzleLink }, live: false };
  const title = capitals(pool.letters);
  yield {
    title,
    description: `The seven Spelling Bee puzzles of ${title}. ${describePool(pool)}`,
    path: poolLink(pool.letters),
    content: renderView(h(PoolView, props)),
  };
  for (const puzzle of pool.puzzles.filter(({ center }) => centers.includes(center))) {
    yield {
      title: puzzleTitle(puzzle),
      description: describePuzzle(puzzle),
      path: puzzleLink(puzzle),
      content: renderView(h(PuzzleView, { ...props, puzzle })),
    };
  }
}

/** Without the end tags that HTML lets us omit, which would add a fifth to the whole site. */
function renderView<Props>(view: VNode<Props>): string {
  return renderToString(view).replace(/<\/(?:li|td|th|tr)>/g, "");
}
