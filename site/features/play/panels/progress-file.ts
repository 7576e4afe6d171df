// Saves all that this browser keeps to a file, and merges such a file into it.

import { formatDay, localDay, parseDay } from "../../../../pipeline/rules/days.ts";
import { download } from "../../../components/download.ts";
import { fetchArtifacts } from "../../../components/loading/fetch-data.ts";
import {
  NO_PUZZLE,
  parseJsonOr,
  readStorage,
  storedKeys,
  updateStorage,
} from "../../../components/storage.ts";
import { messages } from "../../../messages/messages.ts";
import { findPlayed } from "../archive.ts";
import { type Earned, mergeEarned } from "../earned.ts";
import { choiceOn, fetchWords, type GameChoice, isAllowed, isSamePuzzle } from "../games.ts";
import {
  addDates,
  datesPlayed,
  earnedIn,
  earnedKey,
  parseEarned,
  playedKey,
  storeEarned,
} from "../progress.ts";
import { LAST_KEY } from "../Resume.tsx";

const t = messages("archive");
const shared = messages("shared");

/** Format 1 is the same, but lacks the keys `earned`, `given-up` and `dates`. */
const FORMAT = 2;
const KIND = "wordpeak progress";

/** Twice what a browser will store. */
const MAX_MEGABYTES = 10;

const DAY_KEY = /^site\/day\/(\d{4}-\d\d-\d\d)$/;
const EARNED_KEY = /^site\/earned\/(\p{L}+)\/(\p{L})\/(undated|\d{4}-\d\d-\d\d)$/u;
const PUZZLE_KEY =
  /^(\p{L}+)\/(\p{L})\/(played|played-hints|given-up|dates|found|struck|total|page|hints)$/u;

export function saveProgress(): void {
  const entries = Object.fromEntries(storedKeys().map((key) => [key, readStorage(key)]));
  const text = JSON.stringify({ format: FORMAT, kind: KIND, entries }, null, 1);
  download(
    `progress-${formatDay(localDay())}.json`,
    new Blob([text], { type: "application/json" }),
  );
}

/** Merges a file into storage, and returns a message that says what happened. */
export async function loadProgress(file: File): Promise<string> {
  if (file.size > MAX_MEGABYTES * 1e6) return t.tooLarge({ limit: MAX_MEGABYTES });
  const { format, kind, entries } = parseJsonOr(await file.text(), {
    format: 0,
    kind: "",
    entries: {} as Record<string, string>,
  });
  if (kind === KIND && format > FORMAT) return t.tooNew();
  const keys = Object.keys(entries ?? {}).filter(
    (key) => key === LAST_KEY || [DAY_KEY, EARNED_KEY, PUZZLE_KEY].some((form) => form.test(key)),
  );
  if (kind !== KIND || !keys.every((key) => isValid(key, entries[key]))) return t.notProgress();

  const given = keys.map((key) => ({
    key,
    text: entries[key],
    choice: choiceOf(key, entries[key]),
  }));
  const allowed = given.filter(({ choice }) => isAllowed(choice));
  const leftOut = new Set(
    given.filter(({ choice }) => !isAllowed(choice)).map(({ choice }) => playedKey(choice)),
  );
  const displaced = await mergeEntries(allowed).catch(() => null);
  if (displaced === null)
    return `${shared.couldNotLoad({ what: "words" })} ${shared.checkConnection()}`;
  return [
    t.loaded({ count: allowed.filter(({ key }) => key.endsWith("/played")).length }),
    ...(leftOut.size > 0 ? [t.leftOut({ count: leftOut.size })] : []),
    ...(displaced > 0 ? [t.otherPuzzle({ count: displaced })] : []),
  ].join(" ");
}

/** An entry of the wrong shape would make every game fail to open, so such a file is refused. */
function isValid(key: string, text: unknown): boolean {
  if (typeof text !== "string") return false;
  if (EARNED_KEY.test(key)) return parseEarned(text) !== null;
  const empty = { ...NO_PUZZLE, vetted: [], day: 0, steps: {} };
  const { letters, center, vetted, day, steps } = parseJsonOr(text, empty);
  const isPuzzle =
    Array.isArray(vetted) &&
    [letters, center, ...vetted].every((part) => typeof part === "string") &&
    Math.abs(day) < 1e6;
  return key.startsWith("site/") ? isPuzzle : steps instanceof Object;
}

/** The game that an entry belongs to. */
function choiceOf(key: string, text: string): GameChoice {
  const [, letters, center, name] = EARNED_KEY.exec(key) ?? PUZZLE_KEY.exec(key) ?? [];
  if (letters) return { letters, center, day: parseDay(name) ?? undefined };
  const choice = parseJsonOr<GameChoice>(text, NO_PUZZLE);
  if (key === LAST_KEY) return choice;
  const day = parseDay(key.replace(DAY_KEY, "$1")) ?? undefined;
  return { letters: choice.letters, center: choice.center, vetted: choice.vetted, day };
}

interface Entry {
  key: string;
  text: string;
  choice: GameChoice;
}

/**
 * Returns the number of days that were not merged, because this browser has another puzzle on them.
 * It stores nothing until it has all the words that it needs, so a failed download changes nothing.
 */
async function mergeEntries(entries: Entry[]): Promise<number> {
  const { daily } = await fetchArtifacts("daily");
  const today = localDay();
  const played = findPlayed(daily, today, storedKeys());
  const fitsDay = ({ day, ...puzzle }: GameChoice): boolean => {
    const here = day === undefined ? null : choiceOn(daily, day);
    if (!here || (here.day === day && isSamePuzzle(here, puzzle))) return true;
    // The file's puzzle may replace only a past day's that is automatic and was not played here.
    return here.day < today && !here.isScheduled && !played.has(here.day);
  };

  const games = await Promise.all(
    (await findEarned(entries)).map(async ([given, earned]) => {
      const choice = fitsDay(given) ? given : { ...given, day: undefined };
      const own = choice.day === undefined ? undefined : played.get(choice.day);
      return { choice, earned, own: own?.stored && (await fetchWords(own)) };
    }),
  );
  // Earned points are merged first, so that this browser's games are scored without the file's
  // words.
  for (const { choice, earned, own } of games) {
    const here = own ? earnedIn(own) : parseEarned(readStorage(earnedKey(choice)));
    storeEarned(choice, here ? mergeEarned(here, earned) : earned);
  }
  const read = readerOf(entries);
  for (const { key, choice } of entries)
    if (key.endsWith("/played")) addDates(choice, datesPlayed(choice, read));
  for (const { key, text, choice } of entries) {
    if (!EARNED_KEY.test(key) && fitsDay(choice))
      updateStorage(key, (own) => mergeText(key, own, text));
  }
  return entries.filter(({ key, choice }) => DAY_KEY.test(key) && !fitsDay(choice)).length;
}

/** Reads a file's entries as `readStorage` reads the browser's. */
function readerOf(entries: Entry[]): (key: string) => string {
  const texts = new Map(entries.map(({ key, text }) => [key, text]));
  return (key) => texts.get(key) ?? "";
}

/** What is earned in each of a file's games. A day that has no record of it is scored now. */
function findEarned(entries: Entry[]): Promise<[GameChoice, Earned][]> {
  const read = readerOf(entries);
  const games = entries.filter(
    ({ key, choice }) => EARNED_KEY.test(key) || (DAY_KEY.test(key) && !read(earnedKey(choice))),
  );
  return Promise.all(
    games.map(async ({ key, text, choice }): Promise<[GameChoice, Earned]> => {
      if (EARNED_KEY.test(key)) return [choice, parseEarned(text) as Earned];
      return [choice, earnedIn(await fetchWords({ ...choice, stored: choice }), read)];
    }),
  );
}

/** Merges lists of words, and the hints taken. For any other key, this browser's value stays. */
function mergeText(key: string, own: string, other: string): string {
  if (!own) return other;
  if (/\/(played|found|struck)$/.test(key)) {
    const known = own.split(/\s+/);
    return [own, ...other.split(/\s+/).filter((word) => word && !known.includes(word))].join(" ");
  }
  if (!key.endsWith("hints")) return own;
  const [here, there] = [own, other].map((text) => parseJsonOr(text, { steps: {} }));
  return JSON.stringify({ ...here, steps: { ...there.steps, ...here.steps } });
}
