// Reads the schedule's cells as days and puzzles, and gives the line of a row that is not one.

import { inEnglish, LANGUAGES } from "../files/messages.ts";
import { accepts, isPangram, type Puzzle } from "../rules/bee.ts";
import { formatDay } from "../rules/days.ts";
import { attempt, InputError, Mistake } from "../rules/input-error.ts";
import { spell } from "../rules/letters.ts";
import { type PoolSpelling, parsePuzzle, type TypedPuzzle } from "../rules/typed-letters.ts";
import { quoted } from "../rules/wording.ts";
import { readDates } from "./dates.ts";
import type { Cells, Sheet, SheetRow } from "./sheet.ts";
import { findVetted, type ScheduleRow } from "./vetting.ts";

export interface Schedule {
  /** The file, as the settings name it. */
  name: string;
  /** In order of date. */
  rows: ScheduleRow[];
  /** The pools of the rows that have been made comments. */
  rejected: string[];
  /** Cells with no heading that could be answers, but are not read as such. */
  notes: { row: ScheduleRow; text: string }[];
  /** Whether the rows' letters leave out the center. */
  hasOuterLetters: boolean;
}

/** The months may be named in `language`, or in any language that has a catalog. */
export function readScheduleRows(
  sheet: Sheet,
  name: string,
  spelling: PoolSpelling,
  language = "en",
): Schedule {
  const { days } = sheet;
  const dates = readDates(
    days.map(({ date }) => date),
    [...LANGUAGES, language],
  );
  const lineOf = new Map<number, number>();
  const notes: Schedule["notes"] = [];
  const rows = days.map((cells, at): ScheduleRow => {
    const { line } = cells;
    const refuse = (fault: string): never => {
      throw new InputError(`Line ${line} of ${name} ${fault}`);
    };
    const [day, other] = dates[at];
    const date = quoted(cells.date);
    if (day === undefined) refuse(`has ${date} for a date. Write one such as 2027-01-17.`);
    if (other !== undefined) {
      const choices = dates[at].map(formatDay).join(" or ");
      refuse(`has ${date}. Is that ${choices}? Write the dates in that form.`);
    }
    if (lineOf.has(day)) {
      refuse(`repeats ${formatDay(day)}, the date of line ${lineOf.get(day)}. Keep one.`);
    }
    lineOf.set(day, line);

    const typed = readPuzzleCells(cells, spelling);
    if (typed instanceof Mistake) {
      return refuse(`has ${quoted(cells.letters)} for its letters. ${inEnglish(typed)}`);
    }
    const center = typed.center ?? refuse('has no center. Put it in a column headed "center".');
    const puzzle = { letters: typed.letters, center };
    const entries = splitEntries(cells.answers);
    const row = { ...puzzle, day, line, entries, vetted: findVetted(puzzle, entries, spelling) };

    for (const { heading, text } of findAnswerLike(cells, puzzle, spelling)) {
      if (!heading) notes.push({ row, text });
      else if (!sheet.hasAnswers && splitEntries(text).length > 1) {
        refuse(
          `has words of its puzzle under ${quoted(heading)}. Are those its answers? If so, head ` +
            'that column "answers". If not, add an empty column with that heading.',
        );
      }
    }
    return row;
  });
  const rejected = sheet.comments
    .map((cells) => readPuzzleCells(cells, spelling))
    .flatMap((typed) => (typed instanceof Mistake ? [] : typed.letters));
  return {
    name,
    rows: rows.sort((a, b) => a.day - b.day),
    rejected,
    notes,
    hasOuterLetters: days.length > 0 && days.every((cells) => lacksCenter(cells, spelling)),
  };
}

/** The letters may be the whole pool, or only those around the center. */
export function readPuzzleCells(
  { letters, center }: Pick<Cells, "letters" | "center">,
  spelling: PoolSpelling,
): TypedPuzzle | Mistake {
  const alone = attempt(() => parsePuzzle(letters, spelling, center || null));
  if (!(alone instanceof Mistake)) return alone;
  const joined = attempt(() => parsePuzzle(`${center} ${letters}`, spelling, center || null));
  return joined instanceof Mistake ? alone : joined;
}

function lacksCenter({ letters }: Cells, spelling: PoolSpelling): boolean {
  return attempt(() => parsePuzzle(letters, spelling)) instanceof Mistake;
}

function splitEntries(cell: string): string[] {
  return cell.split(/[\s,;|/]+/).filter(Boolean);
}

/** The row's other cells that are mostly words of its puzzle, and not just its pangrams. */
function findAnswerLike(
  { others }: SheetRow,
  puzzle: Puzzle,
  spelling: PoolSpelling,
): SheetRow["others"] {
  const { rules } = spelling;
  return others.filter(({ text }) => {
    const words = splitEntries(spell(text, spelling));
    const accepted = words.filter((word) => accepts(puzzle, word, rules));
    return accepted.length > words.length / 2 && !accepted.every((one) => isPangram(one, rules));
  });
}
