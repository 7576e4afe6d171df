import { POOL_SIZE, type PuzzleScore } from "../rules/bee.ts";
import type { Board } from "./board.ts";

/** The board's puzzle numbers by score, highest first, then letters, then center. */
export function leaderboardOrder({ scores }: Board): Int32Array {
  // Puzzle numbers already run by letters and center, so one numeric key settles the order.
  const keys = new Float64Array(scores.length);
  for (let puzzle = 0; puzzle < scores.length; puzzle++) {
    keys[puzzle] = scores[puzzle] * scores.length + (scores.length - 1 - puzzle);
  }
  keys.sort().reverse();
  return new Int32Array(scores.length).map((_, i) => scores.length - 1 - (keys[i] % scores.length));
}

export function puzzleAt(board: Board, puzzle: number): PuzzleScore {
  const pool = Math.floor(puzzle / POOL_SIZE);
  return {
    letters: board.pools[pool],
    center: board.pools[pool][puzzle % POOL_SIZE],
    score: board.scores[puzzle],
    wordCount: board.wordCounts[puzzle],
    pangramCount: board.pangramCounts[pool],
  };
}

export function topPuzzles(board: Board, limit: number): PuzzleScore[] {
  const { scores } = board;
  // Only the puzzles that score as much as the last one shown need putting in order.
  const least = scores.slice().sort()[scores.length - limit] ?? 0;
  const contenders: number[] = [];
  for (let puzzle = 0; puzzle < scores.length; puzzle++) {
    if (scores[puzzle] >= least) contenders.push(puzzle);
  }
  contenders.sort((a, b) => scores[b] - scores[a] || a - b);
  return contenders.slice(0, limit).map((puzzle) => puzzleAt(board, puzzle));
}
