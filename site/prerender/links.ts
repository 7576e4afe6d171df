// Links to pools and puzzles at build time: to their own pages where this build renders them.

import { isWithin } from "../../pipeline/artifacts/page-limit.ts";
import type { Puzzle } from "../../pipeline/rules/bee.ts";
import { puzzlesOf } from "../../pipeline/rules/places.ts";
import { poolUrl, puzzleUrl } from "../urls.ts";
import { input, results } from "./results.ts";

/** For each pool that has a page, the centers that have one. */
export const renderedCenters = new Map<string, string>();
for (const pool of results.bee.pools) {
  const puzzles = puzzlesOf(pool).filter((puzzle) => isWithin(input.limit, puzzle));
  if (puzzles.length > 0) renderedCenters.set(pool.letters, puzzles.map((p) => p.center).join(""));
}

/** The centers of this pool that have pages. */
export const pagedIn = (letters: string): string => renderedCenters.get(letters) ?? "";

export function poolLink(letters: string): string {
  return poolUrl(letters, renderedCenters.has(letters));
}

export function puzzleLink(puzzle: Puzzle): string {
  return puzzleUrl(puzzle, pagedIn(puzzle.letters).includes(puzzle.center));
}
