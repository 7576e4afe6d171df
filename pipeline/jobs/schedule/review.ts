// Works out what each row of the schedule means for readers, and tells the editor what she may not
// expect: answers that do not count, days with no pangram, and puzzles that stand very long.
import { countedAnswers, type MarkedAnswer } from "../../bee/answers.ts";
import type { Schedule } from "../../daily/rows.ts";
import { findLongSpans, type Span, spansOf } from "../../daily/spans.ts";
import { type Fault, type ScheduleRow, whyNotCounted } from "../../daily/vetting.ts";
import type { Reporter } from "../../reporter.ts";
import { formatDay } from "../../rules/days.ts";
import { spell } from "../../rules/letters.ts";
import { excerpt, quoted } from "../../rules/wording.ts";
import { wordsNamed } from "../../words/changes.ts";
import type { TracedWordList } from "../../words/load.ts";

export interface ScheduledDay extends ScheduleRow, Span {
  /** The words that count toward its ranks. */
  ranked: MarkedAnswer[];
}

export type AnswersOf = (letters: string, center: string) => MarkedAnswer[];

const CORRECT_THEM = "Correct them, or delete them.";

/** Each completes the sentence "These answers do not count, because...". */
const FAULTS: Record<Fault | "removed", string> = {
  "not only letters": `they hold a sign that is not a letter. ${CORRECT_THEM}`,
  "other letters": `they use a letter that the day's puzzle lacks. ${CORRECT_THEM}`,
  "used up": `they use a letter more often than the day's puzzle has it. ${CORRECT_THEM}`,
  "too short": `they are too short. ${CORRECT_THEM}`,
  "no center letter": `they lack the day's center. ${CORRECT_THEM}`,
  "not in the list": "they are not in the word list. To make one count, put it in the add file.",
  removed: "the remove file names them. To make one count, take it out of that file.",
  offensive: 'they are rude or masked. To make one count, write "!word" in the mask file.',
  bonus: 'the add file makes them a bonus. To make one count, delete its "~" there.',
};

export function reviewSchedule(
  { name, rows, notes }: Schedule,
  answersOf: AnswersOf,
  list: TracedWordList,
  reporter: Reporter,
): ScheduledDay[] {
  const dates = rows.map(({ day }) => day);
  const spans = spansOf(dates);
  const days = rows.map((row, at) => {
    const answers = answersOf(row.letters, row.center);
    return { ...row, ...spans[at], answers, ranked: countedAnswers(answers, row.vetted) };
  });
  const warn = (message: string, lines: string[]): void => {
    if (lines.length > 0) reporter.warn([`In ${name}, ${message}`, ...lines].join("\n  "));
  };

  for (const [fault, lines] of listFaults(days, list)) {
    warn(`these answers do not count, because ${FAULTS[fault]}`, lines);
  }
  warn(
    "the answers of these days do not belong to their letters, so each day counts the list's " +
      'words. To write those down, empty the cell and run "wordpeak schedule --refresh".',
    days.filter(({ entries, vetted }) => entries.length > 0 && !vetted).map((row) => about(row)),
  );
  warn(
    "these cells have no heading, so they are read as notes. If one holds answers, move them to " +
      "the day's cell of answers.",
    notes.map(({ row, text }) => about(row, quoted(text))),
  );
  warn(
    "these days have no pangram that counts. Add one to the day's answers, or pick another " +
      'puzzle with "wordpeak schedule --replace DATE".',
    days.filter(({ ranked }) => !ranked.some(({ pangram }) => pangram)).map((row) => about(row)),
  );
  warn(
    "these puzzles stand much longer than the others. If that is not meant, add rows after them, " +
      'as with "wordpeak schedule --from DATE --days N".',
    findLongSpans(dates).map(
      ({ day, until }) =>
        `${formatDay(day)} stands for ${until - day} days, through ${formatDay(until - 1)}`,
    ),
  );
  return days;
}

/** For each fault, a line for each day that has it. */
function listFaults(
  days: (ScheduleRow & { answers: MarkedAnswer[] })[],
  { options, changes }: TracedWordList,
): Map<keyof typeof FAULTS, string[]> {
  const removed = wordsNamed(changes, "remove");
  const lines = new Map<keyof typeof FAULTS, string[]>();
  for (const row of days) {
    const faults = row.entries.map((entry) => {
      const word = spell(entry, options);
      const fault = whyNotCounted(word, row, row.answers, options);
      return fault === "not in the list" && removed.has(word) ? "removed" : fault;
    });
    for (const fault of new Set(faults)) {
      if (fault === null) continue;
      const named = row.entries.filter((_, at) => faults[at] === fault).map((one) => excerpt(one));
      lines.set(fault, [...(lines.get(fault) ?? []), about(row, named.join(", "))]);
    }
  }
  return lines;
}

function about({ day, line }: ScheduleRow, detail?: string): string {
  return `${formatDay(day)} (line ${line})${detail ? `: ${detail}` : ""}`;
}
