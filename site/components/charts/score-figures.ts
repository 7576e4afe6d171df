// The figures behind the leaderboard's two charts.
import { flatRollup, mean, range, sum, tickStep } from "d3-array";
import type { PoolScores } from "../../../pipeline/artifacts/schemas.ts";
import { puzzlesOf, type ScoreCounts } from "../../../pipeline/rules/places.ts";

export interface Band {
  /** The lowest and the highest score of the band. */
  from: number;
  to: number;
  count: number;
}

interface CenterWorth {
  center: string;
  puzzles: number;
  /** The mean score, rounded. */
  mean: number;
}

const ROUGH_BAND_COUNT = 40;

/** Bands of one round width, from 0 up to the highest score. There must be a score. */
export function scoreBands(counts: ScoreCounts): Band[] {
  const highest = counts[0][0];
  const width = Math.max(1, tickStep(0, highest, ROUGH_BAND_COUNT));
  return range(0, highest + 1, width).map((from) => ({
    from,
    to: from + width - 1,
    count: sum(counts, ([score, count]) => (from <= score && score < from + width ? count : 0)),
  }));
}

/** Each letter that is some puzzle's center, the best first. */
export function centerWorths(pools: readonly PoolScores[]): CenterWorth[] {
  return flatRollup(
    pools.flatMap(puzzlesOf),
    (puzzles) => puzzles.map(({ score }) => score),
    ({ center }) => center,
  )
    .map(([center, scores]) => ({
      center,
      puzzles: scores.length,
      mean: Math.round(mean(scores) ?? 0),
    }))
    .sort((a, b) => b.mean - a.mean);
}
