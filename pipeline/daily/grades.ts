// Finds the puzzles that are fit to be a daily puzzle, and grades each by its size.

import { findOffensivePools, type Marks, markAnswer, mayCount } from "../bee/answers.ts";
import { type BoardOptions, puzzleAt, solveBoard } from "../bee/board.ts";
import { BEE, isBee, type Puzzle } from "../rules/bee.ts";

export interface GradedPuzzle extends Puzzle {
  /** The index of the first of the STANDARDS that it meets, so 0 is the best. */
  grade: number;
}

/**
 * Limits on the words that count toward a rank. The first is the size of the Times's puzzles. The
 * limits on points apply only under the bee's rules.
 */
const STANDARDS = [
  { minWords: 20, maxWords: 60, minPoints: 60, maxPoints: 300, minPangrams: 1 },
  { minWords: 10, maxWords: 120, minPoints: 0, maxPoints: Infinity, minPangrams: 1 },
  { minWords: 0, maxWords: Infinity, minPoints: 0, maxPoints: Infinity, minPangrams: 0 },
];

export function gradePuzzles(
  words: readonly string[],
  marks: Marks,
  options: BoardOptions,
): GradedPuzzle[] {
  const { rules } = options;
  const offensive = findOffensivePools(words, marks, rules);
  const fit = words.filter((word) => mayCount(markAnswer(word, marks, rules)));
  const pools = solveBoard(fit, options).pools.filter((pool) => !offensive.has(pool));
  const board = solveBoard(
    fit.filter((word) => marks.common?.has(word) ?? true),
    options,
    pools,
  );
  const wordCounts = board.countWords();
  const limitsPoints = isBee({ ...rules, ranks: BEE.ranks });
  return Array.from(board.scores, (points, puzzle) => {
    const count = wordCounts[puzzle];
    const pangrams = board.pangramCounts[board.poolOf[puzzle]];
    const grade = STANDARDS.findIndex(
      ({ minWords, maxWords, minPoints, maxPoints, minPangrams }) =>
        count >= minWords &&
        count <= maxWords &&
        pangrams >= minPangrams &&
        (!limitsPoints || (points >= minPoints && points <= maxPoints)),
    );
    const { letters, center } = puzzleAt(board, puzzle);
    return { letters, center, grade };
  });
}
