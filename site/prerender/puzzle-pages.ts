// What the pages of a pool and its puzzles hold, as HTML for the frame.
import { Fragment, h } from "preact";
import { renderToString } from "preact-render-to-string";
import { indexAnswers } from "../../pipeline/bee/answers.ts";
import { Island } from "../components/Island.tsx";
import { unpackMarked } from "../components/marks.ts";
import { poolFrom } from "../features/puzzle/answers.ts";
import { PackedPage, packPage } from "../features/puzzle/PackedPage.tsx";
import { describePage, PageFoot } from "../features/puzzle/PageParts.tsx";
import { PageTop } from "../features/puzzle/PageTop.tsx";
import { indexSwaps } from "../features/puzzle/pools.ts";
import { SITE } from "../setup.ts";
import type { SlotValues } from "./frame.ts";
import { pagedIn, poolLink, puzzleLink } from "./links.ts";
import { results } from "./results.ts";

const { words, marks } = unpackMarked(results);
const answersOf = indexAnswers(words, marks, SITE);
const swapsOf = indexSwaps(results.bee.pools.map(({ letters }) => letters));

/** The pool's own page, then one for each of these centers. */
export function* pagesOf(letters: string, centers: string): Generator<SlotValues> {
  const pool = poolFrom(letters, answersOf(letters));
  const swaps = swapsOf(letters);
  const paged = pagedIn(letters);
  for (const center of [null, ...centers]) {
    const props = { page: packPage(pool, center ?? "", paged) };
    const drawn = h(PageTop, { pool, center, paged });
    const top = h(Island<typeof props>, { name: "PackedPage", view: PackedPage, props, drawn });
    const { title, description } = describePage(pool, center);
    yield {
      title,
      description,
      path: center ? puzzleLink({ letters, center }) : poolLink(letters),
      content: renderToString(
        h(Fragment, null, top, h(PageFoot, { swaps, pool, center, pagedIn })),
      ),
    };
  }
}
