// What a change does to the daily puzzles.
import type { Results } from "../../artifacts/schemas.ts";
import { puzzleOn } from "../../daily/daily.ts";
import { lastCovered } from "../../daily/spans.ts";
import { isPangram, type Puzzle } from "../../rules/bee.ts";
import { formatDay } from "../../rules/days.ts";
import { compareSorted } from "../../words/changes.ts";

export interface DaysDiff {
  /** The scheduled days that gain or lose words that count toward a rank. */
  days: (Puzzle & { date: string; added: string[]; removed: string[]; lostPangram: boolean })[];
  /** The days that get another puzzle. We look at every scheduled day, and at the days near today. */
  replaced: (Puzzle & { date: string; old: Puzzle })[];
  /** The schedule's last day, if it is near or past. */
  runsOut: string | null;
}

/** This gives an editor enough time to add more days. */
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
    // A future day that is newly scheduled replaces nothing that a reader has seen.
    if (!was || !now || (now.isScheduled && !was.isScheduled && day > today)) return [];
    if (was.letters === now.letters && was.center === now.center) return [];
    const old = { letters: was.letters, center: was.center };
    return { date: formatDay(day), letters: now.letters, center: now.center, old };
  });

  const rows = after.daily.scheduled.map(([day]) => day);
  const last = rows.length > 0 ? lastCovered(rows, today) : Infinity;
  return { days, replaced, runsOut: last < today + DAYS_AHEAD ? formatDay(last) : null };
}
