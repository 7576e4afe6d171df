// Reads the pools in an editor's record of past puzzles. See docs/reference/leaderboard.md.

import { inEnglish } from "../files/messages.ts";
import { type Columns, cellAt, findColumns, type Row, readTable } from "../files/table.ts";
import { keyOf } from "../rules/bee.ts";
import { InputError } from "../rules/input-error.ts";
import { spellLetters } from "../rules/letters.ts";
import { type PoolSpelling, parsePuzzle } from "../rules/typed-letters.ts";

const HEADINGS = {
  // The date is not read, but it helps to tell the header and its separator.
  date: /^(date|day|datum|fecha)$/,
  letters: /^((outer )?letters|pools?|buchstaben|letras|lettres)$/,
  center: /^((cent(er|re|ro)|middle)( letter)?|mitte|zentrum)$/,
};

type Header = Columns<keyof typeof HEADINGS> & { width: number };

/** A comment may end any line or cell. A puzzle's number, such as #12, is not one. */
const COMMENT = /#(?!\d).*/s;

/** A row that was taken out of a schedule, by hand or by `schedule --replace`. */
const COMMENTED_ROW = /^\W*#(?=\d| rejected:)( rejected:)?/;

/** A table with a `letters` column, whose title may be above it, or else one pool a line. */
export function readUsedPools(text: string, file: string, spelling: PoolSpelling): string[] {
  const { rows } = readTable(text, file, { headings: HEADINGS, isHeader, allowStrayQuotes: true });
  const pools = new Set<string>();
  let header: Header | undefined;
  for (const row of rows) {
    if (row.kind === "comment" && !COMMENTED_ROW.test(row.text)) continue;
    // Tables that were joined end to end may differ in their columns.
    if (isHeader(row.cells)) {
      header = { ...findColumns(row.cells, HEADINGS), width: row.cells.length };
      continue;
    }
    if (!/\p{L}/u.test(withoutComment(row.text))) continue;
    try {
      pools.add(poolIn(withoutComment(lettersOf(row, header)), spelling));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      // A title or a comment need not hold a pool, but a numbered line such as "#12 aeginrt" must.
      if (row.kind !== "data" && (header || !/^#\d{1,3} /.test(row.text))) continue;
      throw new InputError(
        `Line ${row.line} of ${file} does not give a pool. ${inEnglish(error)} ` +
          'Write one pool a line, or head their column "letters". Start a comment with #.',
      );
    }
  }
  return [...pools];
}

function isHeader(cells: string[]): boolean {
  return !cells.some((cell) => /^\W*\d/.test(cell)) && findColumns(cells, HEADINGS).letters >= 0;
}

function withoutComment(text: string): string {
  return text.replace(COMMENTED_ROW, "").replace(COMMENT, "");
}

/** A line with too few cells, such as a pool added by hand, is read whole. */
function lettersOf(row: Row, header?: Header): string {
  const { length } = row.cells;
  if (!header || length <= header.letters || (length <= 2 && length !== header.width))
    return row.text;
  // The column of letters may hold only the outer ones.
  const center = cellAt(row, header.center);
  return `${center.length === 1 ? `[${center}]` : ""} ${withoutComment(cellAt(row, header.letters))}`;
}

/** A pool written as one word may have anything beside it, such as a date or its center. */
function poolIn(text: string, spelling: PoolSpelling): string {
  const words = spellLetters(text, spelling).match(/\p{L}+/gu) ?? [];
  const pools = new Set(
    words
      .map((word) => keyOf(word, spelling.rules))
      .filter(({ length }) => length === spelling.rules.letters),
  );
  if (pools.size > 1) throw new InputError(`It could be any of ${[...pools].join(", ")}.`);
  return parsePuzzle([...pools][0] ?? text.replace(/[#\d]/g, " "), spelling).letters;
}
