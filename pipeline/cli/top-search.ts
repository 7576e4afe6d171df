// What `top` prints when it is asked for more than the top of the board. With answers that can be
// gigabytes, so it is written a line at a time.
import { once } from "node:events";
import { type MarkedAnswer, spelled } from "../bee/answers.ts";
import { asCsv, BYTE_ORDER_MARK, CSV_HEADINGS, cellsOf } from "../bee/search/csv.ts";
import { foundPuzzle } from "../bee/search/query.ts";
import { COLUMN_NAMES } from "../bee/search/view.ts";
import { checkStandardInput } from "../files/text-file.ts";
import { searchBoard, type TopRequest, type TopResult } from "../jobs/top.ts";
import { capitals } from "../rules/letters.ts";
import { counted, formatNumber } from "../rules/wording.ts";
import type { WordList } from "../words/word-list.ts";
import { type ListFlags, openList } from "./list-options.ts";
import { formatTable, terminal } from "./output.ts";

export interface TopFlags extends ListFlags, TopRequest {
  allowS?: boolean;
  json?: boolean;
  csv?: boolean;
}

const MARKS = ["pangram", "common", "masked", "rude"] as const;

export async function printSearch(options: TopFlags): Promise<void> {
  checkStandardInput([options.words, options.add, options.remove, options.skip].flat());
  const { list, settings } = await openList(options);
  const found = await searchBoard(list, { ...options, all: options.allowS }, settings, terminal);
  const summary = summarize(found, options, list.name);
  let pieces = textOf(found, list, summary);
  if (options.json) pieces = jsonOf(found);
  if (options.csv) pieces = csvOf(found, list);
  for (const piece of pieces) if (!process.stdout.write(piece)) await once(process.stdout, "drain");
  if (options.csv) terminal.notice(summary);
}

function describeMatches({ matches, total, view }: TopResult): string {
  const kind = view.pools ? "pool" : "puzzle";
  if (total === 0)
    return `This board is empty: no pool has a ${view.common ? "common " : ""}pangram`;
  if (matches === 0) return `No ${kind} matches. Try fewer letters or filters`;
  const share = matches === total ? "" : `${formatNumber(matches)} of `;
  return `${share}${counted(total, kind)}${view.common ? ", on common words" : ""}`;
}

function summarize(found: TopResult, { sample, seed = 1 }: TopFlags, name: string): string {
  const { lines, page, pageCount } = found;
  return [
    `${name}: ${describeMatches(found)}.`,
    sample !== undefined && `Picked ${formatNumber(sample)} with seed ${seed}.`,
    pageCount > 1 &&
      `This is page ${formatNumber(page)} of ${formatNumber(pageCount)}, with ` +
        `${counted(lines.length, "line")}; --limit all gives them all.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function* csvOf({ lines, view, answersOf }: TopResult, { name }: WordList): Generator<string> {
  // A byte-order mark confuses some programs in a pipe, and Excel needs one only beyond ASCII.
  if (lines.some(({ letters }) => /[^\0-~]/.test(letters + name))) yield BYTE_ORDER_MARK;
  const more = answersOf ? ["answers", ...MARKS.map((mark) => `${mark}_answers`)] : [];
  yield asCsv([[...CSV_HEADINGS, ...more]]);
  for (const line of lines) {
    const answers = answersOf?.(line);
    const groups = answers
      ? [answers, ...MARKS.map((mark) => answers.filter((one) => one[mark]))]
      : [];
    yield asCsv([
      [
        ...cellsOf(line, name, view.common),
        ...groups.map((group) => group.map(({ word }) => word).join(" ")),
      ],
    ]);
  }
}

function* jsonOf({ lines, view, answersOf, ...counts }: TopResult): Generator<string> {
  // The text is cut off inside the empty array, and the puzzles follow one at a time.
  yield JSON.stringify({ ...counts, puzzles: [] }, null, 2).replace(/\]\n}$/, "");
  for (const [at, line] of lines.entries()) {
    const puzzle = JSON.stringify(
      { ...foundPuzzle(line), answers: answersOf?.(line).map(({ bonus, ...answer }) => answer) },
      null,
      2,
    );
    yield `${at > 0 ? "," : ""}\n${puzzle.replace(/^/gm, "    ")}`;
  }
  yield "\n  ]\n}\n";
}

function* textOf(
  { lines, answersOf }: TopResult,
  { options, common }: WordList,
  summary: string,
): Generator<string> {
  const rows = lines.map((line) => {
    const cells = {
      ...line,
      letters: capitals(line.letters, options.alphabet),
      center: capitals(line.center, options.alphabet),
      bingo: line.bingo ? "Yes" : "No",
      spread: `${line.spread.toFixed(1)}×`,
    };
    return COLUMN_NAMES.map((column) => cells[column]);
  });
  const [header, ...printed] = formatTable([...COLUMN_NAMES], rows).split("\n");
  const groups: [string, (answer: MarkedAnswer) => boolean][] = [
    ["pangram", (answer) => answer.pangram],
    ["common", (answer) => answer.common],
    [common ? "other" : "words", (answer) => !answer.common],
    ["masked", (answer) => answer.masked],
    ["rude", (answer) => answer.rude],
  ];
  if (lines.length > 0) yield `${header}\n`;
  for (const [at, line] of lines.entries()) {
    const answers = answersOf?.(line);
    const named =
      answers && groups.flatMap(([label, keep]) => wrap(label, answers.filter(keep).map(spelled)));
    yield `${named ? ["", printed[at], ...named].join("\n") : printed[at]}\n`;
  }
  yield `${lines.length > 0 ? "\n" : ""}${summary}\n`;
}

/** The words after their label, in lines that fit a terminal. */
function wrap(label: string, words: string[]): string[] {
  const lines = words.join(" ").match(/\S.{0,63}(?= |$)|\S+/g) ?? [];
  return lines.map((line, index) => `       ${(index === 0 ? label : "").padEnd(9)}${line}`);
}
