// What the pages of a pool and of a puzzle have in common.

import type { VNode } from "preact";
import type { Puzzle } from "../../../pipeline/rules/bee.ts";
import { capitals } from "../../setup.ts";
import type { Pool } from "./catalog.ts";

/** Whether a pool or puzzle has a page is known differently in a build and in a browser. */
export interface Links {
  poolLink(letters: string): string;
  puzzleLink(puzzle: Puzzle): string;
}

export interface ViewProps {
  pool: Pool;
  links: Links;
}

/** For links that a page has by the dozen. Our addresses need no escaping but their one `&`. */
export function linkHtml(url: string, html: string): string {
  return `<a href="${url.includes("&") ? url.replace("&", "&amp;") : url}">${html}</a>`;
}

/** Says why a pool is left off a leaderboard, if it is. */
export function OffBoardNote({ pool }: { pool: Pool }): VNode | null {
  const reason = whyOffBoard(pool);
  return reason ? <p class="notice">{reason}</p> : null;
}

function whyOffBoard({ excluded, pangrams, hasCommon }: Pool): string | null {
  const faults = [
    ...(excluded ? [`holds ${[...capitals(excluded)].join(" and ")}`] : []),
    ...(pangrams.length === 0 ? ["has no pangram"] : []),
  ];
  if (faults.length > 0) {
    return `This pool ${faults.join(" and ")}, so it has no place among the standard puzzles.`;
  }
  if (!hasCommon || pangrams.some(({ common }) => common)) return null;
  return "This pool has no common pangram, so it stays off the common-words leaderboard.";
}

interface NeighborsProps extends ViewProps {
  /** Links keep this center, or give its place to the letter that replaces it. */
  center?: string;
}

export function Neighbors({ pool, links, center }: NeighborsProps): VNode {
  const linkTo = (letters: string, newLetter: string): string => {
    if (!center) return links.poolLink(letters);
    return links.puzzleLink({ letters, center: letters.includes(center) ? center : newLetter });
  };
  let items = "";
  for (const { from, to } of pool.neighbors) {
    items += `<li><b>Swap ${capitals(from)} for</b>`;
    for (const { letter, letters } of to) {
      items += linkHtml(linkTo(letters, letter), capitals(letter));
    }
  }
  return (
    <>
      <h2>One letter away</h2>
      {items ? (
        <ul class="swaps" dangerouslySetInnerHTML={{ __html: items }} />
      ) : (
        <p>No standard pool is one letter away.</p>
      )}
    </>
  );
}
