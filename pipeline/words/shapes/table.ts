// A list in columns, such as CSV. Rule: separator.ts finds a separator, or the user names a column.
import { declaredSeparator, joinRows, MAX_CELLS, splitCells } from "../../files/rows.ts";
import { quoted } from "../../rules/wording.ts";
import {
  caseOf,
  hasSpace,
  isHeading,
  isNumber,
  isTag,
  isWordLike,
  mostly,
  unquote,
} from "../clues.ts";
import type { Entry } from "../entries.ts";
import { type Column, readColumn, type Shaped, type Source } from "./columns.ts";
import { findHeader, withoutLoneHeader } from "./header.ts";
import { columnsOf, DEFINING_SIGNS, findSeparator } from "./separator.ts";

/** The layout is judged by this many rows. */
const SAMPLE_ROWS = 3000;
const KINDS: Record<string, string> = { "\t": "TSV", ";": "CSV with semicolons", ",": "CSV" };

/** What ends a word where only some lines go on, as in "blanco, ca" or "blanco (adj)". */
const AFTER_WORD = /(?<=[\p{L}\p{M}])(?: ?[\t;|,]| ?[:=] | [-–—]| (?=\())\s*/u;
const AFTER_WORD_OR_SPACE = new RegExp(`${AFTER_WORD.source}|\\s+`, "u");

type Splitter = (row: Entry) => string[];

export function readWordTable(all: Entry[], source: Source): Shaped | null {
  const declared = declaredSeparator(all[0]?.text ?? "");
  const lines = declared ? all.slice(1) : all;
  const separator = declared ?? findSeparator(lines.slice(0, SAMPLE_ROWS)) ?? "";
  if (!separator && source.column === undefined) return null;
  const rows = separator ? joinRows(lines, separator, "\n") : lines;
  const split = splitterFor(rows, separator);

  const top = rows.slice(0, SAMPLE_ROWS).map((row) => split(row).map(unquote));
  const headerAt = findHeader(top, source.column);
  const header: string[] | undefined = top[headerAt];
  const samples = columnsOf(top.slice(headerAt + 1));
  const wordsAt = samples.findIndex((cells) => mostly(cells, isWordLike));
  // In an add or remove file, "blog,vlog" is two words. Something more must show that it is a table.
  const hasDetails = top.every((cells) => cells.some((cell) => isNumber(cell) || isTag(cell)));
  const hasTextFirst = separator !== "," && wordsAt > samples.findIndex(({ length }) => length > 0);
  const isHeaded = header && (samples.length > 0 || header.filter(Boolean).every(isHeading));
  if (source.isChange && !isHeaded && !hasDetails && !hasTextFirst) return null;

  const headings = findHeadings(rows, headerAt, split);
  const headingLines = new Set(headings.map(({ line }) => line));
  const isDefinition = (at: number): boolean =>
    DEFINING_SIGNS.includes(separator) && wordsAt >= 0 && at > wordsAt;
  const columnAt = (at: number): Column => ({
    heading: header?.[at] ?? "",
    label: `column ${header?.[at] ? quoted(header[at]) : at + 1}`,
    names: [],
    sample: samples[at] ?? [],
    role: isDefinition(at) ? "detail" : undefined,
    entries: () =>
      rows
        .filter(({ line }) => !headingLines.has(line))
        .map((row) => toEntry(row, splitAndWiden(row)[at])),
  });
  const length = Math.max(samples.length, header?.length ?? 0);
  const columns = Array.from({ length }, (_, at) => columnAt(at));
  // A row far down may have more columns than the sample. They are named among those left out.
  const splitAndWiden: Splitter = (row) => {
    const cells = split(row);
    while (columns.length < cells.length && cells.at(-1)) columns.push(columnAt(columns.length));
    return cells;
  };

  const kind =
    KINDS[separator] ?? `columns separated by ${separator ? `"${separator.trim()}"` : "spaces"}`;
  const shaped = readColumn(header ? kind : `${kind}, no header`, columns, source);
  const isLoneColumn = !header && !shaped.others?.some(({ sample }) => sample.length > 0);
  return isLoneColumn ? withoutLoneHeader(shaped, source.name) : { ...shaped, headings };
}

/** With no separator, a space ends a cell only if most lines have one. Otherwise it is in a phrase. */
function splitterFor(rows: Entry[], separator: string): Splitter {
  if (separator) return ({ text }) => splitCells(text, separator);
  const gap = mostly(rows, ({ text }) => hasSpace(text.trim())) ? AFTER_WORD_OR_SPACE : AFTER_WORD;
  return ({ text }) => text.trim().split(gap, MAX_CELLS);
}

/** Headings are the title, the header, its repeats in files that were joined, and a last total. */
function findHeadings(rows: Entry[], headerAt: number, split: Splitter): Entry[] {
  const total = endsWithTotal(rows.slice(-2).map(split)) ? rows.at(-1) : undefined;
  const header = rows[headerAt]?.text;
  return rows.filter((row, at) => at <= headerAt || row.text === header || row === total);
}

/** "Total" is a spreadsheet's sum, and not a word, if the word above it is in small letters. */
function endsWithTotal([before, last = []]: string[][]): boolean {
  const at = last.findIndex((cell) => /^(Totals?|Sum|TOTALS?|SUM):?$/.test(cell));
  return at >= 0 && caseOf(before[at] ?? "") === "lower" && before.some(isNumber);
}

function toEntry(row: Entry, cell = ""): Entry {
  const text = unquote(cell);
  return text === "" ? { ...row, isEmpty: true } : { text, line: row.line };
}
