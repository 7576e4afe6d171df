// What the pages of a pool and its puzzles hold, as HTML for the frame.
import { h } from "preact";
import { renderToString } from "preact-render-to-string";
import { openCatalog } from "../features/puzzle/catalog.ts";
import { describePool, PoolView } from "../features/puzzle/PoolView.tsx";
import { describePuzzle, PuzzleView, puzzleTitle } from "../features/puzzle/PuzzleView.tsx";
import { capitals } from "../setup.ts";
import type { PageParts } from "./frame.ts";
import { poolLink, puzzleLink } from "./links.ts";
import { results } from "./results.ts";

const catalog = openCatalog(results);

/** The pool's own page, then one for each of these centers. */
export function* pagesOf(letters: string, centers: string): Generator<PageParts> {
  const pool = catalog.poolOf(letters);
  const props = { pool, links: { poolLink, puzzleLink } };
  const title = capitals(letters);
  yield {
    title,
    description: `The seven Spelling Bee puzzles of ${title}. ${describePool(pool)}`,
    path: poolLink(letters),
    content: renderToString(h(PoolView, props)),
  };
  for (const puzzle of pool.puzzles.filter(({ center }) => centers.includes(center))) {
    yield {
      title: puzzleTitle(puzzle),
      description: describePuzzle(puzzle),
      path: puzzleLink(puzzle),
      content: renderToString(h(PuzzleView, { ...props, puzzle })),
    };
  }
}
