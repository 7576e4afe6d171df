// The archive: a month of days to open, with the rank reached on each.
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Daily } from "../../../pipeline/bee/schedule/daily.ts";
import { dateOf, parseDay } from "../../../pipeline/rules/days.ts";
import { storedKeys, useStorageChanges } from "../../components/storage.ts";
import { rankName } from "../../components/wording.ts";
import { messages } from "../../messages/messages.ts";
import { formatNumber, SITE } from "../../setup.ts";
import { dayUrl } from "../../urls.ts";
import {
  type Choice,
  choiceOn,
  formatDate,
  playedKey,
  progressIn,
  type Round,
  type Rounds,
} from "./rounds.ts";

const t = messages("archive");

/** How far back to look for the day of a game that was not opened as a day's. */
const DAYS_SEARCHED = 730;

/** From Sunday, 0. Not every browser knows it. */
const WEEK_START =
  ((new Intl.Locale(SITE.locale) as { getWeekInfo?(): { firstDay: number } }).getWeekInfo?.()
    .firstDay ?? 1) % 7;

/** The puzzles that have been played, by their first days. */
function findPlayed(daily: Daily, today: number, keys: string[]): Map<number, Choice> {
  const undated = new Set(keys.filter((key) => key.endsWith("/played")));
  const kept = keys
    .flatMap((key) => parseDay(key.replace("site/day/", "")) ?? [])
    .flatMap((day) => choiceOn(daily, day) ?? []);
  const played = new Map<number, Choice>(kept.map((choice) => [choice.day, choice]));
  for (const choice of kept) undated.delete(playedKey(choice));
  for (let day = today; undated.size > 0 && day > today - DAYS_SEARCHED; day--) {
    const choice = choiceOn(daily, day);
    if (choice && undated.delete(playedKey(choice))) played.set(choice.day, choice);
  }
  return played;
}

/** Today's puzzle may be still to play. */
function countStreak(daily: Daily, today: number, played: Map<number, Choice>): number {
  const startOf = (day: number): number => choiceOn(daily, day)?.day ?? day;
  let streak = Number(played.has(startOf(today)));
  for (let day = startOf(startOf(today) - 1); played.has(day); day = startOf(day - 1)) streak++;
  return streak;
}

export function Calendar({
  rounds,
  today,
  shown = today,
}: {
  rounds: Rounds;
  today: number;
  shown?: number;
}): VNode | null {
  const { daily, roundOf } = rounds;
  const monthOf = (day: number): number => day + 1 - dateOf(day).getUTCDate();
  const [first, setFirst] = useState(monthOf(shown));
  useStorageChanges();
  const keys = storedKeys().sort();
  const played = useMemo(() => findPlayed(daily, today, keys), [today, keys.join()]);
  const days = useMemo(
    () =>
      Array.from({ length: monthOf(first + 31) - first }, (_, at): [number, Round | undefined] => {
        const choice =
          first + at <= today ? played.get(choiceOn(daily, first + at)?.day ?? -1) : undefined;
        return [first + at, choice && roundOf(choice)];
      }),
    [first, played],
  );
  if (daily.cycle.length + daily.scheduled.length === 0) return null;

  const reached = (round: Round): string => {
    const { rank, points } = progressIn(round);
    return rank ? rankName(rank) : messages("shared").points({ count: points });
  };
  const blanks = (dateOf(first).getUTCDay() - WEEK_START + 7) % 7;
  return (
    <section class="calendar">
      <h2>{t.heading()}</h2>
      <p class="streak">{t.streak({ count: countStreak(daily, today, played) })}</p>
      <div class="month">
        <button
          type="button"
          aria-label={t.earlier()}
          disabled={first <= 31}
          onClick={() => setFirst(monthOf(first - 1))}
        >
          ‹
        </button>
        <h3 aria-live="polite">{formatDate(first, { month: "long", year: "numeric" })}</h3>
        <button
          type="button"
          aria-label={t.later()}
          disabled={first >= monthOf(today)}
          onClick={() => setFirst(monthOf(first + 31))}
        >
          ›
        </button>
      </div>
      <div class="days">
        {Array.from({ length: 7 }, (_, at) => (
          <small aria-hidden="true">{formatDate(first - blanks + at, { weekday: "short" })}</small>
        ))}
        {Array.from({ length: blanks }, () => (
          <span />
        ))}
        {days.map(([day, round]) => {
          const date = formatNumber(day - first + 1);
          if (day > today) return <span>{date}</span>;
          const label = [formatDate(day), ...(round ? [reached(round)] : [])].join(": ");
          return (
            <a
              href={dayUrl(day)}
              class={round && "played"}
              aria-label={label}
              aria-current={day === shown ? "date" : undefined}
            >
              {date}
              {round && <small>{reached(round)}</small>}
            </a>
          );
        })}
      </div>
      <ul class="days-played">
        {days.map(
          ([day, round]) =>
            round?.day === day && (
              <li>
                {formatDate(day, { month: "short", day: "numeric" })}: <b>{reached(round)}</b>
              </li>
            ),
        )}
      </ul>
    </section>
  );
}
