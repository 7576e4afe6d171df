import type { Mistake } from "../../rules/input-error.ts";

export const PAGE_SIZE = 25;

/** One page of a leaderboard. */
export interface Page<Line> {
  lines: Line[];
  /** The page asked for, or the last one if there are fewer. */
  page: number;
  pageCount: number;
  /** How many lines there are on all the pages, and how many there would be with no search. */
  matches: number;
  total: number;
  /** Why the search found nothing, or why the word that it asks for is not among the lines. */
  mistake?: Pick<Mistake, "code" | "values">;
}

export function pageOf<Line>(
  matches: { length: number; slice(start: number, end: number): Iterable<Line> },
  total: number,
  wanted: number,
  size = PAGE_SIZE,
): Page<Line> {
  const pageCount = size === 0 ? 1 : Math.max(1, Math.ceil(matches.length / size));
  const page = Math.min(wanted, pageCount);
  const start = page === 1 ? 0 : (page - 1) * size;
  const lines = [...matches.slice(start, start + size)];
  return { lines, page, pageCount, matches: matches.length, total };
}

/** The mistake is copied, as an Error loses its own fields on the way out of a worker. */
export function emptyPage(total: number, { code, values }: Mistake): Page<never> {
  return { ...pageOf([], total, 1), mistake: { code, values } };
}
