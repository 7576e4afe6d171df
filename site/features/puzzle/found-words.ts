// Sorts out the words that a player has found, as pasted from a game or typed.
import { accepts, MIN_WORD_LENGTH, type Puzzle } from "../../../pipeline/rules/bee.ts";
import { type MarkedAnswer, markAnswer } from "./answers.ts";

export interface FoundWords {
  listed: MarkedAnswer[];
  /** Words that keep the rules but are not in our list. The player's game may well accept them. */
  unlisted: MarkedAnswer[];
  refused: { word: string; reason: string }[];
}

/** The line that the Times's game puts above the words, and that is copied along with them. */
const HEADING = /you have found \d+ words?/g;

/** The text must be spelled as the list is: see `spell` in spelling.ts. */
export function readFoundWords(
  text: string,
  puzzle: Puzzle,
  answers: readonly MarkedAnswer[],
): FoundWords {
  const byWord = new Map(answers.map((answer) => [answer.word, answer]));
  const found: FoundWords = { listed: [], unlisted: [], refused: [] };
  for (const word of new Set(text.replace(HEADING, "").match(/\p{L}+/gu))) {
    const answer = byWord.get(word);
    if (answer) found.listed.push(answer);
    else if (accepts(puzzle, word)) found.unlisted.push(markAnswer(word, true, false));
    else found.refused.push({ word, reason: whyRefused(word, puzzle) });
  }
  return found;
}

function whyRefused(word: string, { letters }: Puzzle): string {
  if ([...word].some((letter) => !letters.includes(letter))) return "other letters";
  return word.length < MIN_WORD_LENGTH ? "too short" : "no center letter";
}
