// What `wordpeak hints` prints.
import type { Advice } from "../../../bee/hints/advice.ts";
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
  withheld?: boolean;
  json?: boolean;
}

const MOST_NAMED = 20;
const NO_RANK = { rank: null, next: null };

export function report(coached: Coached, alphabet: string, options: ReportOptions): void {
  const { advice } = coached;
  for (const note of describeNotes(coached.found, advice, MOST_NAMED)) terminal.notice(note);
  if (advice.warning) terminal.warn(advice.warning);
  const answer = {
    found: { words: advice.found.words, points: advice.found.points },
    total: advice.total,
    percentile: advice.exact.points ? percentileOf(advice.total) : null,
    ...(advice.hasRank ? progressOf(advice.found.points, advice.total, BEE) : NO_RANK),
    left: { words: advice.left.words, points: advice.left.points },
    likely: without(advice.likely, advice.withheld),
    longShots: without(advice.longShots, advice.withheld),
    withheld: advice.withheld,
  };
  printAnswer(answer, options, () => describe(coached, alphabet, options));
}

function without(words: string[], others: string[]): string[] {
  return words.filter((word) => !others.includes(word));
}

function describeWords({ likely, longShots, withheld }: Advice, options: ReportOptions): string {
  const offered = without(likely, withheld);
  const lists: [label: string, words: string[], option: keyof ReportOptions][] = [
    ["Likely", without(offered, longShots), "answers"],
    ["Long shots", without(longShots, withheld), "answers"],
    ["Withheld", withheld, "withheld"],
  ];
  return lists
    .filter(([, words]) => words.length > 0)
    .map(([label, words, option]) => {
      const hidden = `${counted(words.length, "word")}, which --${option} shows.`;
      return `${label}: ${options[option] ? words.join(" ") : hidden}`;
    })
    .join("\n");
}

function describe({ advice }: Coached, alphabet: string, options: ReportOptions): string {
  const upper = (text: string): string => capitals(text, alphabet);
  const { left } = advice;
  const { lengths, totals, rows, lines } = tablesOfCounts(left);
  const table = rows.map(({ letter, counts }) => [upper(letter), ...counts, sum(counts)]);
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
    describeWords(advice, options),
  ]
    .filter(Boolean)
    .join("\n\n");
}
