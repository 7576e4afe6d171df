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
  const lengths: number[] = [];
  for (const { length } of byLength) if (!lengths.includes(length)) lengths.push(length);
  lengths.sort((a, b) => a - b);

  const totals = lengths.map(() => 0);
  const rows: Tables["rows"] = [];
  for (const word of byLength) {
    if (rows.at(-1)?.letter !== word[0])
      rows.push({ letter: word[0], counts: lengths.map(() => 0) });
    const column = lengths.indexOf(word.length);
    rows[rows.length - 1].counts[column]++;
    totals[column]++;
  }

  const lines: Tables["lines"] = [];
  let entry = { start: "  ", count: 0 };
  for (const word of byStart) {
    if (word[0] !== entry.start[0]) lines.push([]);
    if (word[0] !== entry.start[0] || word[1] !== entry.start[1]) {
      entry = { start: word.slice(0, 2), count: 0 };
      lines[lines.length - 1].push(entry);
    }
    entry.count++;
  }
  return { lengths, totals, rows, lines };
}
