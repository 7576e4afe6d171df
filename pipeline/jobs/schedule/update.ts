// Fills the schedule, replaces a day's puzzle, and refreshes the answers. See docs/reference/daily.md.
import { indexAnswers } from "../../bee/answers.ts";
import { dealCycle } from "../../daily/daily.ts";
import { gradePuzzles } from "../../daily/grades.ts";
import { loadMarks } from "../../masking/marks.ts";
import type { Reporter } from "../../reporter.ts";
import { isUsable } from "../../rules/bee.ts";
import type { Settings } from "../../settings/settings.ts";
import type { TracedWordList } from "../../words/load.ts";
import { splitWords } from "../../words/word-list.ts";
import { searchBoard, type TopRequest } from "../top.ts";
import { editSchedule } from "./file.ts";
import { type Changes, type Plan, planEdits, type Supply } from "./plan.ts";
import { reviewSchedule, type ScheduledDay } from "./review.ts";

export interface ScheduleRequest extends Changes {
  /** Narrow the choice of puzzles. */
  filters: TopRequest;
}

export async function updateSchedule(
  list: TracedWordList,
  request: ScheduleRequest,
  settings: Settings,
  reporter: Reporter,
): Promise<{ days: ScheduledDay[]; plan: Plan }> {
  // The slow work comes first, so that the file is locked only for a moment.
  const supply = await findSupply(list, request, settings, reporter);
  const { schedule, edits: plan } = await editSchedule(list, settings, (before) =>
    planEdits(before, request, supply),
  );
  for (const notice of plan.notices) reporter.notice(notice);
  for (const warning of plan.warnings) reporter.warn(warning);
  return { days: reviewSchedule(schedule, supply.answersOf, list, reporter), plan };
}

async function findSupply(
  list: TracedWordList,
  { fill, replace, filters }: ScheduleRequest,
  settings: Settings,
  reporter: Reporter,
): Promise<Supply> {
  const { options } = list;
  const marks = await loadMarks(list, settings, reporter);
  const words = splitWords(list.text).filter((word) => isUsable(word, options.rules));
  const answersOf = indexAnswers(words, marks, options);
  if (!fill && replace === undefined) return { list, answersOf, candidates: [], cycle: [] };

  const search = { ...filters, limit: Infinity };
  const { lines, view } = await searchBoard(list, search, settings, reporter);
  const matches = new Set(lines.map(({ letters, center }) => letters + center));
  const standard = gradePuzzles(words, marks, options);
  const graded = view.all ? gradePuzzles(words, marks, { ...options, exclude: "" }) : standard;
  const candidates = graded.filter(({ letters, center }) => matches.has(letters + center));
  return { list, answersOf, candidates, cycle: dealCycle(standard) };
}
