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
import { GameScreen } from "./GameScreen.tsx";
import {
  choiceOn,
  fetchDay,
  fetchGameSource,
  formatDate,
  type GameSource,
  type PlayableGame,
} from "./games.ts";
import { progressIn, saveEarned } from "./progress.ts";

const t = messages("play");

export function Play(): VNode {
  const loaded = useLoaded(open, useLive());
  const { games, asked, dayBefore } = loaded.value ?? {};
  // Yesterday's answers load separately, so that the game neither waits for them nor fails with
  // them.
  const yesterday = useLoaded(
    () => fetchYesterday(games as GameSource, dayBefore as number),
    dayBefore !== undefined,
  );
  const today = useToday();
  const game = typeof asked === "object" && "ranked" in asked ? asked : null;
  return (
    <>
      {games && game ? (
        <Opened games={games} game={game} yesterday={yesterday} today={today} />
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
      {games && (
        <div class="columns">
          <Calendar games={games} today={today} shown={game?.day} />
          <Backup games={games} />
        </div>
      )}
      <h2>{t.morePuzzles()}</h2>
      <p class="cluster">
        <a class="button" href={PLAY_URL}>
          {t.todays()}
        </a>
        {(!games || dayBefore !== undefined) && (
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
  games: GameSource;
  asked: PlayableGame | string | Mistake;
  /** The last day before today's puzzle, unless the archive starts after it. */
  dayBefore?: number;
}> {
  const games = await fetchGameSource();
  const dayBefore = (choiceOn(games.daily, localDay())?.day ?? localDay()) - 1;
  const asked = await choose(games, new URLSearchParams(location.search), dayBefore).catch(
    (error) => {
      if (error instanceof Mistake) return error;
      throw error;
    },
  );
  const isClosed = isBeforeArchive(games.daily, localDay(), dayBefore);
  return { games, asked, dayBefore: isClosed ? undefined : dayBefore };
}

async function fetchYesterday(games: GameSource, day: number): Promise<PlayableGame | null> {
  const game = await fetchDay(games, day);
  if (game?.stored) saveEarned(game);
  return game;
}

/** Returns the game that the address asks for, or only its letters if it names no center. */
async function choose(
  games: GameSource,
  query: URLSearchParams,
  dayBefore: number,
): Promise<PlayableGame | string> {
  const [typed, date] = [query.get("letters"), query.get("date")];
  if (typed) {
    const { letters, center } = parsePuzzle(typed, SITE, query.get("center") || null);
    const game = center && games.gameOf({ letters, center });
    if (game && game.answers.length + progressIn(game).found.length === 0)
      throw new Mistake("noAnswers", { name: puzzleName(game) });
    return game || letters;
  }
  const day = date ? parseDay(date) : query.has("yesterday") ? dayBefore : localDay();
  if (day === null) throw new Mistake("notADate", { text: date as string });
  if (day > lastDayBegun()) throw new Mistake("dayToCome", { date: formatDate(day) });
  if (isBeforeArchive(games.daily, localDay(), day)) {
    const first = formatDate(firstDayOf(games.daily, localDay()));
    throw new Mistake("beforeArchive", { date: formatDate(day), first });
  }
  // A random puzzle is the automatic puzzle of a random day in the far future.
  const random =
    query.has("random") && puzzleOn(games.daily, 2 ** 20 + Math.floor(Math.random() * 2 ** 30));
  const game = random
    ? games.gameOf({ letters: random.letters, center: random.center })
    : await fetchDay(games, day);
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
  games: GameSource;
  game: PlayableGame;
  yesterday: Loaded<PlayableGame | null>;
  today: number;
}): VNode {
  const { games, game, yesterday, today } = props;
  const { day } = game;
  const isToday = day !== undefined && day === choiceOn(games.daily, today)?.day;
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
