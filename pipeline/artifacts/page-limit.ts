// Which standard puzzles have pages of their own. A site renders the top of the leaderboard, so
// its last puzzle is all that a browser needs to know. Browsers import this file.
import { byPlace, type ScoredPuzzle } from "../rules/places.ts";

/** The last puzzle of the leaderboard that has a page, if not all or none. */
export type PageLimit = ScoredPuzzle | "all" | "none";

/** Whether a standard puzzle has a page. A pool has one if any of its puzzles does. */
export function isWithin(limit: PageLimit, puzzle: ScoredPuzzle): boolean {
  return typeof limit === "string" ? limit === "all" : byPlace(puzzle, limit) <= 0;
}
