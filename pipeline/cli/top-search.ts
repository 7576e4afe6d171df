// What `top` prints when it is asked for more than the top of the board.

import { BYTE_ORDER_MARK, linesAsCsv } from "../bee/search/csv.ts";
import { cellText, describeMatches } from "../bee/search/describe.ts";
import { foundPuzzle } from "../bee/search/query.ts";
import { SORTS } from "../bee/search/view.ts";
import { searchBoard, type TopRequest, type TopResult } from "../jobs/top.ts";
import type { MarkedAnswer } from "../rules/bee.ts";
import { counted, formatNumber } from "../rules/wording.ts";
import { checkStandardInput } from "../words/text-file.ts";
import type { WordList } from "../words/word-list.ts";
import { type ListOptions, openList } from "./list-options.ts";
import { formatTable, printAnswer, terminal } from "./output.ts";

export interface TopFlags extends ListOptions, TopRequest {
  allowS?: boolean;
  json?: boolean;
  csv?: boolean;
}

const MARKS = ["pangram", "common", "masked"] as const;

export async function printSearch(options: TopFlags): Promise<void> {
  const inputs = [options.words, options.add, options.remove, options.skip].flat();
  checkStandardInput(inputs);
  const { list, settings } = await openList(options);
  const found = await searchBoard(list, { ...options, all: options.allowS }, settings, terminal);
  const summary = summarize(found, options, list.name);
  if (options.csv) {
    process.stdout.write(asCsv(found, list.name, options.answers));
    terminal.notice(summary);
    return;
  }
  const { lines, view, ...counts } = found;
  const puzzles = lines.map((line) => ({ ...foundPuzzle(line), answers: line.answers }));
  printAnswer({ ...counts, puzzles }, options, () =>
    lines.length === 0 ? summary : `${asText(found, list)}\n\n${summary}`,
  );
}

function summarize(found: TopResult, { sample, seed = 1 }: TopFlags, name: string): string {
  const { lines, page, pageCount, view } = found;
  return [
    `${name}: ${describeMatches(found, view).replace(/\.$/, "")}.`,
    sample !== undefined && `Picked ${formatNumber(sample)} with seed ${seed}.`,
    pageCount > 1 &&
      `This is page ${formatNumber(page)} of ${formatNumber(pageCount)}, with ` +
        `${counted(lines.length, "line")}; --limit all gives them all.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function wordsOf(answers: MarkedAnswer[] = [], keep: (answer: MarkedAnswer) => boolean): string[] {
  return answers.filter(keep).map(({ word }) => word);
}

function asCsv({ lines, view }: TopResult, name: string, withAnswers = false): string {
  const column = (keep: (answer: MarkedAnswer) => boolean): string[] =>
    lines.map(({ answers }) => wordsOf(answers, keep).join(" "));
  const answers = withAnswers
    ? [
        ["answers", column(() => true)],
        ...MARKS.map((mark) => [`${mark}_answers`, column((answer) => answer[mark])]),
      ]
    : [];
  const csv = linesAsCsv(lines, name, view.common, Object.fromEntries(answers));
  // The mark trips up some programs in a pipe, and Excel needs it only beyond ASCII.
  return /[^\0-~]/.test(csv) ? BYTE_ORDER_MARK + csv : csv;
}

function asText({ lines }: TopResult, { options, common }: WordList): string {
  const rows = lines.map((line) =>
    SORTS.map((column) =>
      ["letters", "center", "bingo", "spread"].includes(column)
        ? cellText(line, column, options.alphabet)
        : line[column],
    ),
  );
  const [header, ...printed] = formatTable([...SORTS], rows).split("\n");
  const groups: [string, (answer: MarkedAnswer) => boolean][] = [
    ["pangram", (answer) => answer.pangram],
    ["common", (answer) => answer.common],
    [common ? "other" : "words", (answer) => !answer.common],
    ["masked", (answer) => answer.masked],
  ];
  const blocks = lines.map(({ answers }, index) => {
    if (!answers) return printed[index];
    const named = groups.flatMap(([label, keep]) => wrap(label, wordsOf(answers, keep)));
    return ["", printed[index], ...named].join("\n");
  });
  return [header, ...blocks].join("\n");
}

/** The words after their label, in lines that fit a terminal. */
function wrap(label: string, words: string[]): string[] {
  const lines = words.join(" ").match(/\S.{0,63}(?= |$)|\S+/g) ?? [];
  return lines.map((line, index) => `       ${(index === 0 ? label : "").padEnd(9)}${line}`);
}
