import {
  type Answer,
  isPangram,
  type MarkedAnswer,
  wordPoints,
} from "../../../pipeline/rules/bee.ts";

export interface AnswerTotals {
  score: number;
  wordCount: number;
  pangramCount: number;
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
