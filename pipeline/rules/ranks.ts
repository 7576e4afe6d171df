import { counted, formatNumber } from "./wording.ts";

export interface Rank {
  name: string;
  points: number;
}

/** Each rank, and the percent of the puzzle's score that earns it. */
export const RANK_PERCENTS = {
  Beginner: 0,
  "Good Start": 2,
  "Moving Up": 5,
  Good: 8,
  Solid: 15,
  Nice: 25,
  Great: 40,
  Amazing: 50,
  Genius: 70,
  "Queen Bee": 100,
} as const;

/**
 * The points that earn a rank. The order of the floating-point steps matters: it gives 59 for
 * 70% of 85, as the published puzzles do, where exact arithmetic rounds 59.5 up.
 */
export function threshold(percent: number, score: number): number {
  return Math.round((percent / 100) * score);
}

export function ranksFor(score: number): Rank[] {
  return Object.entries(RANK_PERCENTS).map(([name, percent]) => ({
    name,
    points: threshold(percent, score),
  }));
}

export interface RankProgress {
  rank: string;
  /** The next rank and the points that earn it, or null at the top. */
  next: Rank | null;
}

/** Where these points stand in a puzzle with this total. */
export function progressOf(points: number, total: number): RankProgress {
  const ranks = ranksFor(total);
  // In a small puzzle several ranks need no points, and none of them is earned by doing nothing.
  const reached = points === 0 ? ranks[0] : ranks.findLast((rank) => rank.points <= points);
  return { rank: (reached as Rank).name, next: ranks.find((rank) => rank.points > points) ?? null };
}

/** "201 points, Amazing. 54 to Genius." */
export function describeProgress(points: number, total: number): string {
  const { rank, next } = progressOf(points, total);
  const ahead = next ? ` ${formatNumber(next.points - points)} to ${next.name}.` : "";
  return `${counted(points, "point")}, ${rank}.${ahead}`;
}
