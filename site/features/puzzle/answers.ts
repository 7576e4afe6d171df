import type { MarkedAnswer } from "../../../pipeline/bee/answers.ts";
import { centersOf, type Puzzle, tally } from "../../../pipeline/rules/bee.ts";
import { compareWords, SITE } from "../../setup.ts";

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
  /** Those of all its puzzles. */
  answers: MarkedAnswer[];
  pangrams: MarkedAnswer[];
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

/** Those of these letters that standard pools leave out. */
export function excludedIn(letters: string): string {
  return [...SITE.exclude].filter((letter) => letters.includes(letter)).join("");
}

export function commonOnly(answers: readonly MarkedAnswer[]): MarkedAnswer[] {
  return answers.filter(({ common }) => common);
}
