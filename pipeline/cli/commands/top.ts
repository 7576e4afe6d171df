import { type Command, Option } from "commander";
import { COLUMN_NAMES, ORDERS } from "../../bee/search/view.ts";
import { findTop, type PlainTop } from "../../bee/top.ts";
import { capitals } from "../../rules/letters.ts";
import { placesOf } from "../../rules/places.ts";
import { counted } from "../../rules/wording.ts";
import type { WordList } from "../../words/word-list.ts";
import { openList, withListOptions } from "../list-options.ts";
import { collect, wholeNumber } from "../options.ts";
import { formatTable, printAnswer } from "../output.ts";
import type { TopFlags } from "../top-search.ts";

const whole = wholeNumber(0);

/** The options that choose among the puzzles, which `schedule` takes too. */
export function filterOptions(): Option[] {
  const limits = ["score", "words", "pangrams"].flatMap((figure) => {
    const unit = figure === "score" ? "points" : figure;
    return [
      new Option(`--min-${figure} <n>`, `at least this many ${unit}`).argParser(whole),
      new Option(`--max-${figure} <n>`, `at most this many ${unit}`).argParser(whole),
    ];
  });
  const filters = [
    new Option("--letters <letters>", "all these letters"),
    new Option("--without <letters>", "none of these letters"),
    new Option("--apart <letters>", "not all of these letters together"),
    new Option("--center <letter>", "this center"),
    new Option("--word <word>", "this word among their answers"),
    ...limits,
    new Option("--perfect", "a perfect pangram"),
    new Option("--bingo", "a word that starts with each letter"),
    new Option("--genius", "a pangram that alone reaches Genius"),
    new Option(
      "--preset <name>",
      "highest, lowest, most-pangrams, center-matters-most, one-word-genius, times-sized",
    ),
    new Option("--common", "a common pangram, and scored on common words alone"),
    new Option("--skip <file>", "none of this file's pools").argParser(collect),
  ];
  return filters.map((option) => option.helpGroup("Keep the puzzles with:"));
}

/** Like a filter, each of these makes `top` a search, which prints more columns. */
function searchOptions(): Option[] {
  const groups = {
    "Board options:": [
      new Option("--pools", "one line per pool: its best puzzle that matches"),
      new Option("--sort <column>", COLUMN_NAMES.join(", ")),
      new Option("--order <order>", ORDERS.join(", ")),
      new Option("--page <n>", "this page, of 25 lines or of --limit").argParser(wholeNumber(1)),
    ],
    "For editors:": [
      new Option("--sample <n>", "pick n matches at random, from different pools").argParser(whole),
      new Option("--seed <n>", "which sample to pick (default: 1)").argParser(whole),
      new Option("--answers", "show the words, marked common, pangram, masked or rude"),
      new Option("--csv", "print CSV").conflicts("json"),
    ],
  };
  return Object.entries(groups).flatMap(([heading, options]) =>
    options.map((option) => option.helpGroup(heading)),
  );
}

export function addTop(program: Command): void {
  const command = program
    .command("top")
    .description("show or search the Spelling Bee leaderboard")
    .option("--limit <n>", "how many puzzles to show, or all (default: 10)", (text) =>
      text === "all" ? Infinity : whole(text),
    )
    .option("--all, --allow-s", "include pools with S, or whichever letters are excluded")
    .option("--json", "print JSON");
  const searching = [...filterOptions(), ...searchOptions()];
  for (const option of searching) command.addOption(option);

  withListOptions(command).action(async (options: TopFlags) => {
    if (searching.some((option) => option.attributeName() in options)) {
      return (await import("../top-search.ts")).printSearch(options);
    }
    const { list } = await openList(options);
    const top = findTop(list.text, list.options, { limit: options.limit, all: options.allowS });
    printAnswer(top, options, () => describeTop(top, list));
  });
}

function describeTop({ puzzles, total }: PlainTop, { name, options }: WordList): string {
  if (total === 0) return `${name} has no standard puzzle, as no pool has a pangram.`;
  const places = placesOf(puzzles.map(({ score }) => score));
  const rows = puzzles.map(({ letters, center, score, wordCount, pangramCount }, index) => [
    places[index],
    capitals(letters, options.alphabet),
    capitals(center, options.alphabet),
    score,
    wordCount,
    pangramCount,
  ]);
  const table = formatTable(["place", "letters", "center", "score", "words", "pangrams"], rows);
  return `${table}\n\n${counted(total, "puzzle")} in all, on ${name}.`;
}
