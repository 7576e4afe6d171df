// Reads and fills the editor's schedule. See docs/daily.md.
import { existsSync } from "node:fs";
import { mkdir, realpath } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { indexAnswers, type MarkedAnswer, rankedAnswers } from "../bee/answers.ts";
import { choosePuzzles } from "../bee/schedule/choose.ts";
import { readDates } from "../bee/schedule/dates.ts";
import { gradePuzzles } from "../bee/schedule/grades.ts";
import { Sheet } from "../bee/schedule/sheet.ts";
import { BYTE_ORDER_MARK } from "../bee/search/csv.ts";
import type { Reporter } from "../reporter.ts";
import { accepts, isPangram, isUsable, type Puzzle } from "../rules/bee.ts";
import { formatDay, lastDayBegun, localDay } from "../rules/days.ts";
import { attempt, InputError, Mistake } from "../rules/input-error.ts";
import { spell } from "../rules/letters.ts";
import { parsePuzzle } from "../rules/typed-letters.ts";
import { counted } from "../rules/wording.ts";
import { quoted } from "../words/entries.ts";
import { nameSome } from "../words/report.ts";
import { readTextFile } from "../words/text-file.ts";
import { splitWords, type WordList } from "../words/word-list.ts";
import { writeWhole } from "../words/write-whole.ts";
import { loadMarks } from "./masking/marks.ts";
import { inEnglish, LANGUAGES } from "./messages.ts";
import { SETTINGS_FILE, type Settings } from "./settings.ts";
import { searchBoard, type TopRequest } from "./top.ts";

export interface ScheduledDay extends Puzzle {
  day: number;
  line: number;
  /** The words that the editor vetted. Without them, the day follows the list. */
  vetted?: string[];
  /** Entries among its answers that the puzzle cannot accept. */
  misfits: string[];
}

/** The days in order. There are none if the settings name no schedule. */
export async function loadSchedule(
  list: WordList,
  settings: Settings,
  reporter: Reporter,
): Promise<ScheduledDay[]> {
  const { schedule: name } = settings;
  const days =
    name === undefined ? [] : readDays(await readSheet(name, list, settings), name, list, settings);
  for (const { line, misfits, vetted } of days.filter(({ misfits }) => misfits.length > 0)) {
    const outcome = vetted
      ? "They are left out."
      : "So they are another puzzle's, and the day counts the list's words.";
    reporter.warn(
      `Line ${line} of ${name} has answers that its letters do not make: ${nameSome(misfits, 3, quoted)}. ${outcome}`,
    );
  }
  return days;
}

async function readSheet(name: string, list: WordList, { folder }: Settings): Promise<Sheet> {
  const text = await readTextFile(resolve(folder, name), name, list.decoding, (all) => all);
  return new Sheet(text, name);
}

function readDays(
  sheet: Sheet,
  name: string,
  { options }: WordList,
  { language = "en" }: Settings,
): ScheduledDay[] {
  const dates = readDates(
    sheet.days.map(({ date }) => date),
    [...LANGUAGES, language],
  );
  const lineOf = new Map<number, number>();
  const days = sheet.days.map(({ line, date, letters, center, answers }, at): ScheduledDay => {
    const refuse = (fault: string): never => {
      throw new InputError(`Line ${line} of ${name} ${fault}`);
    };
    const [day, other] = dates[at];
    if (day === undefined) refuse(`has ${quoted(date)} for a date. Write one such as 2027-01-17.`);
    if (other !== undefined)
      refuse(
        `has ${quoted(date)}. Is that ${dates[at].map(formatDay).join(" or ")}? Write the dates in that form.`,
      );
    if (lineOf.has(day))
      refuse(`repeats ${formatDay(day)}, the date of line ${lineOf.get(day)}. Keep one.`);
    lineOf.set(day, line);

    const typed = attempt(() => parsePuzzle(letters, options, center || null));
    if (typed instanceof Mistake)
      return refuse(`has ${quoted(letters)} for its letters. ${inEnglish(typed)}`);
    const puzzle = {
      letters: typed.letters,
      center: typed.center ?? refuse("has no center. Give it one of its letters."),
    };
    const words = spell(answers, options)
      .split(/[\s,;|/]+/)
      .filter(Boolean);
    const [vetted, misfits]: string[][] = [[], []];
    for (const word of words) (accepts(puzzle, word, options.rules) ? vetted : misfits).push(word);
    // The editor has changed the letters, and left the answers.
    const areStale =
      misfits.length > 0 &&
      misfits.some((word) => isPangram(word, options.rules)) &&
      !vetted.some((word) => isPangram(word, options.rules));
    return {
      ...puzzle,
      day,
      line,
      misfits,
      vetted: vetted.length === 0 || areStale ? undefined : vetted,
    };
  });
  return days.sort((a, b) => a.day - b.day);
}

export interface Filling {
  from?: number;
  /** How many days to cover, and how many each puzzle stands. */
  days: number;
  every: number;
  seed: number;
}

export interface ScheduleRequest {
  fill?: Filling;
  filters: TopRequest;
  refresh?: boolean;
}

export interface Scheduled {
  days: (ScheduledDay & { words: MarkedAnswer[] })[];
  added: number[];
  refreshed: number;
}

export async function updateSchedule(
  list: WordList,
  request: ScheduleRequest,
  settings: Settings,
  reporter: Reporter,
): Promise<Scheduled> {
  const { schedule: name } = settings;
  if (name === undefined) {
    throw new InputError(
      `No schedule is named. Add "schedule": "schedule.csv" to ${SETTINGS_FILE}.`,
    );
  }
  const path = resolve(settings.folder, name);
  const isNew = !existsSync(path);
  const sheet = isNew ? new Sheet("", name) : await readSheet(name, list, settings);
  const before = readDays(sheet, name, list, settings);
  const marks = await loadMarks(list, settings, reporter);
  const words = splitWords(list.text).filter((word) => isUsable(word, list.options.rules));
  const answersOf = indexAnswers(words, marks, list.options);
  const ranked = ({ letters, center }: Puzzle, vetted?: string[]): MarkedAnswer[] =>
    rankedAnswers(answersOf(letters, center), vetted);
  const cellFor = (puzzle: Puzzle): string =>
    ranked(puzzle)
      .map(({ word }) => word)
      .join(" ");

  const stale = before.filter(
    (row) =>
      request.refresh &&
      row.day > lastDayBegun() &&
      (row.misfits.length > 0 || cellFor(row) !== row.vetted?.join(" ")),
  );
  for (const row of stale) sheet.setAnswers(row.line, cellFor(row));

  const added = request.fill ? openDays(before, request.fill) : [];
  if (added.length > 0) {
    const { lines, view } = await searchBoard(
      list,
      { ...request.filters, limit: Infinity },
      settings,
      reporter,
    );
    const matches = new Set(lines.map(({ letters, center }) => letters + center));
    const graded = gradePuzzles(words, marks, {
      ...list.options,
      ...(view.all && { exclude: "" }),
    });
    const choices = choosePuzzles(
      graded.filter(({ letters, center }) => matches.has(letters + center)),
      before.map(({ letters }) => letters),
      request.fill?.seed ?? 1,
    );
    const chosen = added.map((day) => ({ day, ...(choices.next().value ?? noMatch(list)) }));
    for (const puzzle of chosen)
      sheet.add({ ...puzzle, date: formatDay(puzzle.day), answers: cellFor(puzzle) });
    const [poor, repeat] = [
      chosen.find(({ grade }) => grade > chosen[0].grade),
      chosen.find(({ isRepeat }) => isRepeat),
    ];
    if (poor)
      reporter.warn(
        `The unused pools of a good size run out on ${formatDay(poor.day)}, and others follow.`,
      );
    if (repeat) {
      const count = counted(
        chosen.filter(({ isRepeat }) => isRepeat).length,
        "day repeats",
        "days repeat",
      );
      reporter.warn(
        `The unused pools run out on ${formatDay(repeat.day)}, so ${count} one, the longest unused first.`,
      );
    }
  }
  if (isNew || stale.length + added.length > 0) await save(path, String(sheet));
  const days = await loadSchedule(list, settings, reporter);
  return {
    days: days.map((row) => ({ ...row, words: ranked(row, row.vetted) })),
    added,
    refreshed: stale.length,
  };
}

/** By default they follow the last row, or begin today if that is past. */
function openDays(rows: ScheduledDay[], { from, days, every }: Filling): number[] {
  const start = from ?? Math.max(localDay(), (rows.at(-1)?.day ?? -Infinity) + every);
  const taken = new Set(rows.map(({ day }) => day));
  return Array.from({ length: Math.ceil(days / every) }, (_, at) => start + at * every).filter(
    (day) => !taken.has(day),
  );
}

function noMatch({ name }: WordList): never {
  throw new InputError(
    `No puzzle of ${name} is fit to schedule. Loosen the filters, or add pangrams.`,
  );
}

/** Excel needs the mark to read UTF-8. A link stays a link. */
async function save(path: string, text: string): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await writeWhole(
    await realpath(path).catch(() => path),
    /[^\0-~]/.test(text) ? BYTE_ORDER_MARK + text : text,
  );
}
