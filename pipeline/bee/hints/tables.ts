// The grid and the two-letter list, laid out for showing. A build does this for every puzzle, so it
// counts in one pass over sorted words. Counting by slot names, such as `g7`, would slow the build.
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

/** Turns the counts into placeholder words, such as `g______` for a cell and `ga` for a start. */
export function tablesOfCounts({ cells, starts }: Counts): Tables {
  const expand = (slots: Slots, placeholder: (slot: string) => string): string[] =>
    Object.keys(slots)
      .sort()
      .flatMap((slot) => Array(slots[slot]).fill(placeholder(slot)));
  return layOut(
    expand(cells, (cell) => cell[0].padEnd(lengthOf(cell), "_")),
    expand(starts, (start) => start),
  );
}

function layOut(gridWords: readonly string[], listWords: readonly string[]): Tables {
  // Storing each length at its own index sorts the lengths and drops the repeats.
  const byOwnLength: number[] = [];
  for (const { length } of gridWords) byOwnLength[length] = length;
  const lengths = byOwnLength.filter(Boolean);

  const totals = lengths.map(() => 0);
  const rows: Tables["rows"] = [];
  let counts = totals;
  gridWords.forEach((word, at) => {
    if (at === 0 || differAt(word, gridWords[at - 1], 0)) {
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
  for (const word of listWords) {
    if (differAt(word, entry.start, 0)) lines.push([]);
    if (differAt(word, entry.start, 0) || differAt(word, entry.start, 1)) {
      entry = { start: word.slice(0, 2), count: 0 };
      lines[lines.length - 1].push(entry);
    }
    entry.count++;
  }
  return { lengths, totals, rows, lines };
}

const differAt = (a: string, b: string, at: number): boolean =>
  a.charCodeAt(at) !== b.charCodeAt(at);
