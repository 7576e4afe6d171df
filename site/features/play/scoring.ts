// What words are worth in the game, and what the player is told about each.
import { whyRefused } from "../../../pipeline/bee/hints/found-words.ts";
import { firstOutside } from "../../../pipeline/rules/alphabet.ts";
import { type MarkedAnswer, MIN_WORD_LENGTH } from "../../../pipeline/rules/bee.ts";
import { counted } from "../../../pipeline/rules/wording.ts";
import { capitals, SITE } from "../../setup.ts";
import type { PoolPuzzle } from "../puzzle/answers.ts";

/** The words that ranks go by. The rest are a bonus, so no rank takes an offensive word. */
export function rankedAnswers({ answers }: PoolPuzzle): MarkedAnswer[] {
  const unmasked = answers.filter(({ masked }) => !masked);
  const common = unmasked.filter((answer) => answer.common);
  return common.length > 0 ? common : unmasked;
}

export interface Verdict {
  word: string;
  /** Absent if the word is refused. */
  answer?: MarkedAnswer;
  /** The rest of a sentence that begins with the word. */
  text: string;
}

export function judge(word: string, puzzle: PoolPuzzle, found: readonly string[]): Verdict {
  const answer = puzzle.answers.find((candidate) => candidate.word === word);
  if (!answer) return { word, text: explainRefusal(word, puzzle) };
  if (found.includes(word)) return { word, text: "is already found." };
  const points = counted(
    answer.points,
    rankedAnswers(puzzle).includes(answer) ? "point" : "bonus point",
  );
  return { word, answer, text: answer.pangram ? `is a pangram! ${points}.` : `earns ${points}.` };
}

function explainRefusal(word: string, puzzle: PoolPuzzle): string {
  switch (whyRefused(word, puzzle)) {
    case "not only letters":
      return "has something other than letters.";
    case "other letters":
      return [...word].some((letter) => SITE.alphabet.includes(letter))
        ? `uses ${capitals(firstOutside(word, puzzle.letters) as string)}, which is not in the puzzle.`
        : "is in another alphabet. Switch keyboards, or tap.";
    case "too short":
      return `is too short: words have ${MIN_WORD_LENGTH} letters or more.`;
    case "no center letter":
      return `lacks the center letter, ${capitals(puzzle.center)}.`;
    case null:
      return "is not in our word list.";
  }
}
