// Finds a table's header, if it has one. "word,count" is a header and "word,9120" is not.
import {
  caseOf,
  isBlank,
  isHeading,
  isNumber,
  isSmallWord,
  isTag,
  isWordHeading,
  isWordLike,
  mostly,
} from "../clues.ts";
import type { Column } from "../entries.ts";
import { columnsOf, isNamed } from "./word-column.ts";

/** Spreadsheets may have a few rows of title above the header. */
const ROWS_SEARCHED = 10;
const ROWS_COMPARED = 200;

/** The index of the header among the rows, or -1. */
export function findHeader(rows: string[][], column: Column | undefined): number {
  let found = -1;
  let mayBeInData = false;
  for (const [index, row] of rows.slice(0, ROWS_SEARCHED).entries()) {
    if (row.some((cell) => isNamed(cell, column) && !isNumber(cell))) return index;
    const words = row.filter(isWordLike);
    if (isHeader(row, rows.slice(index + 1, index + ROWS_COMPARED))) {
      if (row.some(isWordHeading)) return index;
      if (!mayBeInData && (found < 0 || row.some(isHeading))) found = index;
    } else if (words.some((word) => caseOf(word) !== "mixed")) {
      break;
    } else {
      mayBeInData ||= words.length > 0 && row.filter(Boolean).length > 1;
    }
  }
  return found;
}

function isHeader(row: string[], below: string[][]): boolean {
  const columns = columnsOf(below);
  const isNumeric = (cells: string[] = []): boolean =>
    mostly(
      cells.filter((cell) => !isBlank(cell)),
      isNumber,
    );
  const overNumbers = row.filter((cell, index) => !isBlank(cell) && isNumeric(columns[index]));
  if (overNumbers.some(isNumber)) return false;
  if (overNumbers.some((cell) => /^[\p{L}#%]\D*$/u.test(cell))) return true;

  const cells = row.filter(Boolean);
  if (cells.length < 2 || !cells.some(isHeading)) return false;
  if (cells.filter(isHeading).length > 1) return true;
  const isLabel = (cell: string): boolean => {
    const tokens = cell.split(" ", 3);
    return tokens.length < 3 && !isSmallWord(tokens[0]) && !isTag(cell) && !isNumber(cell);
  };
  const standsOut = (cell: string, index: number): boolean =>
    isHeading(cell) && (columns[index] ?? []).every((other) => caseOf(other) !== caseOf(cell));
  return cells.every(isLabel) && (cells.some(isWordHeading) || row.some(standsOut));
}
