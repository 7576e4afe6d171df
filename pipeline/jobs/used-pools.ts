// Reads the pools in an editor's record of past puzzles. See docs/leaderboard.md.
import Papa from "papaparse";
import { keyOf } from "../rules/bee.ts";
import { InputError } from "../rules/input-error.ts";
import { spellLetters, withoutInvisibles } from "../rules/letters.ts";
import { type PoolSpelling, parsePuzzle } from "../rules/typed-letters.ts";
import { inEnglish } from "./messages.ts";

/** A cell that heads the pools' column, and the separator before or after it. */
const HEADING = /(?:^|([,;\t|]))[ "]*(?:letters|pools?)[ "]*(?:([,;\t|])|$)/i;

/** It may hold line breaks, as a note in a spreadsheet does. */
const QUOTED_CELL = /(?<=^|[,;\t|])"[^"]*(?:""[^"]*)*"(?=[,;\t|]|$)/gm;

/** Not a puzzle's number, such as #12. */
const COMMENT = /#(?!\d).*/;

/** A table with a `letters` column, whose title may be above it, or else one pool a line. */
export function readUsedPools(text: string, file: string, spelling: PoolSpelling): string[] {
  const lines = withoutInvisibles(text)
    .replace(QUOTED_CELL, (cell) => cell.replace(/[\r\n]/g, " "))
    .split(/\r\n?|\n/);
  const firstHeader = lines.findIndex((line) => HEADING.test(line) && !isEmpty(line));
  const pools = new Set<string>();
  let cellOf = (line: string): string => line;
  lines.forEach((line, index) => {
    if (isEmpty(line)) return;
    if (HEADING.test(line)) {
      cellOf = columnUnder(line);
      return;
    }
    try {
      pools.add(poolIn(cellOf(line).replace(COMMENT, ""), spelling));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (index < firstHeader) return;
      throw new InputError(
        `Line ${index + 1} of ${file} does not give a pool. ${inEnglish(error)} ` +
          'Write one pool a line, or head their column "letters". Start a comment with #.',
      );
    }
  });
  return [...pools];
}

function isEmpty(line: string): boolean {
  return !/\p{L}/u.test(line.replace(COMMENT, ""));
}

/** A line with too few cells, such as a pool added by hand, is read whole. */
function columnUnder(header: string): (line: string) => string {
  const [, before, after] = HEADING.exec(header) as RegExpExecArray;
  const delimiter = before ?? after;
  const cellsOf = (line: string): string[] => Papa.parse<string[]>(line, { delimiter }).data[0];
  const column = delimiter ? cellsOf(header).findIndex((cell) => HEADING.test(cell)) : -1;
  return (line) => {
    const cells = column < 0 ? [] : cellsOf(line);
    return cells.length > 2 || cells.length === cellsOf(header).length
      ? (cells[column] ?? line)
      : line;
  };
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
