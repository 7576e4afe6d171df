// Hints say how many words there are of each kind, and never which.
import { isPangram, isPerfectPangram, wordPoints } from "../../rules/bee.ts";
import { counted } from "../../rules/wording.ts";

/** How many words each place has. A place is a cell, such as `g7`, or a start, such as `ga`. */
export type Places = Record<string, number>;

export interface Counts {
  words: number;
  points: number;
  pangrams: number;
  /** Null where it is not known. */
  perfect: number | null;
  /** By first letter and length. */
  cells: Places;
  /** By first two letters. */
  starts: Places;
}

export const cellOf = (word: string): string => word[0] + word.length;

export const lengthOf = (cell: string): number => Number(cell.slice(1));

export const startOf = (word: string): string => word.slice(0, 2);

export const sum = (numbers: number[]): number => numbers.reduce((all, one) => all + one, 0);

/** How many words are in all these places, or in those of one first letter. */
export function wordsIn(places: Places, letter = ""): number {
  return sum(Object.keys(places).map((place) => (place.startsWith(letter) ? places[place] : 0)));
}

/** What the words in these cells score, before any pangram's bonus. */
export function pointsIn(cells: Places): number {
  return sum(Object.entries(cells).map(([cell, n]) => n * wordPoints(lengthOf(cell), false)));
}

export function countWords(words: readonly string[]): Counts & { perfect: number } {
  const [cells, starts]: Places[] = [{}, {}];
  const counts = { words: words.length, points: 0, pangrams: 0, perfect: 0, cells, starts };
  for (const word of words) {
    const [cell, start, pangram] = [cellOf(word), startOf(word), isPangram(word)];
    cells[cell] = (cells[cell] ?? 0) + 1;
    starts[start] = (starts[start] ?? 0) + 1;
    counts.points += wordPoints(word.length, pangram);
    if (pangram) counts.pangrams++;
    if (pangram && isPerfectPangram(word)) counts.perfect++;
  }
  return counts;
}

/** "47 words, 165 points, 1 pangram (1 perfect)". */
export function describeCounts(counts: Omit<Counts, "cells" | "starts">): string {
  const { words, points, pangrams, perfect } = counts;
  const ofThem = pangrams > 0 && perfect !== null ? ` (${perfect} perfect)` : "";
  const parts = [counted(words, "word"), counted(points, "point"), counted(pangrams, "pangram")];
  return parts.join(", ") + ofThem;
}

/** "G, 7 letters" or "GA". */
export function describePlace(place: string, capitals: (text: string) => string): string {
  const length = lengthOf(place);
  return length ? `${capitals(place[0])}, ${length} letters` : capitals(place);
}
