// The archive: a month of days to open, with the rank reached on each.
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Daily } from "../../../pipeline/daily/daily.ts";
import { dateOf } from "../../../pipeline/rules/days.ts";
import { Loading, useLoaded } from "../../components/loading/Loading.tsx";
import { storedKeys, useStorageChanges } from "../../components/storage.ts";
import { rankName } from "../../components/wording.ts";
import { messages } from "../../messages/messages.ts";
import { formatNumber, SITE } from "../../setup.ts";
import { dayUrl } from "../../urls.ts";
import { findPlayed, firstDayOf } from "./archive.ts";
import { gameScoreOf } from "./earned.ts";
import { choiceOn, fetchGame, formatDate, type GameChoice } from "./games.ts";
import { earnedIn, earnedKey, saveEarned, wholeRecordOf } from "./progress.ts";

const t = messages("archive");

/** The first day of the week, where Sunday is 0. It is Monday if the browser cannot tell us. */
const WEEK_START =
  ((new Intl.Locale(SITE.locale) as { getWeekInfo?(): { firstDay: number } }).getWeekInfo?.()
    .firstDay ?? 1) % 7;

/** Counts the puzzles played in a row. Today's does not break the streak if it is not played yet. */
function countStreak(daily: Daily, today: number, played: Map<number, GameChoice>): number {
  const startOf = (day: number): number => choiceOn(daily, day)?.day ?? day;
  let streak = Number(played.has(startOf(today)));
  for (let day = startOf(startOf(today) - 1); played.has(day); day = startOf(day - 1)) streak++;
  return streak;
}

export function Calendar(props: { daily: Daily; today: number; shown?: number }): VNode | null {
  const { daily, today, shown = today } = props;
  const firstOfMonth = (day: number): number => day + 1 - dateOf(day).getUTCDate();
  const [first, setFirst] = useState(firstOfMonth(shown));
  useStorageChanges();
  const keys = storedKeys().sort();
  const played = useMemo(() => findPlayed(daily, today, keys), [today, keys.join()]);
  const days = useMemo(
    () =>
      Array.from(
        { length: firstOfMonth(first + 31) - first },
        (_, at): [number, GameChoice | undefined] => {
          const day = first + at;
          return [day, played.get(day <= today ? (choiceOn(daily, day)?.day ?? day) : day)];
        },
      ),
    [first, played],
  );
  // Words are loaded only for the games whose ranks are not stored.
  const unscored = days.flatMap(([, game]) => (game && !wholeRecordOf(game) ? game : []));
  const loaded = useLoaded(
    () => Promise.all(unscored.map(fetchGame)),
    unscored.map(earnedKey).join(),
  );
  // Store each rank that the calendar shows, so that no later change to the list lowers it.
  useEffect(() => {
    for (const game of loaded.value ?? []) if (game.stored) saveEarned(game);
  }, [loaded.value]);
  if (daily.cycle.length + daily.scheduled.length === 0) return null;

  const reached = (choice: GameChoice): string => {
    const game = loaded.value?.find((one) => earnedKey(one) === earnedKey(choice));
    const earned = game ? earnedIn(game) : wholeRecordOf(choice);
    if (!earned) return "…";
    const { rank, points } = gameScoreOf(earned);
    return rank ? rankName(rank) : messages("shared").points({ count: points });
  };
  const firstDay = firstDayOf(daily, today);
  const blanks = (dateOf(first).getUTCDay() - WEEK_START + 7) % 7;
  return (
    <section class="calendar">
      <h2>{t.heading()}</h2>
      <p class="streak">{t.streak({ count: countStreak(daily, today, played) })}</p>
      <div class="month">
        <button
          type="button"
          aria-label={t.earlier()}
          disabled={first <= Math.min(firstDay, ...played.keys())}
          onClick={() => setFirst(firstOfMonth(first - 1))}
        >
          ‹
        </button>
        <h3 aria-live="polite">{formatDate(first, { month: "long", year: "numeric" })}</h3>
        <button
          type="button"
          aria-label={t.later()}
          disabled={first >= firstOfMonth(Math.max(today, ...played.keys()))}
          onClick={() => setFirst(firstOfMonth(first + 31))}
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
        {days.map(([day, game]) => {
          const date = formatNumber(day - first + 1);
          if (!game && (day < firstDay || day > today)) return <span>{date}</span>;
          const label = [formatDate(day), ...(game ? [reached(game)] : [])].join(": ");
          return (
            <a
              href={dayUrl(day)}
              class={game && "played"}
              aria-label={label}
              aria-current={day === shown ? "date" : undefined}
            >
              {date}
              {game && <small>{reached(game)}</small>}
            </a>
          );
        })}
      </div>
      <ul class="days-played">
        {days.map(
          ([day, game]) =>
            game?.day === day && (
              <li>
                {formatDate(day, { month: "short", day: "numeric" })}: <b>{reached(game)}</b>
              </li>
            ),
        )}
      </ul>
      {loaded.failure && unscored.length > 0 && <Loading of={loaded} />}
    </section>
  );
}
