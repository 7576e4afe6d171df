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
