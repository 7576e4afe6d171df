// A list in columns, such as CSV. A file has this shape if it has a separator, or if --column is given.
import {
  declaredSeparator,
  joinRows,
  MAX_CELLS,
  SEPARATORS,
  splitCells,
} from "../../files/rows.ts";
import { findSeparator, refuseRowsInOneCell } from "../../files/table.ts";
import { quoted } from "../../rules/wording.ts";
import type { Entry } from "../entries.ts";
import * as patterns from "../patterns.ts";
import { type Column, readColumn, type Shaped, type Source } from "./columns.ts";
import { withoutLoneHeader } from "./lone-header.ts";
import { filledColumns, findListHeader, rateHeadings, rateSeparator } from "./ratings.ts";

const { caseOf, hasSpace, isHeading, isNumber, isTag, isWordLike, mostly, unquote } = patterns;

/** The separator, the header and the column of words are chosen by this many rows. */
const SAMPLE_ROWS = 3000;
/** These stand between a word and its definition. */
const DEFINING_SIGNS = [":", "=", " - ", " – ", " — "];
const KINDS: Record<string, string> = {
  "\t": "TSV",
  ";": "CSV with semicolons",
  ",": "CSV",
  "": "columns separated by spaces",
};

/** What ends a word where only some lines go on, as in "blanco, ca" or "blanco (adj)". */
const AFTER_WORD = /(?<=[\p{L}\p{M}])(?: ?[\t;|,]| ?[:=] | [-–—]| (?=\())\s*/u;
const AFTER_WORD_OR_SPACE = new RegExp(`${AFTER_WORD.source}|\\s+`, "u");

interface WordTable {
  /** Empty if there is none. */
  separator: string;
  /** A list may have millions of rows, so each is split into cells only when it is read. */
  rows: Entry[];
  split(row: Entry): string[];
  /** The header's index in `rows`, or -1. */
  headerAt: number;
  header?: string[];
  /** The first cells of each column, below the header. */
  samples: string[][];
  /** The first column that is mostly words, or -1. */
  wordsAt: number;
}

export function readWordTable(lines: Entry[], source: Source): Shaped | null {
  const table = parseTable(lines, source);
  if (!table || (source.isAddOrRemoveFile && !isClearlyTable(table))) return null;
  const { separator, header } = table;
  const nonDataRows = findNonDataRows(table);
  const kind = KINDS[separator] ?? `columns separated by "${separator.trim()}"`;
  const shaped = readColumn(
    header ? kind : `${kind}, no header`,
    toColumns(table, nonDataRows),
    source,
  );
  const isLoneColumn = !header && !shaped.others?.some(({ sample }) => sample.length > 0);
  if (isLoneColumn) return withoutLoneHeader(shaped, source.name);
  return { ...shaped, headings: nonDataRows };
}

function parseTable(all: Entry[], { name, column }: Source): WordTable | null {
  const choices = [...SEPARATORS, ...DEFINING_SIGNS];
  const separator = findSeparator(all.slice(0, SAMPLE_ROWS), choices, rateSeparator) ?? "";
  const lines = declaredSeparator(all[0]?.text ?? "") ? all.slice(1) : all;
  const rows = separator ? joinRows(lines, separator) : lines;
  const split = separator
    ? ({ text }: Entry) => splitCells(text, separator)
    : splitterFor(column, rows);

  const top = rows.slice(0, SAMPLE_ROWS).map((row) => split(row).map(unquote));
  const headerAt = findListHeader(top, column);
  if (!top[headerAt]?.some(patterns.isWordHeading)) {
    const first = rows.slice(0, 10).map((row) => ({ ...row, cells: split(row) }));
    refuseRowsInOneCell(first, name, rateHeadings);
  }
  if (!separator && column === undefined) return null;
  const samples = filledColumns(top.slice(headerAt + 1));
  const wordsAt = samples.findIndex((cells) => mostly(cells, isWordLike));
  return { separator, rows, split, headerAt, header: top[headerAt], samples, wordsAt };
}

/** With no separator, a space ends a cell only if most lines have one. Otherwise it is in a phrase. */
function splitterFor(column: Source["column"], rows: Entry[]): WordTable["split"] {
  if (column === undefined) return ({ text }) => [text];
  const gap = mostly(rows, ({ text }) => hasSpace(text.trim())) ? AFTER_WORD_OR_SPACE : AFTER_WORD;
  return ({ text }) => text.trim().split(gap, MAX_CELLS);
}

/** In an add or remove file, "blog,vlog" is two words. Something more must show that it is a table. */
function isClearlyTable({ separator, rows, split, header, samples, wordsAt }: WordTable): boolean {
  if (header && (samples.length > 0 || header.filter(Boolean).every(isHeading))) return true;
  const firstFilled = samples.findIndex((cells) => cells.length > 0);
  if (separator !== "," && wordsAt > firstFilled) return true;
  const isDetail = (cell: string): boolean => isNumber(cell) || isTag(cell);
  return rows.slice(0, SAMPLE_ROWS).every((row) => split(row).map(unquote).some(isDetail));
}

/** These are the title, the header, its repeats in files that were joined, and a last total. */
function findNonDataRows({ rows, split, headerAt }: WordTable): Entry[] {
  const total = endsWithTotal(rows.slice(-2).map(split)) ? rows.at(-1) : undefined;
  const header = rows[headerAt]?.text;
  return rows.filter((row, at) => at <= headerAt || row.text === header || row === total);
}

/** "Total" is a spreadsheet's sum, and not a word, if the word above it is in small letters. */
function endsWithTotal([before, last = []]: string[][]): boolean {
  const at = last.findIndex((cell) => /^(Totals?|Sum|TOTALS?|SUM):?$/.test(cell));
  return at >= 0 && caseOf(before[at] ?? "") === "lower" && before.some(isNumber);
}

/** The array grows while a column is read, if a row far down has more cells than the sample had. */
function toColumns(table: WordTable, nonDataRows: Entry[]): Column[] {
  const { separator, rows, split, header = [], samples, wordsAt } = table;
  const hasDefinitions = DEFINING_SIGNS.includes(separator) && wordsAt >= 0;
  const columns: Column[] = [];
  const addColumn = (at: number): void => {
    columns.push({
      heading: header[at] ?? "",
      label: `column ${header[at] ? quoted(header[at]) : at + 1}`,
      names: [],
      sample: samples[at] ?? [],
      role: hasDefinitions && at > wordsAt ? "detail" : undefined,
      entries: () => readEntries(at),
    });
  };
  const readEntries = (at: number): Entry[] => {
    const entries: Entry[] = [];
    let passed = 0;
    for (const row of rows) {
      if (row === nonDataRows[passed]) {
        passed++;
        continue;
      }
      const cells = split(row);
      while (columns.length < cells.length && cells.at(-1)) addColumn(columns.length);
      const text = unquote(cells[at] ?? "");
      entries.push(text ? { text, line: row.line } : { ...row, isEmpty: true });
    }
    return entries;
  };
  while (columns.length < Math.max(samples.length, header.length)) addColumn(columns.length);
  return columns;
}
