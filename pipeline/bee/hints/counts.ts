// Hints say how many words there are of each kind, and never which.
import { answerOf, BEE, isPerfectPangram, type Rules, wordPoints } from "../../rules/bee.ts";

/**
 * How many words each slot has. A slot is a cell of the grid, such as `g7` for seven-letter words
 * that start with G, or a start in the two-letter list, such as `ga`.
 */
export type Slots = Record<string, number>;

export interface Counts {
  words: number;
  points: number;
  pangrams: number;
  /** Null where it is not known. */
  perfect: number | null;
  /** By first letter and length. */
  cells: Slots;
  /** By first two letters. */
  starts: Slots;
}

export const cellOf = (word: string): string => word[0] + word.length;

export const lengthOf = (cell: string): number => Number(cell.slice(1));

export const startOf = (word: string): string => word.slice(0, 2);

export const sum = (numbers: number[]): number => numbers.reduce((all, one) => all + one, 0);

/** How many words are in all these slots, or in those of one first letter. */
export function wordsInSlots(slots: Slots, letter = ""): number {
  return sum(Object.keys(slots).map((slot) => (slot.startsWith(letter) ? slots[slot] : 0)));
}

/** What the words in these cells score, before any pangram's bonus. */
export function pointsIn(cells: Slots): number {
  return sum(Object.entries(cells).map(([cell, n]) => n * wordPoints(lengthOf(cell), false, BEE)));
}

export function countWords(words: readonly string[], rules: Rules): Counts & { perfect: number } {
  const cells: Slots = {};
  const starts: Slots = {};
  const counts = { words: words.length, points: 0, pangrams: 0, perfect: 0, cells, starts };
  for (const word of words) {
    const cell = cellOf(word);
    const start = startOf(word);
    const { points, pangram } = answerOf(word, rules);
    cells[cell] = (cells[cell] ?? 0) + 1;
    starts[start] = (starts[start] ?? 0) + 1;
    counts.points += points;
    if (pangram) counts.pangrams++;
    if (isPerfectPangram(word, rules)) counts.perfect++;
  }
  return counts;
}
