// The Spelling Bee. A pool is seven distinct letters, and a puzzle is a pool and its center.
import { type Rank, ranksFor } from "./ranks.ts";

export const POOL_SIZE = 7;
export const MIN_WORD_LENGTH = 4;
export const PANGRAM_BONUS = 7;

/** The letters that standard pools leave out, unless the settings say otherwise. */
export const DEFAULT_EXCLUDE = "s";

export interface Puzzle {
  /** The pool's letters, sorted. */
  letters: string;
  center: string;
}

export interface PuzzleScore extends Puzzle {
  score: number;
  wordCount: number;
  pangramCount: number;
}

export interface Answer {
  word: string;
  points: number;
  pangram: boolean;
}

/** An answer, with what is needed to show it to a reader. */
export interface MarkedAnswer extends Answer {
  common: boolean;
  masked: boolean;
}

export interface SolvedPuzzle extends PuzzleScore {
  words: Answer[];
  ranks: Rank[];
}

/** Four letters score 1, a longer word scores its length, and a pangram scores 7 more. */
export function wordPoints(length: number, pangram: boolean): number {
  return (length === MIN_WORD_LENGTH ? 1 : length) + (pangram ? PANGRAM_BONUS : 0);
}

/** Whether the word is long enough and uses only the pool's letters. */
export function fitsPool(word: string, letters: string): boolean {
  if (word.length < MIN_WORD_LENGTH) return false;
  for (const letter of word) if (!letters.includes(letter)) return false;
  return true;
}

export function accepts({ letters, center }: Puzzle, word: string): boolean {
  return word.includes(center) && fitsPool(word, letters);
}

/** How many different letters the word has. */
function countLetters(word: string): number {
  let count = 0;
  for (let at = 0; at < word.length; at++) if (word.indexOf(word[at]) === at) count++;
  return count;
}

/** Whether any puzzle at all accepts the word. */
export function isUsable(word: string): boolean {
  if (word.length < MIN_WORD_LENGTH) return false;
  return word.length <= POOL_SIZE || countLetters(word) <= POOL_SIZE;
}

/** Whether the word uses all seven letters of its pool. */
export function isPangram(word: string): boolean {
  return word.length >= POOL_SIZE && countLetters(word) === POOL_SIZE;
}

export function isPerfectPangram(word: string): boolean {
  return word.length === POOL_SIZE && isPangram(word);
}

/** Whether each of the seven letters starts one of a puzzle's answers. */
export function isBingo(answers: readonly string[]): boolean {
  return new Set(answers.map((word) => word[0])).size === POOL_SIZE;
}

/** Scores one puzzle. The words must be distinct, and the answers keep their order. */
export function scorePuzzle(words: readonly string[], puzzle: Puzzle): SolvedPuzzle {
  const answers = words
    .filter((word) => accepts(puzzle, word))
    .map((word): Answer => {
      const pangram = isPangram(word);
      return { word, points: wordPoints(word.length, pangram), pangram };
    });
  const score = answers.reduce((sum, { points }) => sum + points, 0);
  return {
    letters: puzzle.letters,
    center: puzzle.center,
    score,
    wordCount: answers.length,
    pangramCount: answers.filter(({ pangram }) => pangram).length,
    words: answers,
    ranks: ranksFor(score),
  };
}
