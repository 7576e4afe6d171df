// What a reader has earned in a game, and the rule that lets no change to the site take it away.
// The first found word fixes the words that count, their points and the ranks. After that, a word
// leaves those still needed only when it is found or stops counting, and no word joins them. So the
// points never fall and the total never rises, and therefore the rank never falls.
import type { Answer, Rules } from "../../../pipeline/rules/bee.ts";
import { progressOf, type RankProgress, ranksOf } from "../../../pipeline/rules/ranks.ts";

/** Each word's points. */
export type Points = Record<string, number>;

/** No word is in more than one of `counted`, `needed` and `bonus`. */
export interface Earned {
  /** The found words that count toward a rank. */
  counted: Points;
  /** The words that count and are not found yet. */
  needed: Points;
  /** The other found words. */
  bonus: Points;
  /** The found words that the site has masked. The site cannot tell us once its list lacks them. */
  masked: string[];
  ranks: Rules["ranks"];
}

/** A game as the site has it now. */
interface GameNow {
  /** The words that count toward a rank. */
  ranked: readonly Answer[];
  /** The words that the reader has found, whether or not the list still has them. */
  found: readonly (Answer & { masked?: boolean })[];
  ranks: Rules["ranks"];
}

const pointsOf = (answers: readonly Answer[]): Points =>
  Object.fromEntries(answers.map(({ word, points }) => [word, points]));

const sumOf = (points: Points): number => Object.values(points).reduce((a, b) => a + b, 0);

// Not `word in points`, which is always true of the word CONSTRUCTOR.
const has = Object.hasOwn;

function only(points: Points, isWanted: (word: string) => boolean): Points {
  return Object.fromEntries(Object.entries(points).filter(([word]) => isWanted(word)));
}

/** Brings a game up to date. `before` is null until a word has been found in it. */
export function updateEarned(before: Earned | null, now: GameNow): Earned {
  const [ranked, found] = [pointsOf(now.ranked), pointsOf(now.found)];
  const old = before ?? { counted: {}, needed: ranked, bonus: {}, masked: [], ranks: now.ranks };
  const counted = { ...old.counted, ...only(old.needed, (word) => has(found, word)) };
  const masked = now.found.filter((answer) => answer.masked).map(({ word }) => word);
  return {
    counted,
    needed: only(old.needed, (word) => has(ranked, word) && !has(found, word)),
    bonus: { ...only(found, (word) => !has(counted, word)), ...old.bonus },
    masked: [...new Set([...old.masked, ...masked])],
    ranks: old.ranks,
  };
}

/** All the keys of both. A key that both have gets the value that `choose` picks. */
function unite(one: Points, other: Points, choose: (a: number, b: number) => number): Points {
  const shared = Object.keys(one).filter((key) => has(other, key));
  const chosen = shared.map((key) => [key, choose(one[key], other[key])]);
  return { ...one, ...other, ...Object.fromEntries(chosen) };
}

/** Merges one game from two devices. The result has no fewer points than either, and needs no more. */
export function mergeEarned(one: Earned, other: Earned): Earned {
  const counted = unite(one.counted, other.counted, Math.max);
  const needed = unite(one.needed, other.needed, Math.min);
  return {
    counted,
    needed: only(needed, (word) => has(one.needed, word) && has(other.needed, word)),
    bonus: only(unite(one.bonus, other.bonus, Math.max), (word) => !has(counted, word)),
    masked: [...new Set([...one.masked, ...other.masked])],
    ranks: unite(one.ranks, other.ranks, Math.min),
  };
}

export interface GameScore extends RankProgress {
  points: number;
  total: number;
  /** How many of the ranks are reached, and how many there are. */
  step: number;
  steps: number;
}

export function gameScoreOf(earned: Earned): GameScore {
  const points = sumOf(earned.counted);
  const total = points + sumOf(earned.needed);
  const { rank, next } = progressOf(points, total, earned);
  const names = ranksOf(earned).map(([name]) => name);
  return { points, total, rank, next, step: names.indexOf(rank ?? "") + 1, steps: names.length };
}
