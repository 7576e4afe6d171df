// Which puzzles are fit to be a day's, and how good the size of each is.

import { type Marks, markAnswer, mayCount } from "../bee/answers.ts";
import { type BoardOptions, puzzleAt, solveBoard } from "../bee/board.ts";
import { BEE, isBee, isPangram, keyOf, type Puzzle, type Rules } from "../rules/bee.ts";

export interface GradedPuzzle extends Puzzle {
  /** The first of the standards that it meets, from 0. */
  grade: number;
}

/** For the words that ranks go by. The first is the Times's size, whose points only the bee's rules are held to. */
const STANDARDS = [
  { minWords: 20, maxWords: 60, minPoints: 60, maxPoints: 300, minPangrams: 1 },
  { minWords: 10, maxWords: 120, minPoints: 0, maxPoints: Infinity, minPangrams: 1 },
  { minWords: 0, maxWords: Infinity, minPoints: 0, maxPoints: Infinity, minPangrams: 0 },
];

/** The pools that have an offensive pangram. */
export function findSpoiled(
  words: readonly string[],
  { masked, rude }: Pick<Marks, "masked" | "rude">,
  rules: Rules,
): Set<string> {
  const offensive = words.filter((word) => masked.has(word) || rude.has(word));
  return new Set(
    offensive.filter((word) => isPangram(word, rules)).map((word) => keyOf(word, rules)),
  );
}

export function gradePuzzles(
  words: readonly string[],
  marks: Marks,
  options: BoardOptions,
): GradedPuzzle[] {
  const { rules } = options;
  const spoiled = findSpoiled(words, marks, rules);
  const fit = words.filter((word) => mayCount(markAnswer(word, marks, rules)));
  const pools = solveBoard(fit, options).pools.filter((pool) => !spoiled.has(pool));
  const board = solveBoard(
    fit.filter((word) => marks.common?.has(word) ?? true),
    options,
    pools,
  );
  const hasPoints = isBee({ ...rules, ranks: BEE.ranks });
  return Array.from(board.scores, (points, puzzle) => {
    const [count, pangrams] = [board.wordCounts[puzzle], board.pangramCounts[board.poolOf[puzzle]]];
    const grade = STANDARDS.findIndex(
      ({ minWords, maxWords, minPoints, maxPoints, minPangrams }) =>
        count >= minWords &&
        count <= maxWords &&
        pangrams >= minPangrams &&
        (!hasPoints || (points >= minPoints && points <= maxPoints)),
    );
    const { letters, center } = puzzleAt(board, puzzle);
    return { letters, center, grade };
  });
}
