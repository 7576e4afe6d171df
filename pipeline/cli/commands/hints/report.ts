// What `wordpeak hints` prints.
import { sum } from "../../../bee/hints/counts.ts";
import {
  describeLeft,
  describeNotes,
  describeRank,
  describeTotal,
  percentileOf,
} from "../../../bee/hints/notes.ts";
import { tablesOfCounts } from "../../../bee/hints/tables.ts";
import type { Coached } from "../../../jobs/hints.ts";
import { BEE } from "../../../rules/bee.ts";
import { capitals } from "../../../rules/letters.ts";
import { progressOf } from "../../../rules/ranks.ts";
import { counted } from "../../../rules/wording.ts";
import { formatTable, printAnswer, terminal } from "../../output.ts";

export interface ReportOptions {
  answers?: boolean;
  json?: boolean;
}

const MOST_NAMED = 20;

export function report(coached: Coached, alphabet: string, options: ReportOptions): void {
  const { advice } = coached;
  for (const note of describeNotes(coached.found, advice, MOST_NAMED)) terminal.notice(note);
  if (advice.warning) terminal.warn(advice.warning);
  const answer = {
    found: { words: advice.found.words, points: advice.found.points },
    total: advice.total,
    percentile: advice.exact.points ? percentileOf(advice.total) : null,
    ...progressOf(advice.found.points, advice.total, BEE),
    left: { words: advice.left.words, points: advice.left.points },
    likely: advice.likely,
  };
  printAnswer(answer, options, () => describe(coached, alphabet, options));
}

function describe({ advice }: Coached, alphabet: string, { answers }: ReportOptions): string {
  const upper = (text: string): string => capitals(text, alphabet);
  const { left, likely } = advice;
  const { lengths, totals, rows, lines } = tablesOfCounts(left);
  const table = rows.map(({ letter, counts }) => [upper(letter), ...counts, sum(counts)]);
  const words = answers
    ? `Likely: ${likely.join(" ")}`
    : "Add --answers to see the words that are likely to be left.";
  const perfect = left.pangrams > 0 && left.perfect !== null ? ` (${left.perfect} perfect)` : "";
  const counts = [
    counted(left.words, "word"),
    counted(left.points, "point"),
    counted(left.pangrams, "pangram"),
  ];
  return [
    `${describeRank(advice)}\n${describeTotal(advice)}`,
    [`Left: ${counts.join(", ")}${perfect}.`, ...describeLeft(advice, alphabet)].join("\n"),
    rows.length > 0 &&
      formatTable(["", ...lengths.map(String), "All"], [...table, ["All", ...totals, sum(totals)]]),
    lines
      .map((line) => line.map(({ start, count }) => `${upper(start)}-${count}`).join(" "))
      .join("\n"),
    likely.length > 0 && words,
  ]
    .filter(Boolean)
    .join("\n\n");
}
