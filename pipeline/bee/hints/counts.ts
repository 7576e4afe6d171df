// Hints say how many words there are of each kind, and never which.
import { answerOf, BEE, isPerfectPangram, type Rules, tally, wordPoints } from "../../rules/bee.ts";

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

export function countSlots(words: readonly string[]): Pick<Counts, "cells" | "starts"> {
  const cells: Slots = {};
  const starts: Slots = {};
  for (const word of words) {
    const cell = cellOf(word);
    const start = startOf(word);
    cells[cell] = (cells[cell] ?? 0) + 1;
    starts[start] = (starts[start] ?? 0) + 1;
  }
  return { cells, starts };
}

export function countWords(words: readonly string[], rules: Rules): Counts & { perfect: number } {
  const { score, pangramCount } = tally(words.map((word) => answerOf(word, rules)));
  const perfect = words.filter((word) => isPerfectPangram(word, rules)).length;
  return {
    words: words.length,
    points: score,
    pangrams: pangramCount,
    perfect,
    ...countSlots(words),
  };
}
