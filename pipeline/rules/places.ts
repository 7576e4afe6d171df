/** Every score that occurs, highest first, with the number of puzzles that have it. */
export type ScoreCounts = [score: number, count: number][];

export interface Placing {
  /** Equal scores share a place: 1, 2, 2, 4. */
  place: number;
  /** The percent of all puzzles that score less. */
  percentile: number;
  total: number;
}

export function countScores(scores: Iterable<number>): ScoreCounts {
  const counts = new Map<number, number>();
  for (const score of scores) counts.set(score, (counts.get(score) ?? 0) + 1);
  return [...counts].sort(([a], [b]) => b - a);
}

/** Where a score stands, or null if no puzzle has it: the table is then for another list. */
export function placingOf(counts: ScoreCounts, score: number): Placing | null {
  let [higher, equal, total] = [0, 0, 0];
  for (const [other, count] of counts) {
    if (other > score) higher += count;
    if (other === score) equal = count;
    total += count;
  }
  if (equal === 0) return null;
  return { place: higher + 1, percentile: (100 * (total - higher - equal)) / total, total };
}
