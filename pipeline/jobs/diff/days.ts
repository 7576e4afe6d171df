// What a change does to the daily puzzles. Pure.
import type { Results } from "../../artifacts/schemas.ts";
import { puzzleOn } from "../../daily/daily.ts";
import { lastCovered } from "../../daily/spans.ts";
import { isPangram, type Puzzle } from "../../rules/bee.ts";
import { formatDay } from "../../rules/days.ts";
import { compareSorted } from "../../words/changes.ts";

export interface DaysDiff {
  /** The scheduled days whose ranks go by other words than they did. */
  days: (Puzzle & { date: string; added: string[]; removed: string[]; lostPangram: boolean })[];
  /** The days that have another puzzle: any that was scheduled, and the rest near today. */
  replaced: (Puzzle & { date: string; old: Puzzle })[];
  /** The last day before the schedule lapses, if that is near or past. */
  runsOut: string | null;
}

/** Time enough to vet more days. */
const DAYS_AHEAD = 14;

export function compareDays(before: Results, after: Results, today: number): DaysDiff {
  const old = new Map(
    before.schedule.days.map((day) => [day.date + day.letters + day.center, day.words]),
  );
  const days = after.schedule.days.flatMap(({ words, ...day }) => {
    const had = old.get(day.date + day.letters + day.center) ?? words;
    const { onlyAfter: added, onlyBefore: removed } = compareSorted(had, words);
    const hasPangram = (some: string[]): boolean =>
      some.some((word) => isPangram(word, after.rules));
    return added.length + removed.length > 0
      ? { ...day, added, removed, lostPangram: hasPangram(had) && !hasPangram(words) }
      : [];
  });

  const near = Array.from({ length: DAYS_AHEAD + 2 }, (_, at) => today - 1 + at);
  const watched = [...new Set([...before.daily.scheduled.map(([day]) => day), ...near])].sort(
    (a, b) => a - b,
  );
  const replaced = watched.flatMap((day) => {
    const [was, now] = [before, after].map(({ daily }) => puzzleOn(daily, day));
    // To schedule a day that is to come is no news.
    if (!was || !now || (now.isScheduled && !was.isScheduled && day > today)) return [];
    const [old, puzzle] = [was, now].map(({ letters, center }) => ({ letters, center }));
    return was.letters + was.center === now.letters + now.center
      ? []
      : { date: formatDay(day), ...puzzle, old };
  });

  const rows = after.daily.scheduled.map(([day]) => day);
  const last = rows.length > 0 ? lastCovered(rows, today) : Infinity;
  return {
    days,
    replaced,
    runsOut: last < today + DAYS_AHEAD ? formatDay(last) : null,
  };
}
