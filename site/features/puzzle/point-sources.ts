// The figures behind the chart of where a puzzle's points come from.
import { greatest, group } from "d3-array";
import { type Answer, type Rules, tally } from "../../../pipeline/rules/bee.ts";

export interface Source {
  score: number;
  wordCount: number;
}

/** A longer ending would give away too much of an answer. */
const ENDING_LENGTHS = [1, 2, 3];

/** Halfway from the shortest word to a pool's size: five letters in the Spelling Bee. */
export function longestShortWord({ minLength, letters }: Rules): number {
  return Math.floor((minLength + letters) / 2);
}

/** Every answer is of exactly one kind, so the parts add up to the puzzle's score. */
export function pointsByKind(
  answers: readonly Answer[],
  rules: Rules,
): (Source & { kind: string })[] {
  const kindOf = ({ word, pangram }: Answer): string => {
    if (pangram) return "pangrams";
    return word.length <= longestShortWord(rules) ? "short" : "long";
  };
  return ["short", "long", "pangrams"]
    .map((kind) => ({ kind, ...tally(answers.filter((answer) => kindOf(answer) === kind)) }))
    .filter(({ wordCount }) => wordCount > 0);
}

/**
 * The most productive ending that two answers or more share, if there is one. An ending's points
 * are multiplied by its length, as otherwise -G would always do at least as well as -ING.
 */
export function bestEnding(
  answers: readonly Answer[],
  isOffensive: (text: string) => boolean,
): (Source & { ending: string }) | undefined {
  const endings = ENDING_LENGTHS.flatMap((length) => {
    const longer = answers.filter(({ word }) => word.length > length);
    return [...group(longer, ({ word }) => word.slice(-length))];
  })
    .filter(([ending, words]) => words.length > 1 && !isOffensive(ending))
    .map(([ending, words]) => ({ ending, ...tally(words) }));
  return greatest(endings, ({ ending, score }) => score * ending.length);
}
