// Reads the schedule's file, and changes it without losing what anyone else writes meanwhile.
import { constants, existsSync } from "node:fs";
import { access, mkdir, readFile, realpath } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { BYTE_ORDER_MARK } from "../../bee/search/csv.ts";
import { readScheduleRows, type Schedule } from "../../daily/rows.ts";
import { type Cells, Sheet } from "../../daily/sheet.ts";
import { readTextFile } from "../../files/text-file.ts";
import { writeWhole } from "../../files/write-whole.ts";
import type { Puzzle } from "../../rules/bee.ts";
import { formatDay } from "../../rules/days.ts";
import { InputError } from "../../rules/input-error.ts";
import { SETTINGS_FILE, type Settings } from "../../settings/settings.ts";
import type { WordList } from "../../words/word-list.ts";

export interface NewRow extends Puzzle {
  day: number;
  answers: string[];
}

/** Each map's key is the line number of the row that changes. */
export interface Edits {
  answers: Map<number, string[]>;
  replaced: Map<number, NewRow>;
  added: NewRow[];
}

/** How long to wait for another run. The lock of a run that died is taken over sooner than this. */
const WAIT_SECONDS = 30;

/** How often to start again because someone else has saved the file. */
const ATTEMPTS = 5;

/** The schedule has no rows if the settings name no schedule. */
export async function readSchedule(list: WordList, settings: Settings): Promise<Schedule> {
  const { schedule: name = "", folder, language } = settings;
  const text = name && (await readText(resolve(folder, name), name, list));
  return readScheduleRows(new Sheet(text, name, list.options), name, list.options, language);
}

/**
 * Makes the edits that `plan` asks for, and makes the file if there is none. If the editor or
 * another run saves the file meanwhile, this starts again from what they saved. A lock keeps two
 * runs from both finding the file unchanged at the same moment.
 */
export async function editSchedule<Planned extends Edits>(
  list: WordList,
  settings: Settings,
  plan: (before: Schedule) => Planned,
): Promise<{ schedule: Schedule; edits: Planned }> {
  const { schedule: name, folder, language } = settings;
  if (name === undefined) {
    throw new InputError(
      `No schedule is named. Add "schedule": "schedule.csv" to ${SETTINGS_FILE}.`,
    );
  }
  // Writing to a symbolic link's target keeps the link.
  const path = await realpath(resolve(folder, name)).catch(() => resolve(folder, name));
  const open = (text: string): Sheet => new Sheet(text, name, list.options);
  const read = (sheet: Sheet): Schedule => readScheduleRows(sheet, name, list.options, language);
  const snapshot = (): Promise<Buffer | null> => readFile(path).catch(() => null);

  let release: (() => Promise<void>) | undefined;
  try {
    for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
      const bytes = await snapshot();
      const sheet = open(existsSync(path) ? await readText(path, name, list) : "");
      const before = read(sheet);
      const edits = plan(before);
      if (bytes && isEmpty(edits)) return { schedule: before, edits };

      applyEdits(sheet, edits, before);
      const text = String(sheet);
      // Reading the new text first means that a file which cannot be read is never saved.
      const schedule = read(open(text));
      release ??= await lock(path, name);
      const isUnchanged = async (): Promise<boolean> => isDeepStrictEqual(await snapshot(), bytes);
      if (await writeWhole(path, withMark(text), isUnchanged)) return { schedule, edits };
    }
  } finally {
    await release?.();
  }
  throw new InputError(`${name} keeps changing, so it was left alone. Run this again.`);
}

function readText(path: string, name: string, { decoding }: WordList): Promise<string> {
  return readTextFile(path, name, decoding, (text) => text);
}

function isEmpty({ answers, replaced, added }: Edits): boolean {
  return answers.size + replaced.size + added.length === 0;
}

function applyEdits(sheet: Sheet, edits: Edits, { hasOuterLetters }: Schedule): void {
  const cellsOf = ({ day, letters, center, answers }: NewRow): Cells => ({
    date: formatDay(day),
    letters: hasOuterLetters ? letters.replace(center, "") : letters,
    center,
    answers: answers.join(" "),
  });
  for (const [line, answers] of edits.answers) sheet.setAnswers(line, answers.join(" "));
  for (const [line, row] of edits.replaced) sheet.replace(line, cellsOf(row));
  for (const row of edits.added) sheet.add(cellsOf(row));
}

/** Excel needs a byte-order mark to read UTF-8. */
function withMark(text: string): string {
  return /[^\0-~]/.test(text) ? BYTE_ORDER_MARK + text : text;
}

/** Gives the function that releases the lock. */
async function lock(path: string, name: string): Promise<() => Promise<void>> {
  const { default: lockfile } = await import("proper-lockfile");
  try {
    await mkdir(dirname(path), { recursive: true });
    // A rename would replace even a file that may not be written.
    for (const target of [dirname(path), path].filter(existsSync)) {
      await access(target, constants.W_OK);
    }
    const retries = { retries: WAIT_SECONDS * 10, minTimeout: 100, maxTimeout: 100 };
    return await lockfile.lock(path, { realpath: false, retries });
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new InputError(
      code === "ELOCKED"
        ? `Another run has been writing ${name} for ${WAIT_SECONDS} seconds. Let it end, and retry.`
        : `${name} cannot be written (${code}). Check who may write it and its folder.`,
    );
  }
}
