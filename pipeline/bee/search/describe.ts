// The leaderboard's lines and counts in words, for the site and the command line alike.
import { capitals } from "../../rules/letters.ts";
import { counted, formatNumber } from "../../rules/wording.ts";
import type { Line } from "./boards.ts";
import type { Page } from "./pages.ts";
import type { Sort, View } from "./view.ts";

export function cellText(line: Line, column: Sort, alphabet: string): string {
  if (column === "letters" || column === "center") return capitals(line[column], alphabet);
  if (column === "bingo") return line.bingo ? "Yes" : "No";
  if (column === "spread") return `${line.spread.toFixed(1)}×`;
  return formatNumber(line[column]);
}

export function describeMatches({ matches, total }: Page<Line>, { pools, common }: View): string {
  const kind = pools ? "pool" : "puzzle";
  if (total === 0) return `This board is empty: no pool has a ${common ? "common " : ""}pangram.`;
  if (matches === 0) return `No ${kind} matches. Try fewer letters or filters.`;
  const share = matches === total ? "" : `${formatNumber(matches)} of `;
  return `${share}${counted(total, kind)}${common ? ", on common words" : ""}`;
}
