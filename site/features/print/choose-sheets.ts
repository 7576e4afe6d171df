// Finds the puzzles that the address asks to print. They are the site's, whatever was played here.
import { puzzleOn } from "../../../pipeline/daily/daily.ts";
import { localDay } from "../../../pipeline/rules/days.ts";
import { Mistake } from "../../../pipeline/rules/input-error.ts";
import { fetchArtifacts } from "../../components/loading/fetch-data.ts";
import { QUERY } from "../play/address.ts";
import { firstDayOf } from "../play/archive.ts";
import { checkDay, chooseByLetters, isToCome, readDay } from "../play/choose-game.ts";
import { fetchGame, type PlayableGame } from "../play/games.ts";

const MOST_DAYS = 31;

export interface SheetGames {
  game: PlayableGame;
  previous?: PlayableGame | null;
}

/** A puzzle that lasts for several days gets one sheet. */
export async function chooseSheets(): Promise<{ sheets: SheetGames[]; firstToCome?: number }> {
  if (QUERY.has("letters")) {
    const game = await chooseByLetters();
    if (typeof game === "string") throw new Mistake("oneCenter");
    return { sheets: [{ game }] };
  }
  const [date, text] = [QUERY.get("from"), QUERY.get("days") ?? "1"];
  const from = date === null ? localDay() : readDay(date);
  const count = /^\d+$/.test(text) ? Number(text) : 0;
  if (count < 1 || count > MOST_DAYS) throw new Mistake("notDays", { text, most: MOST_DAYS });
  const { daily } = await fetchArtifacts("daily");
  checkDay(daily, from);

  const days = Array.from({ length: count }, (_, at) => from + at);
  const puzzles = days.filter((day) => !isToCome(day)).flatMap((day) => puzzleOn(daily, day) ?? []);
  if (puzzles.length === 0) throw new Mistake("noPuzzles");
  const distinct = puzzles.filter(({ day }, at) => day !== puzzles[at - 1]?.day);
  const dayBefore = distinct[0].day - 1;
  const before = dayBefore < firstDayOf(daily, localDay()) ? null : puzzleOn(daily, dayBefore);
  const [first, ...games] = await Promise.all([
    before && fetchGame(before),
    ...distinct.map(fetchGame),
  ]);
  const sheets = games.map((game, at) => ({ game, previous: games[at - 1] ?? first }));
  return { sheets, firstToCome: days.find(isToCome) };
}
