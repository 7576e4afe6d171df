import Papa from "papaparse";
import type { Line } from "./boards.ts";
import { SORTS } from "./view.ts";

/** Makes Excel read the file as UTF-8. */
export const BYTE_ORDER_MARK = "\uFEFF";

/** What a spreadsheet would run as a formula. Papa Parse's own test misses a cell of two lines. */
const FORMULA = /^[=+\-@\t\r]/;

/**
 * Each line names its list, and says whether it was scored on common words alone. `more` has any
 * further columns, by heading.
 */
export function linesAsCsv(
  lines: readonly Line[],
  list: string,
  common: boolean,
  more: Record<string, string[]> = {},
): string {
  const data = lines.map((line, index) => [
    ...SORTS.map((column) => (column === "spread" ? line.spread.toFixed(2) : line[column])),
    Number(common),
    list,
    ...Object.values(more).map((column) => column[index]),
  ]);
  const table = [[...SORTS, "common", "list", ...Object.keys(more)], ...data];
  return `${Papa.unparse(table, { escapeFormulae: FORMULA })}\r\n`;
}
