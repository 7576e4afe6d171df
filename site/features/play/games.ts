// Chooses a day's puzzle, and gives a puzzle its words so that it can be played. The browser stores
// the puzzle of each day that was played, so that no later change to the list replaces it.
import type { FeedDay } from "../../../pipeline/artifacts/schemas.ts";
import { countedAnswers, type MarkedAnswer } from "../../../pipeline/bee/answers.ts";
import { type Daily, type DailyPuzzle, puzzleOn } from "../../../pipeline/daily/daily.ts";
import type { Puzzle } from "../../../pipeline/rules/bee.ts";
import { dateOf, formatDay } from "../../../pipeline/rules/days.ts";
import { attempt, Mistake } from "../../../pipeline/rules/input-error.ts";
import { parsePuzzle } from "../../../pipeline/rules/typed-letters.ts";
import { fetchJson } from "../../components/loading/fetch-data.ts";
import { NO_PUZZLE, parseJsonOr, readStorage, updateStorage } from "../../components/storage.ts";
import { SITE } from "../../setup.ts";
import { dataUrl } from "../../urls.ts";
import { fetchPoolWords } from "../lookup/pool-words.ts";
import { inOrder } from "../puzzle/answers.ts";

/** Says which game is meant: a puzzle, and its day if it has one. */
export interface GameChoice extends Puzzle, Partial<Omit<DailyPuzzle, keyof Puzzle>> {
  /** The words that the editor approved for a scheduled day. They count toward a rank. */
  vetted?: string[];
  /** The day as this browser stored it, if it was played here. */
  stored?: { vetted?: string[] };
}

export interface PlayableGame extends GameChoice {
  /** All the words that the game accepts. */
  answers: MarkedAnswer[];
  /** The answers that count toward a rank. */
  ranked: MarkedAnswer[];
}

export async function fetchGame(choice: GameChoice): Promise<PlayableGame> {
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
  return { day, ...kept, isScheduled: isSame && planned.isScheduled && planned.day === kept.day };
}

/** The game of a day. For a scheduled day, it fetches the editor's latest words. */
export async function fetchDay(daily: Daily, day: number): Promise<PlayableGame | null> {
  const choice = choiceOn(daily, day);
  if (!choice?.isScheduled) return choice && fetchGame(choice);
  const { words } = await fetchJson<FeedDay>(dataUrl(`daily/${formatDay(choice.day)}.json`), {
    cache: "no-cache",
  });
  return fetchGame({ ...choice, vetted: words.map(({ word }) => word) });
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
