// The syntax of CSV and its relatives: which lines make a row, and which cells a row has.
import Papa from "papaparse";

/** Where two would do, the earlier one wins, as it is less likely to be part of a cell's text. */
export const SEPARATORS = ["\t", ";", "|", ","];

/** As many columns as Excel has. A file that is one endless line must not use up the memory. */
export const MAX_CELLS = 16_384;

export interface NumberedLine {
  /** Counted from 1. */
  line: number;
  text: string;
}

/** "#12" numbers a row, and "#REF!" or "#N/A" is what a spreadsheet saves for a broken formula. */
const COMMENT = /^\s*"?#(?!(\d{1,5}|[A-Z]+[!?]|N\/A)"? *[\t;|,])/;

/** One for each separator, as Papa takes longer to make a parser than to read a row. */
const parsers: Record<string, Papa.Parser> = {};

/** The separator that Excel's line `sep=;` names. */
export function declaredSeparator(line: string): string | undefined {
  return /^\s*"?sep=([^"\r\n])[\s",;|]*$/i.exec(line)?.[1];
}

/** A spreadsheet may have put quotes around a comment, or empty cells after it. */
export function isComment(line: string): boolean {
  return line.includes("#") && COMMENT.test(line);
}

/** A row's cells. If it has a stray quote, it is cut at every separator and keeps its quotes. */
export function splitCells(row: string, separator: string): string[] {
  return (row.includes('"') && parseQuoted(row, separator)) || row.split(separator, MAX_CELLS);
}

export function hasStrayQuote(row: string, separator: string): boolean {
  return row.includes('"') && !parseQuoted(row, separator);
}

/**
 * Joins the lines that a quoted cell runs over. They may come with or without their line ends.
 * A quote that is never properly closed joins nothing, so it cannot swallow the rows after it.
 */
export function joinRows(lines: NumberedLine[], separator: string): NumberedLine[] {
  if (!lines.some(hasOddQuotes)) return lines;
  const rows: NumberedLine[] = [];
  for (let at = 0; at < lines.length; at++) {
    let row = lines[at];
    if (hasOddQuotes(row) && !isFreeComment(row.text) && hasStrayQuote(row.text, separator)) {
      let last = at + 1;
      while (last < lines.length && !hasOddQuotes(lines[last])) last++;
      const parts = lines.slice(at, last + 1).map(({ text }) => text);
      const text = parts.join(/[\r\n]$/.test(row.text) ? "" : "\n");
      if (!hasStrayQuote(text, separator)) {
        row = { line: row.line, text };
        at = last;
      }
    }
    rows.push(row);
  }
  return rows;
}

/** A comment in free text. A row that is commented out, as in "#2031-01-03,...", still has cells. */
function isFreeComment(line: string): boolean {
  return /^\s*#[^\d\t;|,]/.test(line) && isComment(line);
}

function hasOddQuotes({ text }: NumberedLine): boolean {
  let count = 0;
  for (let at = text.indexOf('"'); at >= 0; at = text.indexOf('"', at + 1)) count++;
  return count % 2 === 1;
}

/** Null unless the text is exactly one row, with all of its quotes in place. */
function parseQuoted(row: string, delimiter: string): string[] | null {
  parsers[delimiter] ??= new Papa.Parser({ delimiter, newline: "\n" });
  const lines = row.includes("\r") ? row.replace(/\r\n?/g, "\n") : row;
  // Papa takes a space after the last quote for a mistake.
  const unended = lines.endsWith("\n") ? lines.slice(0, -1) : lines;
  const text = unended.endsWith(" ") ? unended.replace(/" +$/, '"') : unended;
  const { data, errors } = parsers[delimiter].parse(text, 0, false);
  return errors.length === 0 && data.length === 1 ? data[0] : null;
}
