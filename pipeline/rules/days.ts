// A day is a calendar date with no time zone, held as the number of days since 1970-01-01.
const DAY_MS = 86_400_000;

export function localDay(now = new Date()): number {
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
}

/** The last day that has begun anywhere. Days begin first at 14 hours ahead of UTC. */
export function lastDayBegun(now = new Date()): number {
  return Math.floor(now.getTime() / DAY_MS + 14 / 24);
}

/** The start of the day in UTC. */
export function dateOf(day: number): Date {
  return new Date(day * DAY_MS);
}

/** "2027-01-17". */
export function formatDay(day: number): string {
  return dateOf(day).toISOString().slice(0, 10);
}

/**
 * Null if there is no such date from 1970 to 2499. A later year is one of the Buddhist calendar,
 * which a Thai spreadsheet may write. Months count from 1.
 */
export function dayOf(year: number, month: number, date: number): number | null {
  const start = new Date(Date.UTC(year, month - 1, date));
  const exists = start.getUTCMonth() === month - 1 && start.getUTCDate() === date;
  return exists && year >= 1970 && year < 2500 ? start.getTime() / DAY_MS : null;
}

export function parseDay(text: string): number | null {
  const [, year, month, date] = (/^(\d{4})-(\d\d?)-(\d\d?)$/.exec(text) ?? []).map(Number);
  return dayOf(year, month, date);
}
