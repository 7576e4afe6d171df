// The rules of the Spelling Bee and of puzzles like it.
// A pool is a few letters, and a puzzle is a pool and its center.
import { firstOutside, letterSet } from "./alphabet.ts";
import { type Rank, ranksFor, TIMES_RANKS } from "./ranks.ts";

export interface Rules {
  /** A pool's size. */
  letters: number;
  /** If false, a word uses each of a pool's letters at most once, and a pool may hold one twice. */
  reuse: boolean;
  minLength: number;
  /** One number for every word, or points by length. Other lengths score a point for each letter. */
  points: number | Record<string, number>;
  /** Added for a word that uses the whole pool. */
  pangramBonus: number;
  /** The percent of a puzzle's score that earns each rank, lowest first. */
  ranks: Record<string, number>;
}

export const BEE: Rules = {
  letters: 7,
  reuse: true,
  minLength: 4,
  points: { 4: 1 },
  pangramBonus: 7,
  ranks: TIMES_RANKS,
};

export const WHEEL: Rules = { ...BEE, letters: 9, reuse: false, points: 1, pangramBonus: 0 };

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

export interface SolvedPuzzle extends PuzzleScore {
  words: Answer[];
  ranks: Rank[];
}

export function isBee(rules: Rules): boolean {
  return JSON.stringify(rules) === JSON.stringify(BEE);
}

export function wordPoints(
  length: number,
  pangram: boolean,
  { points, pangramBonus }: Rules,
): number {
  const plain = typeof points === "number" ? points : (points[length] ?? length);
  return plain + (pangram ? pangramBonus : 0);
}

/** The letters that a pool must hold to make the word, sorted. A pangram's key is its pool. */
export function keyOf(word: string, { reuse }: Rules): string {
  return reuse ? letterSet(word) : [...word].sort().join("");
}

/** The same as `keyOf(word).length`, but it builds no string, as it runs on every word of a list. */
function keyLength(word: string, { reuse }: Rules): number {
  if (!reuse) return word.length;
  let count = 0;
  for (let at = 0; at < word.length; at++) if (word.indexOf(word[at]) === at) count++;
  return count;
}

/** A pool's different letters, each of which is the center of one puzzle. */
export function centersOf(letters: string): string {
  return letters.replace(/(.)\1+/g, "$1");
}

/** The first letter of a key that the pool lacks, or has too few of. */
export function firstLacking(key: string, letters: string): string | undefined {
  let next = 0;
  for (const letter of key) {
    next = letters.indexOf(letter, next) + 1;
    if (next === 0) return letter;
  }
}

export type Refusal =
  "not only letters" | "other letters" | "used up" | "too short" | "no center letter";

/** The rule that a word breaks, if any. It must be spelled as the list is. */
export function whyRefused(
  word: string,
  { letters, center }: Puzzle,
  rules: Rules,
): Refusal | null {
  if (firstOutside(word, letters) !== undefined) {
    return /[^\p{L}\p{M}]/u.test(word) ? "not only letters" : "other letters";
  }
  if (!rules.reuse && firstLacking(keyOf(word, rules), letters)) return "used up";
  if (word.length < rules.minLength) return "too short";
  return word.includes(center) ? null : "no center letter";
}

export function accepts(puzzle: Puzzle, word: string, rules: Rules): boolean {
  return word.includes(puzzle.center) && whyRefused(word, puzzle, rules) === null;
}

/** Whether any puzzle at all accepts the word. */
export function isUsable(word: string, rules: Rules): boolean {
  if (word.length < rules.minLength) return false;
  return word.length <= rules.letters || keyLength(word, rules) <= rules.letters;
}

/** Whether the word uses the whole of its pool. */
export function isPangram(word: string, rules: Rules): boolean {
  const { letters, minLength } = rules;
  return word.length >= Math.max(letters, minLength) && keyLength(word, rules) === letters;
}

export function isPerfectPangram(word: string, rules: Rules): boolean {
  return word.length === rules.letters && isPangram(word, rules);
}

export function answerOf(word: string, rules: Rules): Answer {
  const pangram = isPangram(word, rules);
  return { word, points: wordPoints(word.length, pangram, rules), pangram };
}

export function tally(answers: readonly Answer[]): Omit<PuzzleScore, keyof Puzzle> {
  const totals = { score: 0, wordCount: answers.length, pangramCount: 0 };
  for (const { points, pangram } of answers) {
    totals.score += points;
    if (pangram) totals.pangramCount++;
  }
  return totals;
}

/** Scores one puzzle. The words must be distinct, and the answers keep their order. */
export function scorePuzzle(
  words: readonly string[],
  { letters, center }: Puzzle,
  rules: Rules,
): SolvedPuzzle {
  const answers = words
    .filter((word) => accepts({ letters, center }, word, rules))
    .map((word) => answerOf(word, rules));
  const totals = tally(answers);
  return { letters, center, ...totals, words: answers, ranks: ranksFor(totals.score, rules) };
}
