// The search methods, and a whole search in one thread. `tiles search` runs the same batches on
// several threads.

import { scoreIn, type TileGame } from "../../rules/tile-game.ts";
import type { Prices } from "../prices/prices.ts";
import { greedyRow } from "./baselines/greedy.ts";
import { plainAnnealing } from "./baselines/plain-annealing.ts";
import type { Method } from "./batch.ts";
import { BatchQueue } from "./batch-queue.ts";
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
  /** A time, as from `Date.now()`, at which to stop early. */
  deadline?: number;
}

interface SearchResult {
  row: string;
  score: number;
  /** How many steps were taken. */
  steps: number;
}

/** Returns the best row of the batches, or the greedy row if they were too short to beat it. */
export function searchOrGreedy(game: TileGame, request: SearchRequest): SearchResult {
  // The greedy row comes first, so that its time counts against the deadline.
  const { row, score } = scoreIn(game, greedyRow(game));
  const result = runBatches(game, request);
  return result.score >= score ? result : { ...result, row, score };
}

export function runBatches(game: TileGame, request: SearchRequest): SearchResult {
  const { seed, steps, starts = [], prices = null, deadline = Infinity } = request;
  const method: Method<unknown> = METHODS[request.method ?? "full"];
  const runBatch = method.open(method.prepare(game, prices));
  const queue = new BatchQueue(game, { seed, steps, starts, batchLength: method.batchLength });
  const hasTime = (): boolean => Date.now() < deadline;
  let taken = 0;
  for (
    let batch = queue.nextBatch();
    batch !== null;
    batch = hasTime() ? queue.nextBatch() : null
  ) {
    const tracker = runBatch(batch, hasTime);
    queue.finish(batch, tracker.best);
    taken += Math.min(batch.limit, tracker.steps);
  }
  return { row: queue.best.row, score: queue.best.score, steps: taken };
}
