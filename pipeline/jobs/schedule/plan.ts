// Turns what the editor asks for into edits of the schedule as it is now. It writes nothing.
import { countedAnswers } from "../../bee/answers.ts";
import { type ChosenPuzzle, choosePuzzles } from "../../daily/choose.ts";
import { puzzleOn } from "../../daily/daily.ts";
import { type FillRequest, planFill } from "../../daily/fill.ts";
import type { GradedPuzzle } from "../../daily/grades.ts";
import type { Schedule } from "../../daily/rows.ts";
import { spanOn, spansOf } from "../../daily/spans.ts";
import { refreshEntries, type ScheduleRow } from "../../daily/vetting.ts";
import type { LetterCounts } from "../../rules/alphabet.ts";
import type { Puzzle } from "../../rules/bee.ts";
import { formatDay, lastDayBegun, localDay } from "../../rules/days.ts";
import { InputError } from "../../rules/input-error.ts";
import { counted, excerpt } from "../../rules/wording.ts";
import { wordsNamed } from "../../words/changes.ts";
import type { TracedWordList } from "../../words/load.ts";
import type { Edits, NewRow } from "./file.ts";
import type { AnswersOf } from "./review.ts";

export interface Changes {
  fill?: FillRequest;
  /** A day whose puzzle the editor rejects. */
  replace?: number;
  refresh?: boolean;
  /** Decides which puzzles are chosen. */
  seed: number;
}

/** What the word list offers. */
export interface Supply {
  list: TracedWordList;
  answersOf: AnswersOf;
  /** The puzzles that may be chosen. */
  candidates: GradedPuzzle[];
  /** The centers are spread as these letters of the list are. */
  letterCounts: LetterCounts;
  /** The cycle of automatic puzzles. See daily.ts. */
  cycle: string[][];
}

/** Edits, with what to tell the editor once they are saved. */
export interface PlannedEdits extends Edits {
  notices: string[];
  warnings: string[];
}

export function planEdits(schedule: Schedule, changes: Changes, supply: Supply): PlannedEdits {
  const { rows } = schedule;
  const { fill, replace, refresh, seed } = changes;
  const clock = { today: localDay(), lastBegun: lastDayBegun() };
  const days = rows.map(({ day }) => day);
  const rejected = replace === undefined ? [] : [findReplaceable(schedule, replace)];
  const { lapsed, open } = fill ? planFill(days, fill, clock) : { lapsed: [], open: [] };

  const automatic = lapsed.flatMap(
    (day) => puzzleOn({ cycle: supply.cycle, scheduled: [] }, day) ?? [],
  );
  const banned = new Set([...schedule.rejected, ...rejected.map(({ letters }) => letters)]);
  const choices = choosePuzzles(
    supply.candidates.filter(({ letters }) => !banned.has(letters)),
    [...rows, ...automatic].sort((a, b) => a.day - b.day),
    supply.letterCounts,
    seed,
  );
  const chosen = [...rejected.map(({ day }) => day), ...open].map((day) => ({
    day,
    ...(choices.next().value ?? refuseForLackOfPuzzles(supply)),
  }));

  const withAnswers = (puzzle: Puzzle & { day: number }): NewRow => ({
    ...puzzle,
    answers: countedAnswers(supply.answersOf(puzzle.letters, puzzle.center)).map(
      ({ word }) => word,
    ),
  });
  const toRefresh = rows.filter((row) => row.day > clock.lastBegun && !rejected.includes(row));
  const { answers, notices } = refreshRows(refresh ? toRefresh : [], supply);
  return {
    answers,
    replaced: new Map(rejected.map(({ line }, at) => [line, withAnswers(chosen[at])])),
    added: [...automatic, ...chosen.slice(rejected.length)].map(withAnswers),
    notices: [...describeLapse(automatic.map(({ day }) => day)), ...notices],
    warnings: describeShortage(chosen),
  };
}

function findReplaceable({ name, rows }: Schedule, day: number): ScheduleRow {
  const span = spanOn(spansOf(rows.map((row) => row.day)), day);
  const first = span?.day ?? day;
  if (first <= lastDayBegun()) {
    throw new InputError(
      `The puzzle of ${formatDay(first)} has begun somewhere in the world, so readers may have ` +
        `played it. Only a later one can be replaced.`,
    );
  }
  const row = rows.find((one) => one.day === first);
  if (row) return row;
  throw new InputError(
    `${name} has no puzzle for ${formatDay(day)}. ` +
      `Pick one with "wordpeak schedule --from ${formatDay(day)} --days 1".`,
  );
}

function refreshRows(
  rows: ScheduleRow[],
  { list, answersOf }: Supply,
): Pick<PlannedEdits, "answers" | "notices"> {
  const named = wordsNamed(list.changes, "add");
  const answers: PlannedEdits["answers"] = new Map();
  const notices: string[] = [];
  for (const row of rows) {
    const listed = answersOf(row.letters, row.center);
    const { entries, ...changed } = refreshEntries(row, listed, named, list.options);
    const told = Object.entries(changed)
      .filter(([, words]) => words.length > 0)
      .map(([verb, words]) => `${verb} ${words.map((word) => excerpt(word)).join(", ")}`);
    if (told.length === 0) continue;
    answers.set(row.line, entries);
    notices.push(`${formatDay(row.day)}: ${told.join("; ")}.`);
  }
  return { answers, notices };
}

function describeLapse(days: number[]): string[] {
  if (days.length === 0) return [];
  return [
    `${counted(days.length, "day")} from ${formatDay(days[0])} on began with no row. ` +
      "Each now has a row for the automatic puzzle that readers got, so that it does not change.",
  ];
}

function describeShortage(chosen: (ChosenPuzzle & { day: number })[]): string[] {
  const warnings: string[] = [];
  const poorer = chosen.find(({ grade }) => grade > chosen[0].grade);
  if (poorer) {
    const date = formatDay(poorer.day);
    warnings.push(`The unused pools of a good size run out on ${date}, and others follow.`);
  }
  const repeats = chosen.filter(({ isRepeat }) => isRepeat);
  if (repeats.length > 0) {
    const date = formatDay(repeats[0].day);
    const count = counted(repeats.length, "day repeats", "days repeat");
    warnings.push(
      `The unused pools run out on ${date}, so ${count} one, the longest unused first.`,
    );
  }
  return warnings;
}

function refuseForLackOfPuzzles({ list }: Supply): never {
  throw new InputError(
    `No puzzle of ${list.name} is fit to schedule, apart from any that were rejected. ` +
      "Loosen the filters, or add pangrams.",
  );
}
