// The leaderboard's order, and the places that it gives.
import { centersOf, type Puzzle } from "./bee.ts";

export interface ScoredPuzzle extends Puzzle {
  score: number;
}

/** Every score that occurs, highest first, with the number of puzzles that have it. */
export type ScoreCounts = [score: number, count: number][];

export interface Placing {
  place: number;
  /** The percent of all puzzles that score less. */
  percentile: number;
  total: number;
}

/** A pool's puzzles. Its scores follow the order of its different letters. */
export function puzzlesOf(pool: { letters: string; scores: readonly number[] }): ScoredPuzzle[] {
  const { letters, scores } = pool;
  const centers = centersOf(letters);
  return scores.map((score, index) => ({ letters, center: centers[index], score }));
}

/** The leaderboard's order: by score, highest first, then letters, then center. */
export function byPlace(a: ScoredPuzzle, b: ScoredPuzzle): number {
  if (a.score !== b.score) return b.score - a.score;
  const first = a.letters + a.center;
  const second = b.letters + b.center;
  if (first === second) return 0;
  return first < second ? -1 : 1;
}

export function countScores(scores: Iterable<number>): ScoreCounts {
  const counts = new Map<number, number>();
  for (const score of scores) counts.set(score, (counts.get(score) ?? 0) + 1);
  return [...counts].sort(([a], [b]) => b - a);
}

/** The place of each score. Equal scores share one: 1, 2, 2, 4. */
export function placesByScore(counts: ScoreCounts): Map<number, number> {
  const places = new Map<number, number>();
  let higher = 0;
  for (const [score, count] of counts) {
    places.set(score, higher + 1);
    higher += count;
  }
  return places;
}

/** The place of each of these scores among them all. */
export function placesOf(scores: ArrayLike<number> & Iterable<number>): Int32Array {
  const places = placesByScore(countScores(scores));
  return new Int32Array(scores.length).map((_, at) => places.get(scores[at]) as number);
}

/** Where a score stands, or null if no puzzle has it: the table is then for another list. */
export function placingOf(counts: ScoreCounts, score: number): Placing | null {
  const place = placesByScore(counts).get(score);
  if (place === undefined) return null;
  let lower = 0;
  let total = 0;
  for (const [other, count] of counts) {
    if (other < score) lower += count;
    total += count;
  }
  return { place, percentile: (100 * lower) / total, total };
}
