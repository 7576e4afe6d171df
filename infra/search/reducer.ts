// Merges a round's results into the best rows so far. It takes no worker's word for anything: a
// result counts only if the bag can supply its row, and the rules give that row the score claimed.
// The rows that the round began with compete too, so the best score never falls.
import pMap from "p-map";
import { isLegalRow, scoreIn, type TileGame } from "../../pipeline/rules/tile-game.ts";
import { workerNumbers } from "./plan.ts";
import type { Checkpoint, Job, RunFiles, WorkerResult } from "./run-files.ts";

const KEPT_ROWS = 8;
const PARALLEL_READS = 32;

/** The checkpoint after `round`, from whichever of its results are in the bucket. */
export async function reduceRound(
  files: RunFiles,
  { game, plan }: Job,
  round: number,
  before: Checkpoint,
): Promise<Checkpoint> {
  const results = await pMap(workerNumbers(plan), (worker) => files.readResult(round, worker), {
    concurrency: PARALLEL_READS,
  });
  const honest = results.filter(
    (result): result is WorkerResult => !!result && rescore(game, result.row) === result.score,
  );
  return {
    rows: bestRows(game, [...before.rows, ...honest.map(({ row }) => row)]),
    steps: honest.reduce((sum, { steps }) => sum + Math.min(steps, plan.steps), before.steps),
    leftOut: before.leftOut + results.length - honest.length,
  };
}

/** The best few legal rows, best first. Of equal scores the fuller row wins, then the earlier. */
export function bestRows(game: TileGame, rows: string[]): string[] {
  return [...new Set(rows)]
    .flatMap((row) => {
      const score = rescore(game, row);
      return score === null ? [] : [{ row, score }];
    })
    .sort((a, b) => b.score - a.score || b.row.length - a.row.length)
    .slice(0, KEPT_ROWS)
    .map(({ row }) => row);
}

/** A row's true score, or null if it is no row of this game. */
function rescore(game: TileGame, row: string): number | null {
  return row !== "" && isLegalRow(game, row) ? scoreIn(game, row).score : null;
}
