import type { Command } from "commander";
import { describeCounts, sum } from "../../bee/hints/counts.ts";
import { describeLeft, describeNotes } from "../../bee/hints/notes.ts";
import { tablesOfCounts } from "../../bee/hints/tables.ts";
import type { Coached, HintsFiles } from "../../jobs/hints.ts";
import { InputError } from "../../rules/input-error.ts";
import { capitals } from "../../rules/letters.ts";
import { describeProgress, progressOf } from "../../rules/ranks.ts";
import { parsePuzzle } from "../../rules/typed-letters.ts";
import { STANDARD_INPUT } from "../../words/text-file.ts";
import { type ListOptions, openList, withListOptions } from "../list-options.ts";
import { formatTable, printAnswer, terminal } from "../output.ts";

interface Options extends ListOptions, HintsFiles {
  center?: string;
  answers?: boolean;
  json?: boolean;
}

export function addHints(program: Command): void {
  const command = program
    .command("hints")
    .description("say where you stand in a Spelling Bee puzzle, and what is left")
    .argument("<letters...>", "seven different letters, or a word made of seven")
    .option("-c, --center <letter>", "the letter that every word must use")
    .option("--found <file>", "the words that the Times accepted, or - for standard input")
    .option("--grid <file>", "the Times's hints page, whole or in part")
    .option("--refused <file>", "the words that the Times refused")
    .option("--answers", "also print the words that are likely to be left")
    .option("--json", "print JSON");
  withListOptions(command).action(async (typed: string[], options: Options) => {
    const { found, grid, refused, words, add = [], remove = [] } = options;
    const files = [found, grid, refused, words, ...add, ...remove];
    if (files.filter((file) => file === STANDARD_INPUT).length > 1) {
      throw new InputError('Standard input can be read only once. Give "-" to one option alone.');
    }
    const { list, settings } = await openList(options);
    const { coach } = await import("../../jobs/hints.ts");
    const asked = parsePuzzle(typed.join(" "), list.options, options.center);
    const coached = await coach(asked, options, list, settings);

    const { advice } = coached;
    for (const note of describeNotes(coached.found, advice, MOST_NAMED)) terminal.notice(note);
    if (advice.warning) terminal.warn(advice.warning);
    const answer = {
      found: { words: advice.found.words, points: advice.found.points },
      total: advice.total,
      ...progressOf(advice.found.points, advice.total),
      left: { words: advice.left.words, points: advice.left.points },
      likely: advice.likely,
    };
    printAnswer(answer, options, () => describe(coached, list.options.alphabet, options));
  });
}

const MOST_NAMED = 20;

function describe({ advice }: Coached, alphabet: string, { answers }: Options): string {
  const upper = (text: string): string => capitals(text, alphabet);
  const { left, likely } = advice;
  const { lengths, totals, rows, lines } = tablesOfCounts(left);
  const table = rows.map(({ letter, counts }) => [upper(letter), ...counts, sum(counts)]);
  const words = answers
    ? `Likely: ${likely.join(" ")}`
    : "Add --answers to see the words that are likely to be left.";
  return [
    `${describeProgress(advice.found.points, advice.total)}\n${advice.basis}`,
    [`Left: ${describeCounts(left)}.`, ...describeLeft(advice, alphabet)].join("\n"),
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
