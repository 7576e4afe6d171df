// Answers go to standard output; progress and notices go to standard error.
import { createRequire } from "node:module";
import type { Progress, Reporter } from "../reporter.ts";
import { formatNumber } from "../rules/wording.ts";

export const terminal: Reporter = {
  notice: (message) => console.error(message),
  warn: (message) => console.error(`Warning: ${message}`),
  progress: startProgressBar,
};

export function printAnswer<T>(
  answer: T,
  { json }: { json?: boolean },
  asText: (answer: T) => string,
): void {
  console.log(json ? JSON.stringify(answer, null, 2) : asText(answer));
}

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

function startProgressBar(label: string, total: number): Progress {
  // Loaded here, as the quick commands show no bar.
  const { SingleBar }: typeof import("cli-progress") = createRequire(import.meta.url)(
    "cli-progress",
  );
  const bar = new SingleBar({
    format: `${label} [{bar}] {percentage}% {detail}`,
    barsize: 24,
    noTTYOutput: true,
    notTTYSchedule: 10_000,
    linewrap: true,
  });
  const tally = (done: number): string => `${formatNumber(done)} of ${formatNumber(total)}`;
  bar.start(total, 0, { detail: "" });
  return {
    update: (done, detail = tally(done)) => bar.update(done, { detail }),
    stop: () => bar.stop(),
  };
}
