// Which days a reader may open, and which of them she has played.
import type { Daily } from "../../../pipeline/daily/daily.ts";
import { lastDayBegun, parseDay } from "../../../pipeline/rules/days.ts";
import { storedKeys } from "../../components/storage.ts";
import { choiceOn, type GameChoice } from "./games.ts";
import { earnedKey, playedKey } from "./progress.ts";

/** A game that was opened by its letters has no day. We look this far back for a day that had it. */
const DAYS_SEARCHED = 730;

/** The puzzles that have been played, by their first days. */
export function findPlayed(daily: Daily, today: number, keys: string[]): Map<number, GameChoice> {
  const undated = new Set(keys.filter((key) => key.endsWith("/played")));
  const kept = keys
    .flatMap((key) => parseDay(key.replace("site/day/", "")) ?? [])
    .flatMap((day) => choiceOn(daily, day) ?? [])
    .filter((choice) => choice.stored);
  const played = new Map<number, GameChoice>(kept.map((choice) => [choice.day, choice]));
  for (const choice of kept) undated.delete(playedKey(choice));
  const firstDay = firstDayOf(daily, today);
  for (let day = today; undated.size > 0 && day > today - DAYS_SEARCHED; day--) {
    const choice = choiceOn(daily, day);
    if (!choice || !undated.delete(playedKey(choice))) continue;
    // A game that was opened by its letters must not add a day to the archive.
    if (day >= firstDay || !keys.includes(earnedKey({ ...choice, day: undefined })))
      played.set(choice.day, choice);
  }
  return played;
}

/**
 * The archive starts at the schedule's first row, once that day has begun anywhere. Until then,
 * and on a site with no schedule, every puzzle is automatic and the archive has no limit.
 */
export function firstDayOf({ scheduled }: Daily, today: number): number {
  const first = scheduled[0]?.[0] ?? Infinity;
  return first <= lastDayBegun() ? Math.min(first, today) : 0;
}

/** A day that was played here stays open, even if it is before the archive's first day. */
export function isBeforeArchive(daily: Daily, today: number, day: number): boolean {
  return day < firstDayOf(daily, today) && !findPlayed(daily, today, storedKeys()).has(day);
}
