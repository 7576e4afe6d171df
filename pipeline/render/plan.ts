// Decides how many pool and puzzle pages a site gets.

import type { PageLimit } from "../artifacts/page-limit.ts";
import type { PoolScores } from "../artifacts/schemas.ts";
import { byPlace, puzzlesOf } from "../rules/places.ts";

/** A site grows no larger than this unless it is asked to. */
export const AUTOMATIC_PAGE_CAP = 100_000;

/** Room under the cap for the pages that every site has. */
const OTHER_PAGES = 10;

export interface PagePlan {
  limit: PageLimit;
  puzzles: number;
  /** The pools that get a page, the best first. */
  pools: string[];
  /** Whether the automatic cap left puzzles out. */
  capped: boolean;
}

/** Plans pages for the top `wanted` puzzles and their pools, or for as many as fit under the cap. */
export function planPages(pools: PoolScores[], wanted: number | "all" | undefined): PagePlan {
  const order = pools.flatMap(puzzlesOf).sort(byPlace);
  const mostPuzzles = typeof wanted === "number" ? wanted : order.length;
  const mostPages = wanted === undefined ? AUTOMATIC_PAGE_CAP - OTHER_PAGES : Infinity;

  const planned = new Set<string>();
  let puzzles = 0;
  for (const { letters } of order.slice(0, mostPuzzles)) {
    if (puzzles + planned.size + (planned.has(letters) ? 1 : 2) > mostPages) break;
    planned.add(letters);
    puzzles++;
  }
  const isWhole = puzzles === order.length;
  return {
    limit: isWhole ? "all" : (order[puzzles - 1] ?? "none"),
    puzzles,
    pools: [...planned],
    capped: wanted === undefined && !isWhole,
  };
}
