// Asks for the words of today's puzzle, while the game's larger scripts are still loading.
import { puzzleOn } from "../../../pipeline/daily/daily.ts";
import { localDay } from "../../../pipeline/rules/days.ts";
import { fetchLetterFiles } from "../lookup/letter-files.ts";
import { dailyFor } from "./schedule.ts";

async function start(): Promise<void> {
  const puzzle = puzzleOn(await dailyFor(localDay()), localDay());
  await fetchLetterFiles(puzzle?.letters ?? "");
}

// The game's own script meets the same failure, and reports it.
if (!/[?&](date|letters|random|yesterday)\b/.test(location.search)) start().catch(() => {});
