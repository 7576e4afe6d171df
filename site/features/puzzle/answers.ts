import type { MarkedAnswer } from "../../../pipeline/bee/answers.ts";
import { centersOf, type Puzzle, tally } from "../../../pipeline/rules/bee.ts";
import { compareWords, excludedIn, SITE } from "../../setup.ts";

/** The sets of words that a puzzle is scored on. Each has a leaderboard. */
export const WORD_SETS = SITE.hasCommon ? (["full", "common"] as const) : (["full"] as const);

export type AnswerTotals = ReturnType<typeof tally>;

export interface PoolPuzzle extends Puzzle {
  answers: MarkedAnswer[];
  full: AnswerTotals;
  common: AnswerTotals;
}

export interface Pool {
  letters: string;
  /** In the order of the letters. */
  puzzles: PoolPuzzle[];
  /** The answers of all its puzzles. */
  answers: MarkedAnswer[];
  pangrams: MarkedAnswer[];
  /** Whether the pool has a pangram and no excluded letter. */
  standard: boolean;
}

export function poolFrom(letters: string, given: MarkedAnswer[]): Pool {
  const words = inOrder(given);
  const puzzles = [...centersOf(letters)].map((center) => {
    const answers = words.filter(({ word }) => word.includes(center));
    return { letters, center, answers, full: tally(answers), common: tally(commonOnly(answers)) };
  });
  const pangrams = words.filter(({ pangram }) => pangram);
  const standard = pangrams.length > 0 && !excludedIn(letters);
  return { letters, puzzles, answers: words, pangrams, standard };
}

export function inOrder(answers: readonly MarkedAnswer[]): MarkedAnswer[] {
  const written = ({ word, spellings }: MarkedAnswer): string => spellings?.[0] ?? word;
  return answers.toSorted((a, b) => compareWords(written(a), written(b)));
}

export function commonOnly(answers: readonly MarkedAnswer[]): MarkedAnswer[] {
  return answers.filter(({ common }) => common);
}
