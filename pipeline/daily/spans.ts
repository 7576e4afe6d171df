// How many days each scheduled puzzle stands, that is, stays the current puzzle. Every function here
// takes the days of the schedule's rows, in order.

/** A puzzle stands until the next row only if that is at most this many days away. */
export const LONGEST_SPAN = 31;

/** The days on which a row's puzzle stands: from `day` to the day before `until`. */
export interface Span {
  day: number;
  until: number;
}

/** Before a long gap, and at the end, a puzzle stands as long as the puzzle before it did. */
export function spansOf(days: readonly number[]): Span[] {
  let length = 1;
  return days.map((day, at) => {
    const gap = (days[at + 1] ?? Infinity) - day;
    if (gap <= LONGEST_SPAN) length = gap;
    return { day, until: day + length };
  });
}

export function spanOn(spans: readonly Span[], day: number): Span | undefined {
  return spans.find((span) => span.day <= day && day < span.until);
}

/** The first day, from `start` on, that no row covers. */
export function firstUncovered(spans: readonly Span[], start: number): number {
  return spans.reduce((day, span) => (span.day <= day ? Math.max(day, span.until) : day), start);
}

/** The last day before the schedule's next gap, even if there are rows after that gap. */
export function lastCovered(days: readonly number[], today: number): number {
  const current = days.findLast((day) => day <= today) ?? days[0];
  return firstUncovered(spansOf(days), current) - 1;
}

/** The numbers of days from each row to the next, without the long gaps. */
function intervalsOf(days: readonly number[]): number[] {
  return days
    .slice(1)
    .map((day, at) => day - days[at])
    .filter((interval) => interval <= LONGEST_SPAN);
}

/**
 * The interval that the schedule keeps: 7 for a weekly one. It is the latest that occurs more than
 * once, so that one missing row does not change it.
 */
export function usualInterval(days: readonly number[]): number {
  const intervals = intervalsOf(days);
  const repeated = intervals.findLast((interval, at) => intervals.indexOf(interval) < at);
  return repeated ?? intervals.at(-1) ?? 1;
}

/**
 * The puzzles that stand much longer than the others: twice as long as the median, and at least
 * three days more. An interval that occurs twice in a row is taken to be meant, as in a schedule
 * that went from daily to weekly.
 */
export function findLongSpans(days: readonly number[]): Span[] {
  const intervals = intervalsOf(days);
  const meant = new Set(intervals.filter((interval, at) => interval === intervals[at + 1]));
  const median = intervals.toSorted((a, b) => a - b)[Math.floor((intervals.length - 1) / 2)];
  const long = Math.max(2 * median, median + 3);
  return spansOf(days).filter(({ day, until }) => until - day >= long && !meant.has(until - day));
}
