// The grid and the two-letter list, laid out for showing.
import { type Counts, countSlots, lengthOf, sum } from "./counts.ts";

export interface Tables {
  /** The lengths that occur, shortest first, and how many words have each. */
  lengths: number[];
  totals: number[];
  rows: { letter: string; counts: number[] }[];
  /** The two-letter list, a line for each first letter. */
  lines: { start: string; count: number }[][];
}

export function tablesOfWords(words: readonly string[]): Tables {
  return tablesOfCounts(countSlots(words));
}

export function tablesOfCounts({ cells, starts }: Pick<Counts, "cells" | "starts">): Tables {
  const lengths = [...new Set(Object.keys(cells).map(lengthOf))].sort((a, b) => a - b);
  const rows = firstLetters(Object.keys(cells)).map((letter) => ({
    letter,
    counts: lengths.map((length) => cells[letter + length] ?? 0),
  }));
  const totals = lengths.map((_, column) => sum(rows.map(({ counts }) => counts[column])));
  const sorted = Object.keys(starts).sort();
  const lines = firstLetters(sorted).map((letter) =>
    sorted.filter((start) => start[0] === letter).map((start) => ({ start, count: starts[start] })),
  );
  return { lengths, totals, rows, lines };
}

function firstLetters(slots: string[]): string[] {
  return [...new Set(slots.map((slot) => slot[0]))].sort();
}
