import type { PuzzleScore } from "../rules/bee.ts";
import { byPlace, placesOf } from "../rules/places.ts";
import { type Board, puzzleAt } from "./board.ts";

export const DEFAULT_LIMIT = 10;

/** The board's puzzle numbers as `byPlace` orders them, without comparing any two. */
export function leaderboardOrder({ scores }: Board, places = placesOf(scores)): Int32Array {
  // Puzzle numbers run by letters and center, so those that share a place are met in their order.
  const order = new Int32Array(places.length);
  const met = new Int32Array(places.length + 1);
  places.forEach((place, puzzle) => {
    order[place - 1 + met[place]++] = puzzle;
  });
  return order;
}

export function topPuzzles(board: Board, limit = DEFAULT_LIMIT): PuzzleScore[] {
  const { scores } = board;
  // Only the puzzles that score as much as the last one shown need putting in order.
  const least = scores.slice().sort()[scores.length - limit] ?? 0;
  const contenders: PuzzleScore[] = [];
  for (let puzzle = 0; puzzle < scores.length; puzzle++) {
    if (scores[puzzle] < least) continue;
    const counts = {
      wordCount: board.wordCounts[puzzle],
      pangramCount: board.pangramCounts[board.poolOf[puzzle]],
    };
    contenders.push({ ...puzzleAt(board, puzzle), score: scores[puzzle], ...counts });
  }
  return contenders.sort(byPlace).slice(0, limit);
}
