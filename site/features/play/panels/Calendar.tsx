// The archive: a month of days to open, with the rank reached on each.
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Daily } from "../../../../pipeline/daily/daily.ts";
import { dateOf } from "../../../../pipeline/rules/days.ts";
import { Loading } from "../../../components/loading/Loading.tsx";
import { storedKeys, useStorageChanges } from "../../../components/storage.ts";
import { rankName } from "../../../components/wording.ts";
import { messages } from "../../../messages/messages.ts";
import { formatNumber, SITE } from "../../../setup.ts";
import { dayGameUrl } from "../address.ts";
import { findPlayed, firstDayOf } from "../archive.ts";
import { formatDate, type GameChoice, startOf } from "../games.ts";
import { useScores } from "./history.ts";

const t = messages("archive");

/** The first day of the week, where Sunday is 0. It is Monday if the browser cannot tell us. */
const WEEK_START =
  ((new Intl.Locale(SITE.locale) as { getWeekInfo?(): { firstDay: number } }).getWeekInfo?.()
    .firstDay ?? 1) % 7;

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
          return [day, played.get(day <= today ? startOf(daily, day) : day)];
        },
      ),
    [first, played],
  );
  const [scoreOf, loaded] = useScores(days.flatMap(([, game]) => game ?? []));
  if (daily.cycle.length + daily.scheduled.length === 0) return null;

  const reached = (choice: GameChoice): string => {
    const score = scoreOf(choice);
    if (!score) return "…";
    const { rank, points } = score;
    return rank ? rankName(rank) : messages("shared").points({ count: points });
  };
  const firstDay = firstDayOf(daily, today);
  const blanks = (dateOf(first).getUTCDay() - WEEK_START + 7) % 7;
  return (
    <section class="calendar">
      <div class="month">
        <button
          type="button"
          aria-label={t.earlier()}
          disabled={first <= Math.min(firstDay, ...played.keys())}
          onClick={() => setFirst(firstOfMonth(first - 1))}
        >
          ‹
        </button>
        <h2 aria-live="polite">{formatDate(first, { month: "long", year: "numeric" })}</h2>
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
          const score = game && scoreOf(game);
          return (
            <a
              href={dayGameUrl(day)}
              class={game && "played"}
              style={score ? { "--level": score.step / score.steps } : undefined}
              aria-label={label}
              aria-current={day === shown ? "date" : undefined}
            >
              {date}
              {score && <small>{`${score.step}/${score.steps}`}</small>}
            </a>
          );
        })}
      </div>
      <ul class="days-played">
        {days.map(
          ([day, game]) =>
            game?.day === day && (
              <li>
                {formatDate(day, { month: "short", day: "numeric" })} <b>{reached(game)}</b>
              </li>
            ),
        )}
      </ul>
      {loaded.failure && <Loading of={loaded} />}
    </section>
  );
}
