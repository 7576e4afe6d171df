// `top`, for both the command and the library. See docs/reference/leaderboard.md.
import { isUsable, type PuzzleScore } from "../rules/bee.ts";
import { findOffensivePools, type Marks } from "./answers.ts";
import { solveBoard } from "./board.ts";
import { topPuzzles } from "./leaderboard.ts";
import { Boards, type Line } from "./search/boards.ts";
import type { Page } from "./search/pages.ts";
import { type Query, runQuery } from "./search/query.ts";
import type { SearchRules } from "./search/read-search.ts";

/** An array, or the words joined by line feeds. */
type Words = readonly string[] | string;
type TopMarks = Pick<Marks, "common" | "masked" | "rude">;
type PlainQuery = Pick<Query, "limit" | "all">;

export interface PlainTop {
  total: number;
  puzzles: PuzzleScore[];
}

/**
 * With only `limit` and `all`, this gives the best puzzles and their scores. Any other field makes
 * the query a search, which works out every column of the leaderboard and so takes longer.
 * Only a sample or a search of common words needs `marks`.
 */
export function findTop(words: Words, options: SearchRules, query: PlainQuery): PlainTop;
export function findTop(
  words: Words,
  options: SearchRules,
  query: Query,
  marks?: TopMarks,
): PlainTop | Page<Line>;
export function findTop(
  words: Words,
  options: SearchRules,
  query: Query,
  marks?: TopMarks,
): PlainTop | Page<Line> {
  const { limit, all, ...search } = query;
  if (Object.values(search).every((value) => value === undefined)) {
    const board = solveBoard(words, all ? { ...options, exclude: "" } : options);
    return { total: board.scores.length, puzzles: topPuzzles(board, limit) };
  }
  const listed = typeof words === "string" ? words.split("\n") : words;
  const usable = listed.filter((word) => isUsable(word, options.rules));
  const common = usable.filter((word) => marks?.common?.has(word));
  const offensive = marks ? findOffensivePools(usable, marks, options.rules) : new Set<string>();
  return runQuery(new Boards({ words: usable, common }, options), query, offensive);
}
