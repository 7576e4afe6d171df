import type { PuzzleScore } from "../rules/bee.ts";
import { byPlace, placesOf, type ScoredPuzzle } from "../rules/places.ts";
import { type Board, puzzleAt } from "./board.ts";

export const DEFAULT_LIMIT = 10;

/** The board's puzzle numbers in the order of `byPlace`, by a counting sort. */
export function leaderboardOrder({ scores }: Board, places = placesOf(scores)): Int32Array {
  // Puzzles are numbered by letters and center, so those that share a place come in the right order.
  const order = new Int32Array(places.length);
  const countAtPlace = new Int32Array(places.length + 1);
  places.forEach((place, puzzle) => {
    order[place - 1 + countAtPlace[place]++] = puzzle;
  });
  return order;
}

export function topPuzzles(board: Board, limit = DEFAULT_LIMIT): PuzzleScore[] {
  const { scores } = board;
  let best: (ScoredPuzzle & { number: number })[] = [];
  let least = 0;
  for (let puzzle = 0; puzzle < scores.length; puzzle++) {
    if (scores[puzzle] < least) continue;
    best.push({ ...puzzleAt(board, puzzle), score: scores[puzzle], number: puzzle });
    // Cutting the list back raises the score to beat, so that most puzzles are never sorted.
    if (best.length > 2 * limit) {
      best = best.sort(byPlace).slice(0, limit);
      least = best.at(-1)?.score ?? Infinity;
    }
  }
  return best
    .sort(byPlace)
    .slice(0, limit)
    .map(({ number, ...puzzle }) => {
      const pool = board.poolOf[number];
      const wordCount = board.countWords([puzzle.letters])[number - board.starts[pool]];
      return { ...puzzle, wordCount, pangramCount: board.pangramCounts[pool] };
    });
}
