// Reads the pools in an editor's record of past puzzles. See docs/reference/leaderboard.md.

import { readPuzzleCells } from "../daily/rows.ts";
import { findFields, SCHEDULE_HEADINGS, textAt } from "../daily/sheet.ts";
import { inEnglish } from "../files/messages.ts";
import { type Row, readTable } from "../files/table.ts";
import { keyOf } from "../rules/bee.ts";
import { InputError, Mistake } from "../rules/input-error.ts";
import { spellLetters } from "../rules/letters.ts";
import type { PoolSpelling } from "../rules/typed-letters.ts";

/** A comment may end any line or cell. A puzzle's number, such as #12, is not one. */
const COMMENT = /#(?!\d).*/s;

/** A row that was taken out of a schedule, by hand or by `schedule --replace`. */
const COMMENTED_ROW = /^\W*#(?=\d| rejected:)( rejected:)?/;

/** A table with a `letters` column, whose title may be above it, or else one pool a line. */
export function readUsedPools(text: string, file: string, spelling: PoolSpelling): string[] {
  const options = { headings: SCHEDULE_HEADINGS, isHeader, allowStrayQuotes: true };
  const { rows } = readTable(text, file, options);
  const pools = new Set<string>();
  let header: string[] | undefined;
  for (const row of rows) {
    if (row.kind === "comment" && !COMMENTED_ROW.test(row.text)) continue;
    // Tables that were joined end to end may differ in their columns.
    if (isHeader(row.cells)) {
      header = row.cells;
      continue;
    }
    if (!/\p{L}/u.test(withoutComment(row.text))) continue;
    try {
      pools.add(poolIn(row, header ?? [], spelling));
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
  return !cells.some((cell) => /^\W*\d/.test(cell)) && findFields(cells).letters.length > 0;
}

function withoutComment(text: string): string {
  return text.replace(COMMENTED_ROW, "").replace(COMMENT, "");
}

function poolIn(row: Row, header: string[], spelling: PoolSpelling): string {
  const columns = findFields(header);
  const width = row.cells.length;
  // A line with too few cells, such as a pool added by hand, is read whole.
  const isInTable = width > columns.letters[0] && (width > 2 || width === header.length);
  const text = withoutComment(isInTable ? textAt(row, columns.letters) : row.text);

  // A pool written as one word may have anything beside it, such as a date or its center.
  const words = spellLetters(text, spelling).match(/\p{L}+/gu) ?? [];
  const keys = new Set(words.map((word) => keyOf(word, spelling.rules)));
  const pools = [...keys].filter(({ length }) => length === spelling.rules.letters);
  if (pools.length > 1) throw new InputError(`It could be any of ${pools.join(", ")}.`);
  if (pools.length === 1) return pools[0];

  const center = isInTable ? withoutComment(textAt(row, columns.center)) : "";
  const puzzle = readPuzzleCells({ letters: text.replace(/[#\d]/g, " "), center }, spelling);
  if (puzzle instanceof Mistake) throw puzzle;
  return puzzle.letters;
}
