// A whole search in one thread. records/timed-search.ts runs the same laps on many.

import { scoreIn, type TileGame } from "../../rules/tile-game.ts";
import type { Prices } from "../prices/prices.ts";
import { greedyRow } from "./baselines/greedy.ts";
import { plainAnnealing } from "./baselines/plain-annealing.ts";
import { fullSearch } from "./full-search.ts";
import type { Method } from "./lap.ts";
import { Schedule } from "./schedule.ts";

export const METHODS = {
  full: fullSearch({ pieceCount: 12_000, width: 300 }),
  /** The same on a small scale, for when there is only a second to spare. */
  quick: fullSearch({ pieceCount: 2_500, width: 40 }),
  anneal: plainAnnealing,
} satisfies Record<string, Method<unknown>>;

export type MethodName = keyof typeof METHODS;

export interface SearchRequest {
  method?: MethodName;
  seed: number;
  steps: number;
  /** Rows to build on, which the bag must be able to supply. */
  starts?: readonly string[];
  /** Those of this game's certificate. Without them, the search estimates its own. */
  prices?: Prices | null;
  /** A time, as from `Date.now()`, at which to stop early. */
  deadline?: number;
}

export interface SearchResult {
  row: string;
  score: number;
  /** How many were taken. */
  steps: number;
}

/** The best row of the laps, or the greedy row if they were too few to beat it. */
export function searchRow(game: TileGame, request: SearchRequest): SearchResult {
  // First, so that it counts against the deadline.
  const { row, score } = scoreIn(game, greedyRow(game));
  const result = runLaps(game, request);
  return result.score >= score ? result : { ...result, row, score };
}

export function runLaps(game: TileGame, request: SearchRequest): SearchResult {
  const { seed, steps, starts = [], prices = null, deadline = Infinity } = request;
  const method: Method<unknown> = METHODS[request.method ?? "full"];
  const runLap = method.open(method.prepare(game, prices));
  const schedule = new Schedule(game, { seed, steps, starts, lapLength: method.lapLength });
  const hasTime = (): boolean => Date.now() < deadline;
  let taken = 0;
  for (let lap = schedule.nextLap(); lap !== null; lap = hasTime() ? schedule.nextLap() : null) {
    const meter = runLap(lap, hasTime);
    schedule.finish(lap, meter.best);
    taken += Math.min(lap.limit, meter.steps);
  }
  return { row: schedule.best.row, score: schedule.best.score, steps: taken };
}
