// Finds what separates a list's columns. At least half of the lines must contain the same separator,
// and one column must hold words. The commas in "GAME to play, to bet" and "game 9,120" fail that.
import { joinRows, SEPARATORS, splitCells } from "../../files/rows.ts";
import { hasSpace, isNumber, isWordLike, mostly, unquote } from "../clues.ts";
import type { Entry } from "../entries.ts";

/** These stand between a word and its meaning. */
export const DEFINING_SIGNS = [":", "=", " - ", " – ", " — "];

/** A cell that is a word and then more, as in "GAME v", "game (n)" or "1. game". */
const WORD_AND_MORE = /^(\p{Lu}{2,}\s.*\p{Ll}|\p{L}+\s+[^\p{L}\s]|(\d[\d.,)]*|[-*•])\s+\p{L})/u;

/** If several would do, it is the one whose column of words is farthest to the left. */
export function findSeparator(lines: Entry[]): string | undefined {
  return [...SEPARATORS, ...DEFINING_SIGNS]
    .map((separator) => ({ separator, column: findWordColumn(lines, separator) }))
    .filter(({ column }) => column >= 0)
    .sort((a, b) => a.column - b.column)[0]?.separator;
}

/** The first column of words that the separator gives, or -1 if it does not make a table. */
function findWordColumn(lines: Entry[], separator: string): number {
  const all = joinRows(lines, separator, "\n");
  const rows = all
    // A tab with nothing on one side is only indentation.
    .filter(({ text }) => text.trim().includes(separator))
    .map(({ text }) => splitCells(text, separator))
    .filter((cells) => cells.length > 1);
  if (rows.length < all.length / 2) return -1;

  const columns = columnsOf(rows.map((cells) => cells.map(unquote)));
  const firstOf = (test: (cell: string) => boolean): number =>
    columns.findIndex((cells) => mostly(cells, test));
  // A crossword list is mostly phrases. Only tabs or a column of numbers show that it is a table.
  const takesPhrases = firstOf(isWordLike) < 0 && (separator === "\t" || firstOf(isNumber) >= 0);
  const column = firstOf(takesPhrases ? isPhrase : isWordLike);
  const isProse = column > 0 && mostly(rows, (cells) => isSentence(cells, separator));
  return isProse ? -1 : column;
}

function isPhrase(cell: string): boolean {
  return /^\p{L}[\p{L}\p{M}'’. -]*$/u.test(cell);
}

/** Whether the separator is only punctuation, as in "GAME to play, bet". */
function isSentence([first, second]: string[], separator: string): boolean {
  if (separator === "\t") return false;
  const readsOn = ",;".includes(separator) && hasSpace(first.trim()) && second.startsWith(" ");
  return readsOn || WORD_AND_MORE.test(first);
}

/** The cells of each column that hold something. */
export function columnsOf(rows: string[][]): string[][] {
  const length = Math.max(0, ...rows.map((row) => row.length));
  return Array.from({ length }, (_, at) => rows.map((row) => row[at]).filter(Boolean));
}
