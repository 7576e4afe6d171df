// The grid and the two-letter list, laid out for showing. A build lays them out for every puzzle,
// so they are made straight from sorted words, without naming each slot.
import { type Counts, lengthOf, type Slots } from "./counts.ts";

export interface Tables {
  /** The lengths that occur, shortest first, and how many words have each. */
  lengths: number[];
  totals: number[];
  rows: { letter: string; counts: number[] }[];
  /** The two-letter list, a line for each first letter. */
  lines: { start: string; count: number }[][];
}

/** The words must be sorted. */
export function tablesOfWords(words: readonly string[]): Tables {
  return layOut(words, words);
}

/** Each word that is counted stands in as what is known of it: `g______`, or `ga`. */
export function tablesOfCounts({ cells, starts }: Counts): Tables {
  const expand = (slots: Slots, standIn: (slot: string) => string): string[] =>
    Object.keys(slots)
      .sort()
      .flatMap((slot) => Array(slots[slot]).fill(standIn(slot)));
  return layOut(
    expand(cells, (cell) => cell[0].padEnd(lengthOf(cell), "_")),
    expand(starts, (start) => start),
  );
}

function layOut(byLength: readonly string[], byStart: readonly string[]): Tables {
  const byOwnLength: number[] = [];
  for (const { length } of byLength) byOwnLength[length] = length;
  const lengths = byOwnLength.filter(Boolean);

  const totals = lengths.map(() => 0);
  const rows: Tables["rows"] = [];
  let counts = totals;
  byLength.forEach((word, at) => {
    if (at === 0 || differ(word, byLength[at - 1], 0)) {
      counts = lengths.map(() => 0);
      rows.push({ letter: word[0], counts });
    }
    let column = 0;
    while (lengths[column] < word.length) column++;
    counts[column]++;
    totals[column]++;
  });

  const lines: Tables["lines"] = [];
  let entry = { start: "  ", count: 0 };
  for (const word of byStart) {
    if (differ(word, entry.start, 0)) lines.push([]);
    if (differ(word, entry.start, 0) || differ(word, entry.start, 1)) {
      entry = { start: word.slice(0, 2), count: 0 };
      lines[lines.length - 1].push(entry);
    }
    entry.count++;
  }
  return { lengths, totals, rows, lines };
}

const differ = (a: string, b: string, at: number): boolean => a.charCodeAt(at) !== b.charCodeAt(at);
