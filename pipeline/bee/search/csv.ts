import Papa from "papaparse";
import type { Line } from "./boards.ts";
import { COLUMN_NAMES } from "./view.ts";

/** Makes Excel read the file as UTF-8. */
export const BYTE_ORDER_MARK = "\uFEFF";

/** What a spreadsheet would run as a formula. Papa Parse's own test misses a cell of two lines. */
const FORMULA = /^[=+\-@\t\r]/;

export const CSV_HEADINGS = [...COLUMN_NAMES, "common", "list"];

/** A line names its list, and says whether it was scored on common words alone. */
export function cellsOf(line: Line, list: string, common: boolean): (string | number)[] {
  const figures = COLUMN_NAMES.map((column) =>
    column === "spread" ? line.spread.toFixed(2) : line[column],
  );
  return [...figures, Number(common), list];
}

export function asCsv(rows: (string | number)[][]): string {
  return `${Papa.unparse(rows, { escapeFormulae: FORMULA })}\r\n`;
}
