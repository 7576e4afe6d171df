// The scheduled days, which the game's page holds, and the automatic ones, which it fetches.
import { type Daily, puzzleOn } from "../../../pipeline/daily/daily.ts";
import { fetchArtifacts } from "../../components/loading/fetch-data.ts";

let schedule: Daily | undefined;

/** It has no automatic puzzles. See PlayPage.astro. */
export function scheduleOfPage(): Daily {
  const tag = document.querySelector("[name=wordpeak-schedule]") as HTMLMetaElement;
  schedule ??= JSON.parse(tag.content) as Daily;
  return schedule;
}

/** The automatic puzzles are a large file, so they are fetched only for a day that needs one. */
export async function dailyFor(day: number): Promise<Daily> {
  return puzzleOn(scheduleOfPage(), day) ? scheduleOfPage() : (await fetchArtifacts("daily")).daily;
}
