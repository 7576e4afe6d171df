// Plays the puzzle or the day that the address names, or a random puzzle, or else today's.
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { puzzleOn } from "../../../pipeline/daily/daily.ts";
import { lastDayBegun, localDay, parseDay } from "../../../pipeline/rules/days.ts";
import { Mistake } from "../../../pipeline/rules/input-error.ts";
import { parsePuzzle } from "../../../pipeline/rules/typed-letters.ts";
import { Honeycomb } from "../../components/honeycomb/Honeycomb.tsx";
import { useLive } from "../../components/Island.tsx";
import { type Loaded, Loading, useLoaded } from "../../components/loading/Loading.tsx";
import { explain, puzzleName } from "../../components/wording.ts";
import { messages } from "../../messages/messages.ts";
import { SITE } from "../../setup.ts";
import { dayUrl, PLAY_URL, playUrl, RANDOM_PLAY_URL } from "../../urls.ts";
import { firstDayOf, isBeforeArchive } from "./archive.ts";
import { Backup } from "./Backup.tsx";
import { Calendar } from "./Calendar.tsx";
import { Game } from "./Game.tsx";
import { keepEarned, progressIn } from "./progress.ts";
import { choiceOn, fetchDay, fetchRounds, formatDate, type Round, type Rounds } from "./rounds.ts";

const t = messages("play");

export function Play(): VNode {
  const loaded = useLoaded(open, useLive());
  const { rounds, asked, dayBefore } = loaded.value ?? {};
  // Apart from the game, which must not wait for it or fail with it.
  const yesterday = useLoaded(
    () => fetchYesterday(rounds as Rounds, dayBefore as number),
    dayBefore !== undefined,
  );
  const today = useToday();
  const round = typeof asked === "object" && "ranked" in asked ? asked : null;
  return (
    <>
      {rounds && round ? (
        <Opened rounds={rounds} round={round} yesterday={yesterday} today={today} />
      ) : (
        <div id="status">
          <h1>{t.heading()}</h1>
          <Loading of={loaded} />
          {asked instanceof Mistake && (
            <p class="error" role="alert">
              {explain(asked)}
            </p>
          )}
          {typeof asked === "string" && <p>{t.chooseCenter()}</p>}
          {typeof asked === "string" && <Honeycomb letters={asked} linkTo={playUrl} />}
        </div>
      )}
      {rounds && (
        <div class="columns">
          <Calendar rounds={rounds} today={today} shown={round?.day} />
          <Backup rounds={rounds} />
        </div>
      )}
      <h2>{t.morePuzzles()}</h2>
      <p class="cluster">
        <a class="button" href={PLAY_URL}>
          {t.todays()}
        </a>
        {(!rounds || dayBefore !== undefined) && (
          <a class="button" href={`${PLAY_URL}?yesterday`}>
            {t.yesterdays()}
          </a>
        )}
        <a class="button" href={RANDOM_PLAY_URL}>
          {t.random()}
        </a>
      </p>
    </>
  );
}

/** Fetches all that a game needs, so that one under way needs no network. */
async function open(): Promise<{
  rounds: Rounds;
  asked: Round | string | Mistake;
  /** The last day before today's puzzle, unless the archive starts after it. */
  dayBefore?: number;
}> {
  const rounds = await fetchRounds();
  const dayBefore = (choiceOn(rounds.daily, localDay())?.day ?? localDay()) - 1;
  const asked = await choose(rounds, new URLSearchParams(location.search), dayBefore).catch(
    (error) => {
      if (error instanceof Mistake) return error;
      throw error;
    },
  );
  const isClosed = isBeforeArchive(rounds.daily, localDay(), dayBefore);
  return { rounds, asked, dayBefore: isClosed ? undefined : dayBefore };
}

async function fetchYesterday(rounds: Rounds, day: number): Promise<Round | null> {
  const round = await fetchDay(rounds, day);
  if (round?.stored) keepEarned(round);
  return round;
}

/** A round, or the letters that lack a center. */
async function choose(
  rounds: Rounds,
  query: URLSearchParams,
  dayBefore: number,
): Promise<Round | string> {
  const [typed, date] = [query.get("letters"), query.get("date")];
  if (typed) {
    const { letters, center } = parsePuzzle(typed, SITE, query.get("center") || null);
    const round = center && rounds.roundOf({ letters, center });
    if (round && round.answers.length + progressIn(round).found.length === 0)
      throw new Mistake("noAnswers", { name: puzzleName(round) });
    return round || letters;
  }
  const day = date ? parseDay(date) : query.has("yesterday") ? dayBefore : localDay();
  if (day === null) throw new Mistake("notADate", { text: date as string });
  if (day > lastDayBegun()) throw new Mistake("dayToCome", { date: formatDate(day) });
  if (isBeforeArchive(rounds.daily, localDay(), day)) {
    const first = formatDate(firstDayOf(rounds.daily, localDay()));
    throw new Mistake("beforeArchive", { date: formatDate(day), first });
  }
  // The puzzle of some far-off day.
  const random =
    query.has("random") && puzzleOn(rounds.daily, 2 ** 20 + Math.floor(Math.random() * 2 ** 30));
  const round = random
    ? rounds.roundOf({ letters: random.letters, center: random.center })
    : await fetchDay(rounds, day);
  if (!round) throw new Mistake("noPuzzles");
  return round;
}

/** A tab may stay open for days, in view or not. */
function useToday(): number {
  const [today, setToday] = useState(localDay);
  useEffect(() => {
    const check = (): void => setToday(localDay());
    setInterval(check, 1000);
    document.addEventListener("visibilitychange", check);
  }, []);
  return today;
}

function Opened(props: {
  rounds: Rounds;
  round: Round;
  yesterday: Loaded<Round | null>;
  today: number;
}): VNode {
  const { rounds, round, yesterday, today } = props;
  const { day } = round;
  const isToday = day !== undefined && day === choiceOn(rounds.daily, today)?.day;
  const [wasToday] = useState(isToday);
  const name = day === undefined ? puzzleName(round) : formatDate(day);
  useLayoutEffect(() => {
    if (location.pathname === PLAY_URL)
      document.title = `${isToday ? t.titleToday() : t.title({ name })} · ${SITE.title}`;
    // So that a reload gives the same puzzle. It is not taken away at midnight.
    if (!isToday) history.replaceState(null, "", day === undefined ? playUrl(round) : dayUrl(day));
  }, [isToday]);
  const hasPassed = wasToday && !isToday;
  return (
    <>
      <div role="status">
        {hasPassed && (
          <p id="new-day">
            {t.newDay()} <a href={PLAY_URL}>{t.titleToday()}</a>
          </p>
        )}
      </div>
      <Game
        round={round}
        name={name}
        isToday={isToday}
        yesterday={
          hasPassed || (day !== undefined && yesterday.value?.day === day) ? {} : yesterday
        }
      />
    </>
  );
}
