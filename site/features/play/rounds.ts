// A round is a puzzle as it is played: the words that it accepts, those that its ranks go by, and its
// day, if it has one. A day that was played is kept in the browser, and so outlasts any change of list.
import { unpackWords } from "../../../pipeline/artifacts/front-coding.ts";
import type { FeedDay } from "../../../pipeline/artifacts/schemas.ts";
import {
  indexAnswers,
  type MarkedAnswer,
  markAnswer,
  rankedAnswers,
} from "../../../pipeline/bee/answers.ts";
import { type Daily, type DailyPuzzle, puzzleOn } from "../../../pipeline/bee/schedule/daily.ts";
import { accepts, type Puzzle, tally } from "../../../pipeline/rules/bee.ts";
import { dateOf, formatDay } from "../../../pipeline/rules/days.ts";
import { progressOf, type RankProgress } from "../../../pipeline/rules/ranks.ts";
import { fetchArtifacts, fetchJson } from "../../components/loading/fetch-data.ts";
import { unpackMarked } from "../../components/marks.ts";
import { parseStored, puzzleKey, readStorage, updateStorage } from "../../components/storage.ts";
import { SITE } from "../../setup.ts";
import { dataUrl } from "../../urls.ts";
import { inOrder } from "../puzzle/answers.ts";

/** `vetted` are the words that a scheduled day's ranks go by. */
export type Choice = Puzzle & Partial<DailyPuzzle> & { vetted?: string[] };

export interface Round extends Choice {
  answers: MarkedAnswer[];
  ranked: MarkedAnswer[];
}

export interface Rounds {
  daily: Daily;
  roundOf(choice: Choice): Round;
}

export async function fetchRounds(): Promise<Rounds> {
  const { daily, hintWords, ...packed } = await fetchArtifacts(
    "beeWords",
    "masked",
    "daily",
    "hintWords",
  );
  const { words, marks } = unpackMarked(packed);
  const listedIn = indexAnswers(words, marks, SITE);
  // SCOWL has everyday words, such as EMAIL, that a built-in list may lack.
  const others = hintWords.levels.flatMap((level) => unpackWords(level.packed).words);
  const roundOf = (choice: Choice): Round => {
    const listed = listedIn(choice.letters, choice.center);
    const extra = others
      .filter(
        (word) =>
          accepts(choice, word, SITE.rules) && !listed.some((answer) => answer.word === word),
      )
      .map((word) => markAnswer(word, marks, SITE.rules));
    return {
      ...choice,
      answers: inOrder([...listed, ...extra]),
      ranked: rankedAnswers(listed, choice.vetted),
    };
  };
  return { daily, roundOf };
}

export const dayKey = (day: number): string => `site/day/${formatDay(day)}`;

function keptOn(day: number): Choice | null {
  const { letters, center, vetted } = parseStored<Choice>(readStorage(dayKey(day)), {
    letters: "",
    center: "",
  });
  // It may have been kept under other rules.
  return letters.length === SITE.rules.letters ? { letters, center, vetted, day } : null;
}

export function keepDay({ day, letters, center, vetted }: Choice): void {
  if (day !== undefined)
    updateStorage(dayKey(day), () => JSON.stringify({ letters, center, vetted }));
}

/** The puzzle that this browser has played on a day, or else the site's. */
export function choiceOn(daily: Daily, day: number): (Choice & { day: number }) | null {
  const planned = puzzleOn(daily, day);
  const kept = keptOn(day) ?? (planned && keptOn(planned.day));
  if (!kept) return planned;
  const isSame = planned?.letters === kept.letters && planned.center === kept.center;
  return { day, ...kept, isScheduled: isSame && planned.isScheduled && planned.day === kept.day };
}

/** The same with the words that it has now, if it is scheduled. */
export async function fetchDay({ daily, roundOf }: Rounds, day: number): Promise<Round | null> {
  const choice = choiceOn(daily, day);
  if (!choice?.isScheduled) return choice && roundOf(choice);
  const { words } = await fetchJson<FeedDay>(dataUrl(`daily/${formatDay(choice.day)}.json`), {
    cache: "no-cache",
  });
  return roundOf({ ...choice, vetted: words.map(({ word }) => word) });
}

/** Apart from the words that the puzzle's page keeps, which are those that the Times accepted. */
export const playedKey = (puzzle: Puzzle): string => puzzleKey(puzzle, "played");

export interface Progress extends RankProgress {
  found: MarkedAnswer[];
  /** Those of them that count toward a rank, and what those make of all that there are. */
  counted: MarkedAnswer[];
  points: number;
  total: number;
}

export function progressIn(round: Round): Progress {
  const played = readStorage(playedKey(round)).split(" ");
  const [found, counted] = [round.answers, round.ranked].map((some) =>
    some.filter(({ word }) => played.includes(word)),
  );
  const [points, total] = [tally(counted).score, tally(round.ranked).score];
  return { found, counted, points, total, ...progressOf(points, total, SITE.rules) };
}

export function formatDate(
  day: number,
  options: Intl.DateTimeFormatOptions = { dateStyle: "long" },
): string {
  return dateOf(day).toLocaleDateString(SITE.locale, {
    ...options,
    timeZone: "UTC",
    calendar: "gregory",
  });
}
