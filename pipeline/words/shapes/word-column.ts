// Chooses the column that holds the words. Where two could, it asks.
import { InputError } from "../../rules/input-error.ts";
import { isHeading, isTag, isTermHeading, isWordHeading, isWordLike, mostly } from "../clues.ts";
import { type Column, quoted, type Source } from "../entries.ts";

/** The first rows of a table, each cell trimmed. */
export interface Grid {
  header: string[] | null;
  rows: string[][];
}

const MAX_COLUMNS = 1000;
const COLUMNS_NAMED = 12;

/** A column with no more values than this, each used again and again, holds categories. */
const MAX_CATEGORIES = 50;

export function columnsOf(rows: string[][]): string[][] {
  const width = Math.min(MAX_COLUMNS, Math.max(0, ...rows.map((row) => row.length)));
  return Array.from({ length: width }, (_, index) => rows.map((row) => row[index] ?? ""));
}

export function isNamed(heading: string, column: Column | undefined): boolean {
  const plain = (text: string): string => text.trim().normalize("NFC").toLowerCase();
  return column !== undefined && plain(heading) === plain(String(column));
}

/** `takesFirst` is for shapes in which the word comes first by custom, as in "word: meaning". */
export function chooseColumn(grid: Grid, source: Source, takesFirst = false): number {
  const columns = columnsOf(grid.rows);
  const all = Array.from(
    { length: Math.max(columns.length, grid.header?.length ?? 0) },
    (_, i) => i,
  );
  if (source.column !== undefined) return requestedColumn(grid, all, source);

  const headed = (test: (heading: string) => boolean): number[] =>
    all.filter((index) => test(grid.header?.[index] ?? ""));
  if (headed(isWordHeading).length === 1) return headed(isWordHeading)[0];

  let choices = all.filter((index) => mostly(columns[index] ?? [], isWordLike));
  if (choices.length === 0) return wordiest(columns);
  const prefer = (test: (index: number) => boolean): void => {
    if (choices.some(test)) choices = choices.filter(test);
  };
  prefer((index) => headed(isWordHeading).includes(index));
  prefer((index) => !isCategories(columns[index]));
  prefer((index) => headed(isTermHeading).includes(index));
  prefer((index) => !headed(isHeading).includes(index));
  if (choices.length === 1 || takesFirst) return choices[0];
  throw new InputError(
    `${source.name} has more than one column that could hold the words: ` +
      `${listColumns(grid, choices)}. Choose one with --column, as in --column ${choices[0] + 1}, ` +
      "or pass --column all. In a file of additions or removals, keep only one.",
  );
}

/** `column 2`, or `column "word"`. */
export function nameColumn({ header }: Grid, index: number): string {
  return `column ${header?.[index] ? quoted(header[index]) : index + 1}`;
}

function requestedColumn(grid: Grid, all: number[], { name, column }: Source): number {
  const named = grid.header?.findIndex((heading) => isNamed(heading, column)) ?? -1;
  const index = named >= 0 ? named : Number(column) - 1;
  if (all.includes(index) || all.length === 0) return index;
  throw new InputError(
    `${name} has no column ${quoted(String(column))}. ` +
      `Give --column one of these, by number or heading: ${listColumns(grid, all)}.`,
  );
}

function isCategories(cells: string[]): boolean {
  const { size } = new Set(cells);
  return mostly(cells, isTag) || size <= Math.min(MAX_CATEGORIES, cells.length / 3);
}

/** In a crossword list, even the right column is mostly phrases. */
function wordiest(columns: string[][]): number {
  const counts = columns.map((cells) => cells.filter(isWordLike).length);
  return Math.max(0, counts.indexOf(Math.max(...counts)));
}

function listColumns({ header, rows }: Grid, indexes: number[]): string {
  const named = indexes.slice(0, COLUMNS_NAMED).map((index) => {
    const heading = header?.[index];
    return `${index + 1} (${heading ? quoted(heading) : `starting ${quoted(rows[0]?.[index] ?? "")}`})`;
  });
  return named.join(", ") + (indexes.length > COLUMNS_NAMED ? ", ..." : "");
}
