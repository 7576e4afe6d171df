// The figures behind the leaderboard's two charts.
import { cumsum, flatRollup, mean, range, sum, tickStep } from "d3-array";
import type { PoolScores } from "../../../pipeline/artifacts/schemas.ts";
import type { ScoredPage } from "../../../pipeline/bee/search/boards.ts";
import { puzzlesOf, type ScoreCounts } from "../../../pipeline/rules/places.ts";

export interface Band {
  /** The lowest and the highest score of the band. */
  from: number;
  to: number;
  count: number;
}

interface Distribution {
  bands: Band[];
  /** The middle score, or the lower of the two middle ones. */
  median: number;
}

/** The matches are absent if there are none, or if their scores are those of all the lines. */
export interface HistogramFigures {
  best: number;
  all: Distribution;
  matches?: Distribution;
}

export type ChartedPage = Omit<ScoredPage, "scores"> & { histogram: HistogramFigures };

interface CenterWorth {
  center: string;
  puzzles: number;
  /** The mean score, rounded. */
  mean: number;
}

const ROUGH_BAND_COUNT = 40;

/** Bands of one round width, from 0 up to the highest score. */
export function scoreBands(counts: ScoreCounts, highest = counts[0][0]): Band[] {
  const width = Math.max(1, tickStep(0, highest, ROUGH_BAND_COUNT));
  return range(0, highest + 1, width).map((from) => ({
    from,
    to: from + width - 1,
    count: sum(counts, ([score, count]) => (from <= score && score < from + width ? count : 0)),
  }));
}

/** How many bands apart the numbers under a histogram are written. */
export function bandsPerTick(bands: readonly Band[]): number {
  return Math.ceil(tickStep(0, bands.length, 4));
}

/** Replaces a page's scores by the few figures that its histogram needs. */
export function withHistogram({ scores, ...page }: ScoredPage): ChartedPage {
  const best = scores.all[0]?.[0] ?? 0;
  const distribution = (counts: ScoreCounts): Distribution => ({
    bands: scoreBands(counts, best),
    median: medianOf(counts),
  });
  const differ = page.matches > 0 && String(scores.matches) !== String(scores.all);
  const matches = differ ? distribution(scores.matches) : undefined;
  return { ...page, histogram: { best, all: distribution(scores.all), matches } };
}

function medianOf(counts: ScoreCounts): number {
  const atOrAbove = cumsum(counts, ([, count]) => count);
  const half = (atOrAbove.at(-1) ?? 0) / 2;
  return counts.find((_, at) => atOrAbove[at] > half)?.[0] ?? 0;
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
