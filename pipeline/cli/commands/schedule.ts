import { type Command, InvalidArgumentError } from "commander";
import type { FillRequest } from "../../daily/fill.ts";
import { LONGEST_SPAN, lastCovered, type Span } from "../../daily/spans.ts";
import type { TopRequest } from "../../jobs/top.ts";
import { tally } from "../../rules/bee.ts";
import { formatDay, localDay, parseDay } from "../../rules/days.ts";
import { capitals } from "../../rules/letters.ts";
import { counted } from "../../rules/wording.ts";
import { type ListFlags, openList, withListOptions } from "../list-options.ts";
import { wholeNumber } from "../options.ts";
import { formatTable, printAnswer, terminal } from "../output.ts";
import { filterOptions } from "./top.ts";

interface Options extends ListFlags, TopRequest, Partial<FillRequest> {
  seed?: number;
  replace?: number;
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
    .option("--from <date>", "the first day (default: the next that has no puzzle)", date)
    .option("--days <n>", "how many days to cover (default: 30)", wholeNumber(1, MAX_DAYS))
    .option(
      "--every <n>",
      "how many days each puzzle stands (default: as in the schedule so far, or 1)",
      wholeNumber(1, LONGEST_SPAN),
    )
    .option("--seed <n>", "which puzzles to pick (default: 1)", wholeNumber(0))
    .option("--replace <date>", "pick another puzzle for a day that has not begun anywhere", date)
    .option("--refresh", "bring the answers of days to come up to date with the list")
    .option("--all, --allow-s", "include pools with S, or whichever letters are excluded")
    .option("--json", "print JSON");
  const filtering = filterOptions();
  for (const option of filtering) command.addOption(option);
  const choosing = ["seed", "allowS", ...filtering.map((option) => option.attributeName())];

  withListOptions(command).action(async (options: Options) => {
    const { updateSchedule } = await import("../../jobs/schedule/update.ts");
    const { from, days = 30, every, seed = 1, replace, refresh, ...filters } = options;
    // An option that only steers the choice of puzzles asks for a fill, unless it serves --replace.
    const filling = ["from", "days", "every", ...(replace === undefined ? choosing : [])];
    const fill = filling.some((name) => name in options) ? { from, days, every } : undefined;
    const { list, settings } = await openList(options);
    const request = { fill, replace, refresh, seed, filters: { ...filters, all: options.allowS } };
    const { days: all, plan } = await updateSchedule(list, request, settings, terminal);

    const picked = new Set([...plan.added, ...plan.replaced.values()].map(({ day }) => day));
    const isPicking = fill !== undefined || replace !== undefined;
    const shown = all
      .filter(({ day, until }) => (isPicking ? picked.has(day) : until > localDay()))
      .map(({ day, letters, center, ranked }) => {
        const pangrams = ranked.filter(({ pangram }) => pangram).map(({ word }) => word);
        return { date: formatDay(day), letters, center, ...tally(ranked), pangrams };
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
    const counts = {
      added: plan.added.length,
      replaced: plan.replaced.size,
      refreshed: plan.answers.size,
    };
    printAnswer({ ...counts, days: shown }, options, () =>
      rows.length > 0
        ? formatTable(["date", "letters", "center", "score", "words", "pangrams"], rows)
        : `No day ${fill ? "was added" : 'is ahead. Add some with "schedule --days 30"'}.`,
    );
    if (refresh) terminal.notice(`Changed the answers of ${counted(counts.refreshed, "day")}.`);
    if (all.length > 0) terminal.notice(`${settings.schedule} ${describeExtent(all)}`);
  });
}

function describeExtent(spans: Span[]): string {
  const days = spans.map(({ day }) => day);
  const last = lastCovered(days, localDay());
  const next = days.find((day) => day > last);
  const later = next === undefined ? "" : ` After that, its next row is for ${formatDay(next)}.`;
  return `has ${counted(days.length, "puzzle")}, and runs to ${formatDay(last)}.${later}`;
}

function date(text: string): number {
  const day = parseDay(text);
  if (day === null) throw new InvalidArgumentError("Give a date such as 2027-01-17.");
  return day;
}
