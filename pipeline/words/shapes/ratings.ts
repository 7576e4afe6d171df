// What shows a word list's separator and header. Its headings may be missing or in any language, so
// these ratings go by the cells. files/table.ts makes the choice from them.
import { findHeader, type Row } from "../../files/table.ts";
import {
  caseOf,
  hasSpace,
  isHeading,
  isMissing,
  isNumber,
  isStopWord,
  isTag,
  isWordHeading,
  isWordLike,
  mostly,
  unquote,
} from "../patterns.ts";
import { isNamed, type Source } from "./columns.ts";

/** A cell that is a word and then more, as in "GAME v", "game (n)" or "1. game". */
const WORD_AND_MORE = /^(\p{Lu}{2,}\s.*\p{Ll}|\p{L}+\s+[^\p{L}\s]|(\d[\d.,)]*|[-*•])\s+\p{L})/u;
const PHRASE = /^\p{L}[\p{L}\p{M}'’. -]*$/u;

/**
 * At least half of the rows must contain the separator, and one column must hold words. The commas
 * in "game 9,120" fail that, and get 0. The farther left the words are, the higher the rating is.
 */
export function rateSeparator(all: Row[], separator: string): number {
  // A tab with nothing on one side is only indentation.
  const rows = all.filter(({ text, cells }) => cells.length > 1 && text.trim().includes(separator));
  if (rows.length < all.length / 2) return 0;

  const columns = filledColumns(rows.map(({ cells }) => cells.map(unquote)));
  const columnOf = (test: (cell: string) => boolean): number =>
    columns.findIndex((cells) => mostly(cells, test));
  let column = columnOf(isWordLike);
  // A crossword list is mostly phrases. Only tabs or a column of numbers show that it is a table.
  if (column < 0 && (separator === "\t" || columnOf(isNumber) >= 0)) {
    column = columnOf((cell) => PHRASE.test(cell));
  }
  const isProse = column > 0 && mostly(rows, ({ cells }) => isSentence(cells, separator));
  return column < 0 || isProse ? 0 : 1 / (column + 1);
}

/** Whether the separator is only punctuation, as in "GAME to play, bet". */
function isSentence([first, second]: string[], separator: string): boolean {
  if (separator === "\t") return false;
  const continues = ",;".includes(separator) && hasSpace(first.trim()) && second.startsWith(" ");
  return continues || WORD_AND_MORE.test(first);
}

/** For each column, its cells that are not empty. */
export function filledColumns(rows: string[][]): string[][] {
  const length = Math.max(0, ...rows.map((row) => row.length));
  return Array.from({ length }, (_, at) => rows.map((row) => row[at]).filter(Boolean));
}

/** The header's index, or -1. "word,count" is a header and "word,9120" is not. */
export function findListHeader(rows: string[][], column: Source["column"]): number {
  // Only a title may stand above the header, and a title has no cell that is a plain word.
  const isPlainWord = (cell: string): boolean => isWordLike(cell) && caseOf(cell) !== "mixed";
  const top = rows.slice(0, 10);
  const firstWithWord = top.findIndex((row) => row.some(isPlainWord));
  const firstWide = top.findIndex((row) => row.filter(Boolean).length > 1);
  return findHeader(firstWithWord < 0 ? top : top.slice(0, firstWithWord + 1), (row, at) => {
    if (row.some((cell) => isNamed(cell, column) && !isNumber(cell))) return 2;
    if (!differsFromData(row, rows.slice(at + 1, 200))) return 0;
    return row.some(isWordHeading) ? 2 : Number(at === firstWide);
  });
}

/** A header has text over a column of numbers, two known headings, or one among short labels. */
function differsFromData(row: string[], below: string[][]): boolean {
  const under = (at: number): string[] =>
    below.map((cells) => cells[at] ?? "").filter((cell) => !isMissing(cell));
  const overNumbers = row.filter((cell, at) => !isMissing(cell) && mostly(under(at), isNumber));
  if (overNumbers.some(isNumber)) return false;
  if (overNumbers.some((cell) => /^[\p{L}#%]\D*$/u.test(cell))) return true;

  const cells = row.filter(Boolean);
  if (cells.filter(isHeading).length > 1) return true;
  const standsOut = (cell: string, at: number): boolean =>
    isWordHeading(cell) || (isHeading(cell) && under(at).every((c) => caseOf(c) !== caseOf(cell)));
  return cells.length > 1 && cells.every(isLabel) && row.some(standsOut);
}

/** One or two words that could head a column. */
function isLabel(cell: string): boolean {
  return /^\D\S*( \S+)?$/.test(cell) && !isTag(cell) && !isStopWord(cell.split(" ")[0]);
}

/** 1 if the cells are clearly a header even with no rows to compare them with, and otherwise 0. */
export function rateHeadings(cells: string[]): number {
  const areNames = cells.every((cell) => /^(#?|\p{L}[\p{L}\d_]*( \p{L}+)?)$/u.test(cell));
  return Number(areNames && (cells.some(isWordHeading) || cells.filter(isHeading).length > 1));
}
