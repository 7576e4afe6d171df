// Plays the puzzle that the address names, or a random one, or yesterday's, or else today's.
import { render } from "preact";
import { dailyPuzzle, localDay } from "../../../pipeline/bee/daily.ts";
import type { Puzzle } from "../../../pipeline/rules/bee.ts";
import { InputError } from "../../../pipeline/rules/input-error.ts";
import { parsePuzzle } from "../../../pipeline/rules/typed-letters.ts";
import { Honeycomb } from "../../components/honeycomb/Honeycomb.tsx";
import { capitals, SITE } from "../../setup.ts";
import { playUrl } from "../../urls.ts";
import { loadCatalog } from "../lookup/load-catalog.ts";
import type { Catalog, PoolPuzzle } from "../puzzle/catalog.ts";
import { Game } from "./Game.tsx";

const root = document.getElementById("game") as HTMLElement;
const status = document.getElementById("status") as HTMLElement;

function puzzleOfDay(catalog: Catalog, day: number): Puzzle {
  const puzzlesOf = (letters: string): PoolPuzzle[] => catalog.poolOf(letters).puzzles;
  const puzzle = dailyPuzzle({ pools: catalog.standardPools, puzzlesOf }, day);
  if (puzzle) return puzzle;
  throw new InputError(
    "This word list has no pangram to make a puzzle of. Type any seven letters below.",
  );
}

function play(catalog: Catalog, { letters, center }: Puzzle, date?: Date): void {
  const puzzle = catalog.poolOf(letters).puzzles[letters.indexOf(center)];
  const name = `${capitals(letters)}, center ${capitals(center)}`;
  if (puzzle.answers.length === 0) {
    throw new InputError(
      `${name} makes no word of this list. Try another center, or other letters.`,
    );
  }
  document.title = `Play ${date ? "today's puzzle" : name} · ${SITE.title}`;
  (document.querySelector(".more-puzzles input") as HTMLInputElement).value = "";
  root.querySelector(":scope > h1")?.remove();
  render(
    <Game
      puzzle={puzzle}
      name={date?.toLocaleDateString("en-US", { dateStyle: "long" }) ?? name}
      isDaily={date !== undefined}
    />,
    root,
  );
}

/** So that a reload gives the same puzzle. */
function playAtOwnAddress(catalog: Catalog, puzzle: Puzzle): void {
  history.replaceState(null, "", playUrl(puzzle));
  play(catalog, puzzle);
}

async function start(query: URLSearchParams): Promise<void> {
  const typed = query.get("letters");
  if (typed) {
    const { letters, center } = parsePuzzle(typed, SITE, query.get("center") || null);
    if (center) return play(await loadCatalog(status), { letters, center });
    status.textContent = "Choose the center, which every word must use.";
    return render(
      <Honeycomb letters={letters} linkTo={playUrl} />,
      root.appendChild(document.createElement("div")),
    );
  }
  const catalog = await loadCatalog(status);
  const now = new Date();
  const today = localDay(now);
  if (query.has("random")) {
    // The puzzle of some far-off day.
    playAtOwnAddress(catalog, puzzleOfDay(catalog, Math.floor(Math.random() * 2 ** 31)));
  } else if (query.has("yesterday")) {
    playAtOwnAddress(catalog, puzzleOfDay(catalog, today - 1));
  } else {
    const puzzle = puzzleOfDay(catalog, today);
    play(catalog, puzzle, now);
    // A tab may stay open for days. Its puzzle is not taken away, but it is no longer today's.
    document.addEventListener("visibilitychange", () => {
      if (localDay(new Date()) === today) return;
      (document.getElementById("new-day") as HTMLElement).hidden = false;
      playAtOwnAddress(catalog, puzzle);
    });
  }
}

start(new URLSearchParams(location.search)).catch((error) => {
  if (!(error instanceof InputError)) throw error;
  status.classList.add("error");
  status.textContent = error.message;
});
