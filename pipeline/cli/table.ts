import { formatNumber } from "../rules/wording.ts";

/** Lays rows out in columns under their headings: text to the left, numbers to the right. */
export function formatTable(headings: string[], rows: (string | number)[][]): string {
  const cells = [headings, ...rows].map((row) =>
    row.map((cell) => (typeof cell === "number" ? formatNumber(cell) : cell)),
  );
  const widths = headings.map((_, column) =>
    cells.reduce((width, row) => Math.max(width, row[column].length), 0),
  );
  const align = (cell: string, column: number): string =>
    typeof rows[0]?.[column] === "number"
      ? cell.padStart(widths[column])
      : cell.padEnd(widths[column]);
  return cells.map((row) => row.map(align).join("  ").trimEnd()).join("\n");
}
