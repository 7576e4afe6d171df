export interface Rank {
  name: string;
  points: number;
}

/** The percent of a puzzle's score that earns each rank. */
type Ranked = { ranks: Record<string, number> };

export const TIMES_RANKS = {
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
};

/** Lowest first. */
export function ranksOf({ ranks }: Ranked): [name: string, percent: number][] {
  return Object.entries(ranks).sort((a, b) => a[1] - b[1]);
}

/** The highest rank that does not take every word, which the Times calls Genius. */
export function geniusOf(rules: Ranked): [name: string, percent: number] {
  const ranks = ranksOf(rules);
  return ranks.findLast(([, percent]) => percent > 0 && percent < 100) ?? ranks[ranks.length - 1];
}

/**
 * The points that earn a rank. The order of the floating-point steps matters: it gives 59 for
 * 70% of 85, as the published puzzles do, where exact arithmetic rounds 59.5 up.
 */
export function threshold(percent: number, score: number): number {
  return Math.round((percent / 100) * score);
}

export function ranksFor(score: number, rules: Ranked): Rank[] {
  return ranksOf(rules).map(([name, percent]) => ({ name, points: threshold(percent, score) }));
}

export interface RankProgress {
  /** Null below the lowest rank. */
  rank: string | null;
  /** The next rank and the points that earn it, or null at the top. */
  next: Rank | null;
}

/** Where these points stand in a puzzle with this total. */
export function progressOf(points: number, total: number, rules: Ranked): RankProgress {
  const ranks = ranksFor(total, rules);
  // In a small puzzle several ranks need no points, and none of them is earned by doing nothing.
  const reached = ranks.findLast((rank) =>
    points === 0 ? rules.ranks[rank.name] === 0 : rank.points <= points,
  );
  return { rank: reached?.name ?? null, next: ranks.find((rank) => rank.points > points) ?? null };
}
