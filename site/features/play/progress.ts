// A reader's progress in a round: how this browser stores it, and how the game shows it.
import type { MarkedAnswer } from "../../../pipeline/bee/answers.ts";
import { accepts, answerOf, type Puzzle } from "../../../pipeline/rules/bee.ts";
import { formatDay } from "../../../pipeline/rules/days.ts";
import { parseStored, puzzleKey, readStorage, updateStorage } from "../../components/storage.ts";
import { SITE } from "../../setup.ts";
import { inOrder } from "../puzzle/answers.ts";
import { type Earned, type Points, type Standing, standingOf, updateEarned } from "./earned.ts";
import type { Choice, Round } from "./rounds.ts";

const FORMAT = 1;

/** Apart from the words that the puzzle's page keeps, which are those that the Times accepted. */
export const playedKey = (puzzle: Puzzle): string => puzzleKey(puzzle, "played");

/** One puzzle on two days shares its found words, but each day may have other words that count. */
export const earnedKey = ({ day, ...puzzle }: Choice): string =>
  `site/earned/${puzzleKey(puzzle, day === undefined ? "undated" : formatDay(day))}`;

const isPoints = (value: unknown): boolean =>
  value instanceof Object && Object.values(value).every(Number.isFinite);

/** Null if the text holds no record that this version can read. */
export function parseEarned(text: string): Earned | null {
  const { format, ...earned } = parseStored(text, {} as Earned & { format: number });
  const { counted, needed, bonus, masked, ranks } = earned;
  const isSound = [counted, needed, bonus, ranks].every(isPoints) && Array.isArray(masked);
  return format === FORMAT && isSound ? earned : null;
}

export function storeEarned(choice: Choice, earned: Earned): void {
  updateStorage(earnedKey(choice), (text) =>
    parseStored(text, { format: FORMAT }).format > FORMAT
      ? text
      : JSON.stringify({ format: FORMAT, ...earned }),
  );
}

/** A found word may have left the list. */
function answerIn(round: Round, word: string): MarkedAnswer {
  const unmarked = { common: false, masked: false, rude: false, bonus: false };
  const listed = round.answers.find((answer) => answer.word === word);
  return listed ?? { ...answerOf(word, SITE.rules), ...unmarked };
}

/** What is earned in a round now, by what this browser has stored, or by what `read` gives. */
export function earnedIn(round: Round, read: (key: string) => string = readStorage): Earned {
  const { ranked, stored } = round;
  const { ranks } = SITE.rules;
  const found = read(playedKey(round))
    .split(" ")
    .filter((word) => accepts(round, word, SITE.rules) || stored?.vetted?.includes(word))
    .map((word) => answerIn(round, word));
  let before = parseEarned(read(earnedKey(round)));
  if (!before && stored) {
    // A day may be stored with no record. Its vetted words then tell what counted when it was
    // played. If it has none, we assume that a found word counted if the list has since lost it.
    const lost = found.filter((answer) => !round.answers.includes(answer));
    const counting = stored.vetted?.map((word) => answerIn(round, word)) ?? [...ranked, ...lost];
    const alsoFound = ranked.filter((answer) => found.includes(answer));
    before = updateEarned(null, { ranked: [...counting, ...alsoFound], found, ranks });
  }
  return updateEarned(before, { ranked, found, ranks });
}

/** A round with no word found is not stored, so that it follows the editor's corrections. */
export function keepEarned(round: Round): void {
  const earned = earnedIn(round);
  if (Object.keys({ ...earned.counted, ...earned.bonus }).length > 0) storeEarned(round, earned);
}

/** In each list, a word has the points of this game, and is `common` if it counts toward a rank. */
export interface Progress extends Standing, Pick<Earned, "ranks"> {
  counted: MarkedAnswer[];
  needed: MarkedAnswer[];
  bonus: MarkedAnswer[];
  /** The counted and the bonus words. */
  found: MarkedAnswer[];
}

export function progressIn(round: Round): Progress {
  const earned = earnedIn(round);
  const answersOf = (words: Points, common: boolean): MarkedAnswer[] =>
    Object.entries(words).map(([word, points]) => {
      const answer = answerIn(round, word);
      const masked = round.answers.includes(answer) ? answer.masked : earned.masked.includes(word);
      return { ...answer, points, common, masked };
    });
  const [counted, bonus] = [answersOf(earned.counted, true), answersOf(earned.bonus, false)];
  return {
    ...standingOf(earned),
    ranks: earned.ranks,
    counted,
    needed: inOrder(answersOf(earned.needed, true)),
    bonus,
    found: inOrder([...counted, ...bonus]),
  };
}
