// The search methods, and a whole search in one thread. `tiles search` runs the same batches on
// several threads.

import { scoreIn, type TileGame } from "../../rules/tile-game.ts";
import type { Prices } from "../prices/prices.ts";
import { greedyRow } from "./baselines/greedy.ts";
import { plainAnnealing } from "./baselines/plain-annealing.ts";
import type { Method } from "./batch.ts";
import { BatchQueue, type ScoredResult } from "./batch-queue.ts";
import { fullSearch } from "./full-search.ts";

export const METHODS = {
  full: fullSearch({ pieceCount: 12_000, width: 300 }),
  /** The same on a small scale, for when there is only a second to spare. */
  quick: fullSearch({ pieceCount: 2_500, width: 40 }),
  anneal: plainAnnealing,
} satisfies Record<string, Method<unknown>>;

export type MethodName = keyof typeof METHODS;

interface SearchRequest {
  method?: MethodName;
  seed: number;
  steps: number;
  /** Rows to build on, which the bag must be able to supply. */
  starts?: readonly string[];
  /** The first prices of this game's certificate. Without them, the search estimates its own. */
  prices?: Prices | null;
}

/** Returns the best row of the batches, or the greedy row if they were too short to beat it. */
export function searchOrGreedy(game: TileGame, request: SearchRequest): ScoredResult {
  const { row, score } = scoreIn(game, greedyRow(game));
  const result = runBatches(game, request);
  return result.score >= score ? result : { row, score, steps: 0 };
}

export function runBatches(game: TileGame, request: SearchRequest): ScoredResult {
  const { seed, steps, starts = [], prices = null } = request;
  const method: Method<unknown> = METHODS[request.method ?? "full"];
  const runBatch = method.open(method.prepare(game, prices));
  const queue = new BatchQueue(game, { seed, steps, starts, batchLength: method.batchLength });
  for (let batch = queue.nextBatch(); batch !== null; batch = queue.nextBatch()) {
    queue.finish(batch, runBatch(batch, () => {}).best);
  }
  return queue.best;
}
