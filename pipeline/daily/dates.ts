// Reads a column of dates, however people and spreadsheets write them. 01/02/2027 could be two days,
// so the order of day and month is the one that every row of the column allows.
import { dayOf } from "../rules/days.ts";

const ORDERS = ["dmy", "mdy", "ymd"] as const;

/** A spreadsheet's own number for the first day of 1970. */
const SERIAL_1970 = 25_569;

/** A time after the date, as in `T09:30:00Z` or `, 9:30 am`. */
const TIME = /[T\s,]+\d{1,2}:\d\d(:\d\d(\.\d+)?)?\s*([ap]m|Z|UTC|[+-]\d\d:?\d\d)?$/i;

const plain = (text: string): string =>
  text
    .normalize("NFD")
    .replace(/[\p{M}.]/gu, "")
    .toLowerCase();

/** For each cell, the days that it could mean: one if all is well. Months may be in any of `languages`. */
export function readDates(cells: string[], languages: string[]): number[][] {
  // Some languages, such as Polish, write a month differently when it stands beside a day.
  const months = languages.flatMap((language) =>
    [{}, { day: "numeric" } as const].flatMap((context) => {
      const format = new Intl.DateTimeFormat(language, {
        month: "long",
        timeZone: "UTC",
        calendar: "gregory",
        ...context,
      });
      const name = (month: number) =>
        format.formatToParts(Date.UTC(2000, month)).find(({ type }) => type === "month");
      return Array.from({ length: 12 }, (_, month) => plain(name(month)?.value ?? ""));
    }),
  );
  const readings = cells.map((cell) =>
    ORDERS.map((order) => readDate(cell.trim().replace(TIME, ""), order, months)),
  );
  const legible = readings.filter((days) => days.some((day) => day !== null));
  const allowed = ORDERS.map((_, at) => legible.every((days) => days[at] !== null));
  // Where the rows disagree, each must be clear by itself.
  const isSettled = allowed.includes(true);
  return readings.map((days) => [
    ...new Set(days.flatMap((day, at) => (day === null || (isSettled && !allowed[at]) ? [] : day))),
  ]);
}

function readDate(text: string, order: (typeof ORDERS)[number], months: string[]): number | null {
  if (/^[4-7]\d{4}$/.test(text)) return Number(text) - SERIAL_1970;
  const digits = /^(\d{4})(\d\d)(\d\d)$/.exec(text)?.slice(1) ?? text.match(/\d+/g) ?? [];
  const numbers = digits.map(Number);
  const inCentury = (year: number): number => (year < 100 ? 2000 + year : year);
  const isYearFirst = digits[0]?.length === 4;
  if (digits.length === 2) {
    // A day of the week may come first, and the Spanish "mar" is both Tuesday and March.
    // So the month is the last word that is the start of only one month's name.
    const named = (plain(text).match(/\p{L}{3,}/gu) ?? [])
      .map((word) => word.replace("mrz", "mar"))
      .map(
        (word) =>
          new Set(months.flatMap((name, at) => (name.startsWith(word) ? (at % 12) + 1 : []))),
      )
      .findLast(({ size }) => size === 1);
    const [date, year] = isYearFirst ? numbers.reverse() : numbers;
    return named ? dayOf(inCentury(year), [...named][0], date) : null;
  }
  if (digits.length !== 3) return null;
  const [a, b, c] = numbers;
  if (isYearFirst) return dayOf(a, b, c);
  // Whoever writes a date with dots puts the day first.
  if (/\d\.\s*\d+\.\s*\d/.test(text)) return dayOf(inCentury(c), b, a);
  if (order === "ymd") return /^\d\d-\d\d-\d\d$/.test(text) ? dayOf(inCentury(a), b, c) : null;
  return order === "dmy" ? dayOf(inCentury(c), b, a) : dayOf(inCentury(c), a, b);
}
