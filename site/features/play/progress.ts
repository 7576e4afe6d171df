// A reader's progress in a game: how this browser stores it, and how the game shows it.
import type { MarkedAnswer } from "../../../pipeline/bee/answers.ts";
import { accepts, answerOf, type Puzzle } from "../../../pipeline/rules/bee.ts";
import { formatDay, localDay } from "../../../pipeline/rules/days.ts";
import { parseJsonOr, puzzleKey, readStorage, updateStorage } from "../../components/storage.ts";
import { SITE } from "../../setup.ts";
import { inOrder } from "../puzzle/answers.ts";
import { type Earned, type GameScore, gameScoreOf, type Points, updateEarned } from "./earned.ts";
import type { GameChoice, PlayableGame } from "./games.ts";

const FORMAT = 1;

/** The words found in our game. The key "found" is the coach's, for words that the Times accepted. */
export const playedKey = (puzzle: Puzzle): string => puzzleKey(puzzle, "played");

export const givenUpKey = (puzzle: Puzzle): string => puzzleKey(puzzle, "given-up");

/** Stands for the dates of a game that was played before dates were stored. */
export const EARLIER = "earlier";

/** The reader's own dates on which she played a puzzle. They decide her streaks. */
export function datesPlayed(puzzle: Puzzle, read = readStorage): string[] {
  const text = read(puzzleKey(puzzle, "dates")) || (read(playedKey(puzzle)) && EARLIER);
  return text.split(" ").filter(Boolean);
}

/** Call it before a game's first word is stored, or the game would pass for an earlier one. */
export function addDates(puzzle: Puzzle, dates = [formatDay(localDay())]): void {
  const all = new Set([...datesPlayed(puzzle), ...dates]);
  updateStorage(puzzleKey(puzzle, "dates"), () => [...all].join(" "));
}

/** One puzzle on two days shares its found words, but each day may have other words that count. */
export const earnedKey = ({ day, ...puzzle }: GameChoice): string =>
  `site/earned/${puzzleKey(puzzle, day === undefined ? "undated" : formatDay(day))}`;

const isPoints = (value: unknown): boolean =>
  value instanceof Object && Object.values(value).every(Number.isFinite);

/** Null if the text holds no record that this version can read. */
export function parseEarned(text: string): Earned | null {
  const { format, ...earned } = parseJsonOr(text, {} as Earned & { format: number });
  const { counted, needed, bonus, masked, ranks } = earned;
  const isValid = [counted, needed, bonus, ranks].every(isPoints) && Array.isArray(masked);
  return format === FORMAT && isValid ? earned : null;
}

export function storeEarned(choice: GameChoice, earned: Earned): void {
  updateStorage(earnedKey(choice), (text) =>
    parseJsonOr(text, { format: FORMAT }).format > FORMAT
      ? text
      : JSON.stringify({ format: FORMAT, ...earned }),
  );
}

/** A game's stored record, if it has every word that was found. It gives a rank without the list. */
export function wholeRecordOf(choice: GameChoice): Earned | null {
  const earned = parseEarned(readStorage(earnedKey(choice)));
  const recorded = { ...earned?.counted, ...earned?.bonus };
  const found = readStorage(playedKey(choice)).split(" ");
  return found.every((word) => Object.hasOwn(recorded, word)) ? earned : null;
}

/** A found word may have left the list. */
function answerIn(game: PlayableGame, word: string): MarkedAnswer {
  const unmarked = { common: false, masked: false, rude: false, bonus: false };
  const listed = game.answers.find((answer) => answer.word === word);
  return listed ?? { ...answerOf(word, SITE.rules), ...unmarked };
}

/** What is earned in a game now, by what this browser has stored, or by what `read` gives. */
export function earnedIn(game: PlayableGame, read: (key: string) => string = readStorage): Earned {
  const { ranked, stored } = game;
  const { ranks } = SITE.rules;
  const found = read(playedKey(game))
    .split(" ")
    .filter((word) => accepts(game, word, SITE.rules) || stored?.vetted?.includes(word))
    .map((word) => answerIn(game, word));
  let before = parseEarned(read(earnedKey(game)));
  if (!before && stored) {
    // A day may be stored with no record. Its vetted words then tell what counted when it was
    // played. If it has none, we assume that a found word counted if the list has since lost it.
    const lost = found.filter((answer) => !game.answers.includes(answer));
    const counting = stored.vetted?.map((word) => answerIn(game, word)) ?? [...ranked, ...lost];
    const alsoFound = ranked.filter((answer) => found.includes(answer));
    before = updateEarned(null, { ranked: [...counting, ...alsoFound], found, ranks });
  }
  return updateEarned(before, { ranked, found, ranks });
}

/** A game with no word found is not stored, so that it follows the editor's corrections. */
export function saveEarned(game: PlayableGame): void {
  const earned = earnedIn(game);
  if (Object.keys({ ...earned.counted, ...earned.bonus }).length > 0) storeEarned(game, earned);
}

/** In each list, a word has the points of this game, and is `common` if it counts toward a rank. */
export interface GameProgress extends GameScore, Pick<Earned, "ranks"> {
  counted: MarkedAnswer[];
  needed: MarkedAnswer[];
  bonus: MarkedAnswer[];
  /** The counted and the bonus words. */
  found: MarkedAnswer[];
  hasGivenUp: boolean;
}

export function progressIn(game: PlayableGame): GameProgress {
  const earned = earnedIn(game);
  const answersOf = (words: Points, common: boolean): MarkedAnswer[] =>
    Object.entries(words).map(([word, points]) => {
      const answer = answerIn(game, word);
      const masked = game.answers.includes(answer) ? answer.masked : earned.masked.includes(word);
      return { ...answer, points, common, masked };
    });
  const [counted, bonus] = [answersOf(earned.counted, true), answersOf(earned.bonus, false)];
  return {
    ...gameScoreOf(earned),
    ranks: earned.ranks,
    counted,
    needed: inOrder(answersOf(earned.needed, true)),
    bonus,
    found: inOrder([...counted, ...bonus]),
    hasGivenUp: readStorage(givenUpKey(game)) !== "",
  };
}
