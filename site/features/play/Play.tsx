// Plays the puzzle that the address names, or a random one, or yesterday's, or else today's.
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { dailyPuzzle, localDay } from "../../../pipeline/bee/daily.ts";
import { attempt, InputError } from "../../../pipeline/rules/input-error.ts";
import { parsePuzzle } from "../../../pipeline/rules/typed-letters.ts";
import { Honeycomb } from "../../components/honeycomb/Honeycomb.tsx";
import { useLive } from "../../components/Island.tsx";
import { Loading, useLoaded } from "../../components/loading/Loading.tsx";
import { SITE } from "../../setup.ts";
import { PLAY_URL, playUrl } from "../../urls.ts";
import type { PoolPuzzle } from "../puzzle/answers.ts";
import { type Catalog, fetchCatalog } from "../puzzle/catalog.ts";
import { puzzleTitle } from "../puzzle/PuzzleView.tsx";
import { Game } from "./Game.tsx";

export function Play(): VNode {
  const isLive = useLive();
  const catalog = useLoaded(fetchCatalog, isLive);
  const query = useMemo(() => new URLSearchParams(isLive ? location.search : ""), [isLive]);
  const chosen = useMemo(
    () => attempt(() => catalog.value && choose(catalog.value, query)),
    [catalog.value],
  );
  if (typeof chosen === "object" && !(chosen instanceof InputError))
    return <Chosen puzzle={chosen} query={query} />;
  return (
    <div id="status">
      <h1>Play a Spelling Bee</h1>
      <Loading of={catalog} what="the words" />
      {chosen instanceof InputError && (
        <p class="error" role="alert">
          {chosen.message}
        </p>
      )}
      {typeof chosen === "string" && <p>Choose the center, which every word must use.</p>}
      {typeof chosen === "string" && <Honeycomb letters={chosen} linkTo={playUrl} />}
    </div>
  );
}

/** A puzzle, or the letters that lack a center. */
function choose(catalog: Catalog, query: URLSearchParams): PoolPuzzle | string {
  const puzzlesOf = (letters: string): PoolPuzzle[] => catalog.poolOf(letters).puzzles;
  const day = query.has("random")
    ? Math.floor(Math.random() * 2 ** 31)
    : localDay(new Date()) - Number(query.has("yesterday"));
  const typed = query.get("letters");
  const asked = typed
    ? parsePuzzle(typed, SITE, query.get("center") || null)
    : dailyPuzzle({ pools: catalog.standardPools, puzzlesOf }, day);
  if (!asked)
    throw new InputError(
      "This word list has no pangram to make a puzzle of. Type any seven letters below.",
    );
  const puzzle = puzzlesOf(asked.letters).find(({ center }) => center === asked.center);
  if (puzzle?.answers.length !== 0) return puzzle ?? asked.letters;
  throw new InputError(
    `${puzzleTitle(puzzle)} makes no word of this list. Try another center, or other letters.`,
  );
}

function Chosen({ puzzle, query }: { puzzle: PoolPuzzle; query: URLSearchParams }): VNode {
  const [opened] = useState(new Date());
  const [isOld, setOld] = useState(false);
  const wasDaily = !["letters", "random", "yesterday"].some((name) => query.has(name));
  const isDaily = wasDaily && !isOld;
  const name = isDaily
    ? opened.toLocaleDateString("en-US", { dateStyle: "long" })
    : puzzleTitle(puzzle);
  useLayoutEffect(() => {
    document.title = `Play ${isDaily ? "today's puzzle" : name} · ${SITE.title}`;
    // So that a reload gives the same puzzle. A tab may stay open for days.
    if (!isDaily) history.replaceState(null, "", playUrl(puzzle));
    else
      document.addEventListener("visibilitychange", () =>
        setOld(localDay(new Date()) !== localDay(opened)),
      );
  }, [isDaily]);
  return (
    <>
      {isOld && (
        <p id="new-day">
          It is a new day. <a href={PLAY_URL}>Play today's puzzle</a>
        </p>
      )}
      <Game puzzle={puzzle} name={name} isDaily={isDaily} />
    </>
  );
}
