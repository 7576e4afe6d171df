// Plays the puzzle or the day that the address names, or a random puzzle, or else today's.
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { type Daily, puzzleOn } from "../../../pipeline/daily/daily.ts";
import { lastDayBegun, localDay, parseDay } from "../../../pipeline/rules/days.ts";
import { Mistake } from "../../../pipeline/rules/input-error.ts";
import { Honeycomb } from "../../components/honeycomb/Honeycomb.tsx";
import { useLive } from "../../components/Island.tsx";
import { fetchArtifacts } from "../../components/loading/fetch-data.ts";
import { type Loaded, Loading, useLoaded } from "../../components/loading/Loading.tsx";
import { explain, puzzleName } from "../../components/wording.ts";
import { messages } from "../../messages/messages.ts";
import { SITE } from "../../setup.ts";
import { dayUrl, PLAY_URL, playUrl, RANDOM_PLAY_URL } from "../../urls.ts";
import { readPuzzle } from "../lookup/read-puzzle.ts";
import { firstDayOf, isBeforeArchive } from "./archive.ts";
import { Backup } from "./Backup.tsx";
import { Calendar } from "./Calendar.tsx";
import { GameScreen } from "./GameScreen.tsx";
import { choiceOn, fetchDay, fetchGame, formatDate, type PlayableGame } from "./games.ts";
import { progressIn, saveEarned } from "./progress.ts";

const t = messages("play");

export function Play(): VNode {
  const loaded = useLoaded(open, useLive());
  const { daily, asked, dayBefore } = loaded.value ?? {};
  // Yesterday's answers load separately, so that the game neither waits for them nor fails with
  // them.
  const yesterday = useLoaded(
    () => fetchYesterday(daily as Daily, dayBefore as number),
    dayBefore !== undefined,
  );
  const today = useToday();
  const game = typeof asked === "object" && "ranked" in asked ? asked : null;
  return (
    <>
      {daily && game ? (
        <Opened daily={daily} game={game} yesterday={yesterday} today={today} />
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
      {daily && (
        <div class="columns">
          <Calendar daily={daily} today={today} shown={game?.day} />
          <Backup daily={daily} />
        </div>
      )}
      <h2>{t.morePuzzles()}</h2>
      <p class="cluster">
        <a class="button" href={PLAY_URL}>
          {t.todays()}
        </a>
        {(!daily || dayBefore !== undefined) && (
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
  daily: Daily;
  asked: PlayableGame | string | Mistake;
  /** The last day before today's puzzle, unless the archive starts after it. */
  dayBefore?: number;
}> {
  const { daily } = await fetchArtifacts("daily");
  const dayBefore = (choiceOn(daily, localDay())?.day ?? localDay()) - 1;
  const asked = await choose(daily, new URLSearchParams(location.search), dayBefore).catch(
    (error) => {
      if (error instanceof Mistake) return error;
      throw error;
    },
  );
  const isClosed = isBeforeArchive(daily, localDay(), dayBefore);
  return { daily, asked, dayBefore: isClosed ? undefined : dayBefore };
}

async function fetchYesterday(daily: Daily, day: number): Promise<PlayableGame | null> {
  const game = await fetchDay(daily, day);
  if (game?.stored) saveEarned(game);
  return game;
}

/** Returns the game that the address asks for, or only its letters if it names no center. */
async function choose(
  daily: Daily,
  query: URLSearchParams,
  dayBefore: number,
): Promise<PlayableGame | string> {
  const [typed, date] = [query.get("letters"), query.get("date")];
  if (typed) {
    const { letters, center } = readPuzzle(typed, query.get("center") || null);
    const game = center && (await fetchGame({ letters, center }));
    if (game && game.answers.length + progressIn(game).found.length === 0)
      throw new Mistake("noAnswers", { name: puzzleName(game) });
    return game || letters;
  }
  const day = date ? parseDay(date) : query.has("yesterday") ? dayBefore : localDay();
  if (day === null) throw new Mistake("notADate", { text: date as string });
  if (day > lastDayBegun()) throw new Mistake("dayToCome", { date: formatDate(day) });
  if (isBeforeArchive(daily, localDay(), day)) {
    const first = formatDate(firstDayOf(daily, localDay()));
    throw new Mistake("beforeArchive", { date: formatDate(day), first });
  }
  // A random puzzle is the automatic puzzle of a random day in the far future.
  const random =
    query.has("random") && puzzleOn(daily, 2 ** 20 + Math.floor(Math.random() * 2 ** 30));
  const game = random
    ? await fetchGame({ letters: random.letters, center: random.center })
    : await fetchDay(daily, day);
  if (!game) throw new Mistake("noPuzzles");
  return game;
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
  daily: Daily;
  game: PlayableGame;
  yesterday: Loaded<PlayableGame | null>;
  today: number;
}): VNode {
  const { daily, game, yesterday, today } = props;
  const { day } = game;
  const isToday = day !== undefined && day === choiceOn(daily, today)?.day;
  const [wasToday] = useState(isToday);
  const name = day === undefined ? puzzleName(game) : formatDate(day);
  useLayoutEffect(() => {
    if (location.pathname === PLAY_URL)
      document.title = `${isToday ? t.titleToday() : t.title({ name })} · ${SITE.title}`;
    // Put the puzzle in the address, so that a reload gives the same one, even after midnight.
    if (!isToday) history.replaceState(null, "", day === undefined ? playUrl(game) : dayUrl(day));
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
      <GameScreen
        game={game}
        name={name}
        isToday={isToday}
        yesterday={
          hasPassed || (day !== undefined && yesterday.value?.day === day) ? {} : yesterday
        }
      />
    </>
  );
}
