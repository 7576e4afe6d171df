// Chooses a day's puzzle, and gives a puzzle its words so that it can be played. The browser stores
// the puzzle of each day that was played, so that no later change to the list replaces it.
import type { Artifact, FeedDay } from "../../../pipeline/artifacts/schemas.ts";
import { countedAnswers, type MarkedAnswer } from "../../../pipeline/bee/answers.ts";
import { type Daily, type DailyPuzzle, puzzleOn } from "../../../pipeline/daily/daily.ts";
import type { Puzzle } from "../../../pipeline/rules/bee.ts";
import { dateOf, formatDay } from "../../../pipeline/rules/days.ts";
import { attempt, Mistake } from "../../../pipeline/rules/input-error.ts";
import { parsePuzzle } from "../../../pipeline/rules/typed-letters.ts";
import { type DataFiles, fetchJson, filesOfPage } from "../../components/loading/fetch-data.ts";
import { NO_PUZZLE, parseJsonOr, readStorage, updateStorage } from "../../components/storage.ts";
import { puzzleName } from "../../components/wording.ts";
import { SITE } from "../../setup.ts";
import { dataUrl } from "../../urls.ts";
import { fetchLetterFiles } from "../lookup/letter-files.ts";
import { fetchPoolWords } from "../lookup/pool-words.ts";
import { inOrder } from "../puzzle/answers.ts";

/** Says which game is meant: a puzzle, and its day if it has one. */
export interface GameChoice extends Puzzle, Partial<Omit<DailyPuzzle, keyof Puzzle>> {
  /** The words that the editor approved for a scheduled day. They count toward a rank. */
  vetted?: string[];
  /** The day as this browser stored it, if it was played here. */
  stored?: { vetted?: string[] };
  /** Whether this browser's puzzle stands in place of another that the site now has for the day. */
  isKept?: boolean;
}

export interface PlayableGame extends GameChoice {
  /** All the words that the game accepts. */
  answers: MarkedAnswer[];
  /** The answers that count toward a rank. */
  ranked: MarkedAnswer[];
}

/** Gives a puzzle its words, with the vetted answers that `choice` already has. */
export async function fetchWords(choice: GameChoice): Promise<PlayableGame> {
  const fetchAnswers = async (kind: "listed" | "unlisted"): Promise<MarkedAnswer[]> =>
    (await fetchPoolWords(choice.letters, kind)).filter(({ word }) => word.includes(choice.center));
  const listed = (await fetchAnswers("listed")).sort((a, b) => (a.word < b.word ? -1 : 1));
  // SCOWL has everyday words, such as EMAIL, that a built-in list may lack.
  const answers = inOrder([...listed, ...(await fetchAnswers("unlisted"))]);
  return { ...choice, answers, ranked: countedAnswers(listed, choice.vetted) };
}

/** Whether this site's rules allow a stored puzzle. It may come from another site, or other rules. */
export function isAllowed(puzzle: Puzzle): boolean {
  const parsed = attempt(() => parsePuzzle(puzzle.letters, SITE, puzzle.center));
  return (
    !(parsed instanceof Mistake) &&
    parsed.letters === puzzle.letters &&
    parsed.center === puzzle.center
  );
}

export const isSamePuzzle = (one: Puzzle, other: Puzzle): boolean =>
  one.letters === other.letters && one.center === other.center;

const dayKey = (day: number): string => `site/day/${formatDay(day)}`;

function savedChoiceOn(day: number): GameChoice | null {
  const { letters, center, vetted } = parseJsonOr<GameChoice>(readStorage(dayKey(day)), NO_PUZZLE);
  const kept = { letters, center, vetted, day, stored: { vetted } };
  return letters && isAllowed(kept) ? kept : null;
}

export function saveDay(choice: GameChoice): void {
  const { day, letters, center, vetted } = choice;
  // A tab that has been open for a while may show another puzzle than the one played on its day.
  if (day !== undefined && isSamePuzzle(savedChoiceOn(day) ?? choice, choice))
    updateStorage(dayKey(day), () => JSON.stringify({ letters, center, vetted }));
}

/** The puzzle that this browser has played on a day, or else the site's. */
export function choiceOn(daily: Daily, day: number): (GameChoice & { day: number }) | null {
  const planned = puzzleOn(daily, day);
  const kept = savedChoiceOn(day) ?? (planned && savedChoiceOn(planned.day));
  if (!kept) return planned;
  const isSame = planned !== null && isSamePuzzle(planned, kept);
  const isScheduled = isSame && planned.isScheduled && planned.day === kept.day;
  return { day, ...kept, isScheduled, isKept: !isSame };
}

/** The first day of the puzzle that is current on a day. */
export const startOf = (daily: Daily, day: number): number => choiceOn(daily, day)?.day ?? day;

/** Gives a puzzle its words, and on a scheduled day the answers as the editor has them now. */
export async function fetchGame(choice: GameChoice): Promise<PlayableGame> {
  if (!choice.isScheduled) return fetchWords(choice);
  // This only starts the downloads. `fetchWords` reports a failure.
  fetchLetterFiles(choice.letters).catch(() => {});
  const latest = await fetchVetted(formatDay(choice.day as number));
  // The page may be older than the day's file. A game under way keeps its puzzle.
  const isReplaced = choice.stored && !isSamePuzzle(choice, latest);
  return fetchWords(isReplaced ? choice : { ...choice, ...latest });
}

/** If the service worker has saved this build's whole schedule, no day's file is needed. */
async function fetchVetted(date: string): Promise<Puzzle & { vetted: string[] }> {
  const url = dataUrl((filesOfPage() as DataFiles).files.schedule.path);
  const saved = await globalThis.caches?.match(url, { ignoreVary: true }).catch(() => undefined);
  const schedule: Artifact<"schedule"> | undefined = await saved?.json();
  const { letters, center, words } =
    schedule?.days.find((day) => day.date === date) ??
    (await fetchJson<FeedDay>(dataUrl(`daily/${date}.json`), { cache: "no-cache" }));
  return {
    letters,
    center,
    vetted: words.map((one) => (typeof one === "string" ? one : one.word)),
  };
}

/** A game's date, or else its letters. */
export function nameOf(choice: GameChoice): string {
  return choice.day === undefined ? puzzleName(choice) : formatDate(choice.day);
}

export function formatDate(
  day: number,
  options: Intl.DateTimeFormatOptions = { dateStyle: "long" },
): string {
  return dateOf(day).toLocaleDateString(SITE.locale, {
    ...options,
    timeZone: "UTC",
    calendar: "gregory",
  });
}
