// CSV, TSV and their kin. The first rows settle the layout, and then one pass keeps a cell a row.
import Papa from "papaparse";
import { InputError } from "../../rules/input-error.ts";
import { hasSpace, isNumber, mostly, unquote } from "../clues.ts";
import type { Entry, Shaped, Source } from "../entries.ts";
import { findHeader } from "./header.ts";
import { declaredSeparator, findSeparator } from "./separator.ts";
import { takeLoneHeader } from "./title.ts";
import { chooseColumn, nameColumn } from "./word-column.ts";

interface Row extends Entry {
  cells: string[];
}

type RowReader = (lines: Entry[], visit: (row: Row) => void) => void;

const LINES_JUDGED = 3000;
const MAX_ROW_LENGTH = 2 ** 20;

/** The line under the header of a Markdown table. */
const RULE = /^[-\s|:+=]+$/;

/** Null if the lines have no separator, and the user named no column. */
export function readTable(all: Entry[], source: Source): Shaped | null {
  const declared = declaredSeparator(all[0]);
  const lines = declared ? all.slice(1) : all;
  const separator = declared ?? findSeparator(lines.slice(0, LINES_JUDGED));
  if (!separator && source.column === undefined) return null;
  refuseEndlessRow(lines, source.name);
  const readRows = separator ? delimitedRows(separator.sign, lines) : spacedRows(lines);

  const head: Row[] = [];
  readRows(lines.slice(0, LINES_JUDGED), (row) => head.push(row));
  const sample = head.map(({ cells }) => cells.map(unquote));
  const headerAt = findHeader(sample, source.column);
  const grid = { header: sample[headerAt] ?? null, rows: sample.slice(headerAt + 1) };
  const column = chooseColumn(grid, source, separator?.wordFirst);

  const [entries, headings, blanks]: Entry[][] = [[], [], []];
  const header = head[headerAt];
  readRows(lines, ({ cells, text, line }) => {
    const word = unquote(cells[column] ?? "");
    // Files that were joined end to end have their header more than once.
    if (line <= header?.line || text === header?.text) headings.push({ text, line });
    else if (RULE.test(text)) return;
    else if (word === "") blanks.push({ text, line });
    else entries.push({ text: word, line });
  });
  if (endsWithTotal(entries, grid.rows)) headings.push(...entries.splice(-1));

  const kind = separator?.shape ?? "columns separated by spaces";
  const shape = `${kind}, ${header ? "" : "no header, "}${nameColumn(grid, column)}`;
  const isLone = headerAt < 0 && sample.every((cells) => cells.filter(Boolean).length <= 1);
  return { shape, entries, headings, blanks, ...(isLone && takeLoneHeader(entries, source.name)) };
}

/**
 * A quoted cell may run over several lines. But many tables quote nothing, and there a stray quote
 * would swallow the rows after it. So if any quote is out of place, each line is read alone.
 */
function delimitedRows(delimiter: string, all: Entry[]): RowReader {
  const config = { delimiter, newline: "\n" } as const;
  const join = (lines: Entry[]): string =>
    lines.map(({ text }) => text.replace(/" +$/, '"')).join("\n");
  let hasStrayQuote = false;
  if (all.some(({ text }) => text.includes('"'))) {
    Papa.parse(join(all), {
      ...config,
      step: ({ errors }, parser) => {
        hasStrayQuote ||= errors.length > 0;
        if (hasStrayQuote) parser.abort();
      },
    });
  }
  if (hasStrayQuote) {
    return eachLine((text) => {
      const parsed = text.includes('"') ? Papa.parse<string[]>(text, config) : null;
      return parsed?.errors.length === 0 ? parsed.data[0] : text.split(delimiter);
    });
  }
  return (lines, visit) => {
    let next = 0;
    Papa.parse<string[]>(join(lines), {
      ...config,
      step: ({ data: cells }) => {
        visit({ text: lines[next].text, line: lines[next].line, cells });
        next++;
        for (const cell of cells) if (cell.includes("\n")) next += cell.split("\n").length - 1;
      },
    });
  };
}

function spacedRows(all: Entry[]): RowReader {
  const hasColumns = mostly(all, ({ text }) => hasSpace(text.trim()));
  return eachLine((text) => (hasColumns ? text.trim().split(/\s+/) : [text]));
}

function eachLine(split: (text: string) => string[]): RowReader {
  return (lines, visit) => {
    for (const { text, line } of lines) visit({ text, line, cells: split(text) });
  };
}

/** A spreadsheet's last row may be its total, which shows in not being written like the words. */
function endsWithTotal(entries: Entry[], rows: string[][]): boolean {
  const [before = "", last = ""] = entries.slice(-2).map(({ text }) => text);
  const isLabel = /^(Totals?|Sum|TOTALS?|SUM):?$/.test(last) && before === before.toLowerCase();
  return isLabel && mostly(rows, (cells) => cells.some(isNumber));
}

function refuseEndlessRow(lines: Entry[], name: string): void {
  const endless = lines.find(({ text }) => text.length > MAX_ROW_LENGTH);
  if (!endless) return;
  throw new InputError(
    `Line ${endless.line} of ${name} is too long to be a row of a table. ` +
      "If it is a run of words, pass --column all.",
  );
}
