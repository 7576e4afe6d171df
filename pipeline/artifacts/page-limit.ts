// Which standard puzzles have pages of their own. A site renders the top of the leaderboard, so
// its last puzzle is all that a browser needs to know. Browsers import this file.
import type { PuzzleScore } from "../rules/bee.ts";
import type { PoolScores } from "./schemas.ts";

export type PlacedPuzzle = Pick<PuzzleScore, "letters" | "center" | "score">;

/** The last puzzle of the leaderboard that has a page, if not all or none. */
export type PageLimit = PlacedPuzzle | "all" | "none";

export function puzzlesOf({ letters, scores }: PoolScores): PlacedPuzzle[] {
  return scores.map((score, index) => ({ letters, center: letters[index], score }));
}

/** The leaderboard's order: by score, highest first, then letters, then center. */
export function byPlace(a: PlacedPuzzle, b: PlacedPuzzle): number {
  if (a.score !== b.score) return b.score - a.score;
  const [first, second] = [a.letters + a.center, b.letters + b.center];
  return Number(first > second) - Number(first < second);
}

/** Whether a standard puzzle has a page. A pool has one if any of its puzzles does. */
export function isWithin(limit: PageLimit, puzzle: PlacedPuzzle): boolean {
  return typeof limit === "string" ? limit === "all" : byPlace(puzzle, limit) <= 0;
}
