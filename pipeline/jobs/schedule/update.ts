// Fills the schedule, replaces a day's puzzle, and refreshes the answers. See docs/reference/daily.md.
import { indexAnswers } from "../../bee/answers.ts";
import { buildCycle } from "../../daily/daily.ts";
import { gradePuzzles } from "../../daily/grades.ts";
import { loadMarks } from "../../masking/marks.ts";
import type { Reporter } from "../../reporter.ts";
import { countLetters } from "../../rules/alphabet.ts";
import { isUsable } from "../../rules/bee.ts";
import type { Settings } from "../../settings/settings.ts";
import type { TracedWordList } from "../../words/load.ts";
import { splitWords } from "../../words/word-list.ts";
import { searchBoard, type TopRequest } from "../top.ts";
import { editSchedule } from "./file.ts";
import { type Changes, type PlannedEdits, planEdits, type Supply } from "./plan.ts";
import { reviewSchedule, type ScheduledDay } from "./review.ts";

interface ScheduleRequest extends Changes {
  /** These limit the choice of puzzles. */
  filters: TopRequest;
}

export async function updateSchedule(
  list: TracedWordList,
  request: ScheduleRequest,
  settings: Settings,
  reporter: Reporter,
): Promise<{ days: ScheduledDay[]; plan: PlannedEdits }> {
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
  { fill, replace, refresh, filters }: ScheduleRequest,
  settings: Settings,
  reporter: Reporter,
): Promise<Supply> {
  const { options } = list;
  const marks = await loadMarks(list, settings, reporter);
  const listed = splitWords(list.text);
  const words = listed.filter((word) => isUsable(word, options.rules));
  const answersOf = indexAnswers(words, marks, options);
  const isChoosing = fill !== undefined || replace !== undefined;
  if ((isChoosing || refresh) && !words.some((word) => marks.common?.has(word))) {
    reporter.warn(
      `${list.name} has no common words, so every word, however rare, is needed for a rank. ` +
        'In the settings, name a list of common words as "common". If that file gives word ' +
        'frequencies, also set "mostFrequent" to how many words are common. ' +
        "See docs/guides/daily-site.md.",
    );
  }
  if (!isChoosing) return { list, answersOf, candidates: [], letterCounts: new Map(), cycle: [] };

  const search = { ...filters, limit: Infinity };
  const { lines, view } = await searchBoard(list, search, settings, reporter);
  const matches = new Set(lines.map(({ letters, center }) => letters + center));
  const standard = gradePuzzles(words, marks, options);
  const graded = view.all ? gradePuzzles(words, marks, { ...options, exclude: "" }) : standard;
  const candidates = graded.filter(({ letters, center }) => matches.has(letters + center));
  return {
    list,
    answersOf,
    candidates,
    letterCounts: countLetters(listed),
    cycle: buildCycle(standard),
  };
}
