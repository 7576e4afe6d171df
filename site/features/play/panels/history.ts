// What the calendar and the statistics know of the games that were played.
import { useEffect } from "preact/hooks";
import type { Daily } from "../../../../pipeline/daily/daily.ts";
import { parseDay } from "../../../../pipeline/rules/days.ts";
import { fetchArtifacts } from "../../../components/loading/fetch-data.ts";
import { type Loaded, useLoaded } from "../../../components/loading/Loading.tsx";
import { type GameScore, gameScoreOf } from "../earned.ts";
import { fetchWords, type GameChoice, startOf } from "../games.ts";
import {
  datesPlayed,
  EARLIER,
  earnedIn,
  earnedKey,
  saveEarned,
  wholeRecordOf,
} from "../progress.ts";

export function useDaily(): Loaded<Daily> {
  return useLoaded(async () => (await fetchArtifacts("daily")).daily);
}

/** Words are loaded only for the games whose ranks are not stored. Until then, those have no score. */
export function useScores(
  choices: GameChoice[],
): [scoreOf: (choice: GameChoice) => GameScore | null, loaded: Loaded<unknown>] {
  const unscored = choices.filter((choice) => !wholeRecordOf(choice));
  const loaded = useLoaded(
    () => Promise.all(unscored.map(fetchWords)),
    unscored.map(earnedKey).join(),
  );
  // Store each rank that is shown, so that no later change to the list lowers it.
  useEffect(() => {
    for (const game of loaded.value ?? []) if (game.stored) saveEarned(game);
  }, [loaded.value]);
  const scoreOf = (choice: GameChoice): GameScore | null => {
    const game = loaded.value?.find((one) => earnedKey(one) === earnedKey(choice));
    const earned = game ? earnedIn(game) : wholeRecordOf(choice);
    return earned && gameScoreOf(earned);
  };
  return [scoreOf, unscored.length > 0 ? loaded : {}];
}

/**
 * A streak is a run of puzzles that were each played while they were the current one. Today's does
 * not break it if it is not played yet. `played` has the puzzles by their first days.
 */
export function countStreaks(
  daily: Daily,
  today: number,
  played: Map<number, GameChoice>,
): { current: number; best: number } {
  const lengthUpTo = new Map<number, number>();
  const lengthBefore = (day: number): number => lengthUpTo.get(startOf(daily, day - 1)) ?? 0;
  for (const [day, choice] of [...played].sort(([a], [b]) => a - b)) {
    const isOnTime = (date: string): boolean =>
      date === EARLIER || startOf(daily, parseDay(date) ?? -1) === day;
    if (datesPlayed(choice).some(isOnTime)) lengthUpTo.set(day, lengthBefore(day) + 1);
  }
  const start = startOf(daily, today);
  const current = lengthUpTo.get(start) ?? lengthBefore(start);
  return { current, best: Math.max(0, ...lengthUpTo.values()) };
}
