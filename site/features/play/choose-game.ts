// Finds the game that the address asks for: a puzzle, a day, a random puzzle, or else today's.
import { type Daily, puzzleOn } from "../../../pipeline/daily/daily.ts";
import { lastDayBegun, localDay, parseDay } from "../../../pipeline/rules/days.ts";
import { Mistake } from "../../../pipeline/rules/input-error.ts";
import { IS_PREVIEW } from "../../components/storage.ts";
import { puzzleName } from "../../components/wording.ts";
import { readPuzzle } from "../lookup/read-puzzle.ts";
import { QUERY } from "./address.ts";
import { firstDayOf, isBeforeArchive } from "./archive.ts";
import { choiceOn, fetchGame, formatDate, type PlayableGame, startOf } from "./games.ts";
import { progressIn } from "./progress.ts";
import { dailyFor, scheduleOfPage } from "./schedule.ts";

/** Returns only the letters if the address names no center. */
export async function chooseGame(): Promise<PlayableGame | string> {
  const share = QUERY.get("share");
  if (share !== null && !/^https?:\/\/\S+$/i.test(share))
    throw new Mistake("notAnAddress", { text: share });
  if (QUERY.get("letters")) return chooseByLetters();

  if (QUERY.has("random")) {
    // A random puzzle is the automatic puzzle of a random day in the far future.
    const day = 2 ** 20 + Math.floor(Math.random() * 2 ** 30);
    const puzzle = puzzleOn(await dailyFor(day), day);
    if (!puzzle) throw new Mistake("noPuzzles");
    return fetchGame({ letters: puzzle.letters, center: puzzle.center });
  }
  const day = QUERY.has("yesterday") ? startOf(scheduleOfPage(), localDay()) - 1 : localDay();
  const asked = QUERY.get("date") ? readDay(QUERY.get("date") as string) : day;
  const daily = await dailyFor(asked);
  checkDay(daily, asked);
  const choice = choiceOn(daily, asked);
  if (!choice) throw new Mistake("noPuzzles");
  return fetchGame(choice);
}

export async function chooseByLetters(): Promise<PlayableGame | string> {
  const { letters, center } = readPuzzle(QUERY.get("letters") ?? "", QUERY.get("center") || null);
  const game = center && (await fetchGame({ letters, center }));
  if (game && game.answers.length + progressIn(game).found.length === 0)
    throw new Mistake("noAnswers", { name: puzzleName(game) });
  return game || letters;
}

export function readDay(text: string): number {
  const day = parseDay(text);
  if (day === null) throw new Mistake("notADate", { text });
  return day;
}

export const isToCome = (day: number): boolean => day > lastDayBegun() && !IS_PREVIEW;

export function checkDay(daily: Daily, day: number): void {
  const date = formatDate(day);
  if (isToCome(day)) throw new Mistake("dayToCome", { date });
  if (isBeforeArchive(daily, localDay(), day))
    throw new Mistake("beforeArchive", { date, first: formatDate(firstDayOf(daily, localDay())) });
}
