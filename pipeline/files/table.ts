// Reads a table as people type it and as spreadsheets save it. It finds the separator, the comments,
// the title and the header, and leaves the meaning of the cells to its caller. A word list is too large
// for `readTable`, and calls the steps below it with ratings of its own.
import { InputError } from "../rules/input-error.ts";
import { withoutInvisibles } from "../rules/letters.ts";
import {
  declaredSeparator,
  hasStrayQuote,
  isComment,
  joinRows,
  type NumberedLine,
  SEPARATORS,
  splitCells,
} from "./rows.ts";

/** The separator and the header are sought in this many lines. */
const TOP_LINES = 200;

/**
 * A pattern for the heading of each column that the caller wants. It is tested on the heading in
 * small letters and with single spaces, so /^outer letters$/ also finds "Outer_Letters".
 */
type Headings<Field extends string = string> = Record<Field, RegExp>;

export interface Row extends NumberedLine {
  /** As in the file, with its line end. The texts of all rows, joined, are the whole file. */
  text: string;
  /** Without their quotes, but not trimmed. There may be more or fewer of them than headings. */
  cells: string[];
  /** A blank row has no letter or digit. A title is any other row above the header. */
  kind: "blank" | "comment" | "title" | "header" | "data";
}

export interface Table {
  rows: Row[];
  data: Row[];
  /** The first header. Files that were joined end to end repeat it. */
  header?: Row;
  separator: string;
  lineEnd: string;
}

interface TableOptions {
  headings: Headings;
  /** Whether a row with a known heading is a header. By default, no cell may start with a digit. */
  isHeader?: (cells: string[]) => boolean;
  /** For a caller that knows the separator. Excel's `sep=` line still wins. */
  separator?: string;
  /** Whether a stray quote is part of its cell's text. By default it is an error. */
  allowStrayQuotes?: boolean;
}

/** `name` is what errors call the file. */
export function readTable(text: string, name: string, options: TableOptions): Table {
  const texts = text.match(/[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g) ?? [];
  const lines = texts.map((line, at) => ({ line: at + 1, text: line }));
  const top = lines.slice(0, TOP_LINES);
  const rateHeader = (cells: string[]): number => countHeadings(cells, options);
  const choices = options.separator ? [options.separator] : SEPARATORS;
  const found = findSeparator(top, choices, (rows) => rateByHeadings(rows, rateHeader));
  const separator = found ?? options.separator ?? ",";
  const rows = toRows(lines, separator);
  const candidates = rows.slice(0, TOP_LINES).filter(mayBeHeader);
  const header: Row | undefined =
    candidates[findHeader(candidates, (row) => rateHeader(row.cells))];
  refuseRowsInOneCell(candidates, name, rateHeader);

  const headerCells = header?.cells.join();
  for (const row of rows) {
    if (row.cells.join() === headerCells) row.kind = "header";
    else if (header && row.kind === "data" && row.line < header.line) row.kind = "title";
  }
  const data = rows.filter(({ kind }) => kind === "data");
  const faulty =
    !options.allowStrayQuotes && data.find((row) => hasStrayQuote(bare(row.text), separator));
  if (faulty) throw new InputError(`Line ${faulty.line} of ${name} has a stray or open quote.`);

  return { rows, data, header, separator, lineEnd: /\r\n?|\n/.exec(text)?.[0] ?? "\n" };
}

/** A row's cell with nothing invisible in it or around it. It is empty if there is no such cell. */
export function cellAt({ cells }: Pick<Row, "cells">, column: number): string {
  return withoutInvisibles(cells[column] ?? "").trim();
}

/** A heading as the patterns see it: "Outer_Letters:" is "outer letters". */
export function plainHeading(cell: string): string {
  const lower = withoutInvisibles(cell).normalize("NFC").toLowerCase();
  return lower
    .trim()
    .replace(/^["']|["':]$/g, "")
    .replace(/[\s_-]+/g, " ");
}

/** Each field gets the first column that fits it and that no earlier field has taken, or else -1. */
export function findColumns<Field extends string>(
  cells: string[],
  headings: Headings<Field>,
): Record<Field, number> {
  const names = cells.map(plainHeading);
  const columns = {} as Record<Field, number>;
  for (const field of Object.keys(headings) as Field[]) {
    const taken = Object.values(columns);
    columns[field] = names.findIndex((one, at) => headings[field].test(one) && !taken.includes(at));
  }
  return columns;
}

function toRows(lines: NumberedLine[], separator: string): Row[] {
  return joinRows(lines, separator).map(({ line, text }) => ({
    line,
    text,
    cells: splitCells(bare(text), separator),
    kind: kindOf(text),
  }));
}

/** Without a byte-order mark or a line end. */
function bare(text: string): string {
  return text.replace(/^\uFEFF|\r?\n$|\r$/g, "");
}

function kindOf(text: string): Row["kind"] {
  if (isComment(text) || declaredSeparator(text) || text.startsWith("```")) return "comment";
  return /[\p{L}\p{N}]/u.test(text) ? "data" : "blank";
}

/** The separator that Excel's `sep=` line names, or else the first with the best rating above 0. */
export function findSeparator(
  lines: NumberedLine[],
  choices: string[],
  rate: (rows: Row[], separator: string) => number,
): string | undefined {
  const declared = lines.map(({ text }) => declaredSeparator(text)).find(Boolean);
  if (declared) return declared;
  const present = choices.filter((choice) => lines.some(({ text }) => text.includes(choice)));
  const ratings = present.map((choice) => rate(toRows(lines, choice), choice));
  const best = Math.max(...ratings);
  return best > 0 ? present[ratings.indexOf(best)] : undefined;
}

/**
 * The index of the first row that is rated 2 or more, or else of the first rated 1, or -1. A rating
 * of 1 is weak, as a title may be a single known heading, such as "Letters".
 */
export function findHeader<T>(rows: T[], rate: (row: T, at: number) => number): number {
  const ratings = rows.map(rate);
  const sure = ratings.findIndex((rating) => rating > 1);
  return sure >= 0 ? sure : ratings.indexOf(1);
}

/** Known headings count most. After them comes the number of rows that the separator splits. */
function rateByHeadings(rows: Row[], rateHeader: (cells: string[]) => number): number {
  const known = Math.max(0, ...rows.filter(mayBeHeader).map(({ cells }) => rateHeader(cells)));
  const split = rows.filter(({ kind, cells }) => kind === "data" && cells.length > 1).length;
  return split > 0 || known > 1 ? known * TOP_LINES + split : 0;
}

/** A lone "#" may head the rows' numbers. */
function mayBeHeader(row: Row): boolean {
  return row.kind === "data" || cellAt(row, 0) === "#";
}

/** The number of known headings, or 0 if the cells are not a header. */
function countHeadings(
  cells: string[],
  { headings, isHeader = hasNoNumber }: TableOptions,
): number {
  const columns = findColumns(cells, headings);
  const count = Object.values(columns).filter((column) => column >= 0).length;
  return count > 0 && isHeader(cells) ? count : 0;
}

function hasNoNumber(cells: string[]): boolean {
  return !cells.some((cell) => /^\s*\d/.test(cell));
}

/**
 * A spreadsheet that expects another separator shows each row in one cell, and saves it that way,
 * as in `date,letters;` or `"date,letters"`. The first cells then split into a better header.
 */
export function refuseRowsInOneCell(
  rows: Omit<Row, "kind">[],
  name: string,
  rateHeader: (cells: string[]) => number,
): void {
  const best = Math.max(0, ...rows.map(({ cells }) => rateHeader(cells)));
  for (const outer of SEPARATORS) {
    const firstCells = rows.map(({ text }) => splitCells(bare(text), outer)[0]);
    for (const inner of SEPARATORS) {
      const split = firstCells.map((cell) => splitCells(cell, inner));
      if (split.filter((cells) => cells.length > 1).length < rows.length / 2) continue;
      const at = split.findIndex((cells) => cells.length > 1 && rateHeader(cells) > best);
      if (at < 0) continue;
      throw new InputError(
        `Line ${rows[at].line} of ${name} has its headings in one column, as when a spreadsheet ` +
          'expects another separator. Split that column with "Text to Columns", and save the file again.',
      );
    }
  }
}
