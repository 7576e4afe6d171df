import { type Command, InvalidArgumentError } from "commander";
import type { Filling } from "../../jobs/schedule.ts";
import type { TopRequest } from "../../jobs/top.ts";
import { tally } from "../../rules/bee.ts";
import { formatDay, localDay, parseDay } from "../../rules/days.ts";
import { capitals } from "../../rules/letters.ts";
import { counted } from "../../rules/wording.ts";
import { type ListOptions, openList, withListOptions } from "../list-options.ts";
import { wholeNumber } from "../options.ts";
import { formatTable, printAnswer, terminal } from "../output.ts";
import { filterOptions } from "./top.ts";

interface Options extends ListOptions, TopRequest, Partial<Filling> {
  allowS?: boolean;
  refresh?: boolean;
  json?: boolean;
}

/** A hundred years. */
const MAX_DAYS = 36_525;

export function addSchedule(program: Command): void {
  const command = program
    .command("schedule")
    .description("fill the schedule of daily puzzles, or with no options show the days ahead")
    .option("--from <date>", "the first day (default: after the last row, or today)", date)
    .option("--days <n>", "how many days to cover (default: 30)", wholeNumber(1, MAX_DAYS))
    .option(
      "--every <n>",
      "how many days each puzzle stands (default: 1)",
      wholeNumber(1, MAX_DAYS),
    )
    .option("--seed <n>", "which puzzles to pick (default: 1)", wholeNumber(0))
    .option("--refresh", "rewrite the answers of the days that have not begun anywhere")
    .option("--all, --allow-s", "include pools with S, or whichever letters are excluded")
    .option("--json", "print JSON");
  const filtering = filterOptions();
  for (const option of filtering) command.addOption(option);

  withListOptions(command).action(async (options: Options) => {
    const { updateSchedule } = await import("../../jobs/schedule.ts");
    const { endOf } = await import("../../bee/schedule/daily.ts");
    const { from, days = 30, every = 1, seed = 1, refresh, ...filters } = options;
    const asking = [
      "from",
      "days",
      "every",
      "seed",
      "allowS",
      ...filtering.map((one) => one.attributeName()),
    ];
    const fill = asking.some((name) => name in options) ? { from, days, every, seed } : undefined;
    const { list, settings } = await openList(options);
    const request = { fill, refresh, filters: { ...filters, all: options.allowS } };
    const { days: all, added, refreshed } = await updateSchedule(list, request, settings, terminal);

    const end = endOf(all.map(({ day }) => day));
    const isShown = (day: number, at: number): boolean =>
      fill ? added.includes(day) : (all[at + 1]?.day ?? end) > localDay();
    const shown = all
      .filter(({ day }, at) => isShown(day, at))
      .map(({ day, letters, center, words }) => {
        const pangrams = words.filter(({ pangram }) => pangram).map(({ word }) => word);
        return { date: formatDay(day), letters, center, ...tally(words), pangrams };
      });
    const upper = (text: string): string => capitals(text, list.options.alphabet);
    const rows = shown.map((day) => [
      day.date,
      upper(day.letters),
      upper(day.center),
      day.score,
      day.wordCount,
      day.pangrams.join(" "),
    ]);
    printAnswer({ added: added.length, refreshed, days: shown }, options, () =>
      rows.length > 0
        ? formatTable(["date", "letters", "center", "score", "words", "pangrams"], rows)
        : `No day ${fill ? "was added" : 'is ahead. Add some with "schedule --days 30"'}.`,
    );
    if (refresh) terminal.notice(`Rewrote the answers of ${counted(refreshed, "day")}.`);
    if (all.length > 0)
      terminal.notice(
        `${settings.schedule} has ${counted(all.length, "puzzle")}, and runs to ${formatDay(end - 1)}.`,
      );
  });
}

function date(text: string): number {
  const day = parseDay(text);
  if (day === null) throw new InvalidArgumentError("Give a date such as 2027-01-17.");
  return day;
}
