import {
  type Answer,
  isPangram,
  type MarkedAnswer,
  type Puzzle,
  wordPoints,
} from "../../../pipeline/rules/bee.ts";
import { SITE } from "../../setup.ts";

export interface AnswerTotals {
  score: number;
  wordCount: number;
  pangramCount: number;
}

export interface PoolPuzzle extends Puzzle {
  /** If the list does not tell common words from the rest, every one counts as common. */
  answers: MarkedAnswer[];
  full: AnswerTotals;
  common: AnswerTotals;
}

export interface Pool {
  letters: string;
  /** In the order of the letters. */
  puzzles: PoolPuzzle[];
  pangrams: MarkedAnswer[];
  standard: boolean;
}

export function poolFrom(letters: string, words: MarkedAnswer[]): Pool {
  const puzzles = [...letters].map((center) => {
    const answers = words.filter(({ word }) => word.includes(center));
    return { letters, center, answers, full: tally(answers), common: tally(commonOnly(answers)) };
  });
  const pangrams = words.filter(({ pangram }) => pangram);
  return { letters, puzzles, pangrams, standard: pangrams.length > 0 && !excludedIn(letters) };
}

/** Those of these letters that standard pools leave out. */
export function excludedIn(letters: string): string {
  return [...SITE.exclude].filter((letter) => letters.includes(letter)).join("");
}

export function markAnswer(word: string, common: boolean, masked: boolean): MarkedAnswer {
  const pangram = isPangram(word);
  return { word, points: wordPoints(word.length, pangram), pangram, common, masked };
}

export function commonOnly(answers: readonly MarkedAnswer[]): MarkedAnswer[] {
  return answers.filter(({ common }) => common);
}

export function tally(answers: readonly Answer[]): AnswerTotals {
  const totals = { score: 0, wordCount: answers.length, pangramCount: 0 };
  for (const { points, pangram } of answers) {
    totals.score += points;
    if (pangram) totals.pangramCount++;
  }
  return totals;
}
