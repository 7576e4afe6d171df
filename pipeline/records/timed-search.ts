// The search as the command runs it: for a time or a number of steps, with its progress shown.
import { availableParallelism } from "node:os";
import type { Reporter } from "../reporter.ts";
import { scoreIn, type TileGame } from "../rules/tile-game.ts";
import { formatNumber } from "../rules/wording.ts";
import type { Prices } from "../tiles/prices/prices.ts";
import { greedyRow } from "../tiles/search/baselines/greedy.ts";
import type { MethodName } from "../tiles/search/methods.ts";
import type { FoundRow } from "./records.ts";
import { searchOnThreads } from "./search-threads.ts";

export interface SearchInputs {
  game: TileGame;
  starts: string[];
  prices: Prices | null;
  bound: number | null;
}

export interface SearchPlan {
  method: MethodName | "greedy";
  seed: number;
  /** Seconds count from the start of the process. */
  budget: { steps: number } | { seconds: number };
  threads?: number;
}

/** Time to stop the threads, save and print. */
const CLOSING_MS = 200;
/** The longest wait that a timer can be given. */
const LONGEST_WAIT_MS = 2 ** 31 - 1;

/** However soon it is stopped, its row is no worse than the greedy one. */
export async function searchTiles(
  inputs: SearchInputs,
  { method, seed, budget, threads = availableParallelism() }: SearchPlan,
  reporter: Reporter,
  interrupt: AbortSignal,
): Promise<FoundRow> {
  const { game, bound } = inputs;
  if (method === "greedy") return findGreedy(game);

  // The baseline stands on its own.
  const { starts, prices } = method === "anneal" ? { starts: [], prices: null } : inputs;
  const [steps, endMs] =
    "steps" in budget ? [budget.steps, Infinity] : [Infinity, budget.seconds * 1000];
  const stop = new AbortController();
  const wait = Math.min(LONGEST_WAIT_MS, Math.max(0, endMs - CLOSING_MS - performance.now()));
  const timer = endMs === Infinity ? undefined : setTimeout(() => stop.abort(), wait);
  const progress = reporter.progress("Searching", Math.min(steps, endMs));
  let first: { time: number; taken: number } | undefined;
  const onProgress = (score: number, taken: number): void => {
    const time = performance.now();
    first ??= { time, taken };
    const speed = (1000 * (taken - first.taken)) / Math.max(1, time - first.time);
    progress.update(
      "steps" in budget ? Math.min(taken, steps) : time,
      describe(score, bound, speed),
    );
  };
  try {
    const signal = AbortSignal.any([interrupt, stop.signal]);
    const searching = searchOnThreads(
      game,
      { method, seed, steps, starts, prices },
      { threads, signal, onProgress },
    );
    // This thread is idle while another prepares the search.
    const greedy = findGreedy(game);
    const best = await searching;
    const found = { method, seed, steps: best.steps, from: starts, prices };
    return bestFound(game, [{ row: best.row, found }, greedy]);
  } finally {
    clearTimeout(timer);
    progress.stop();
  }
}

function findGreedy(game: TileGame): FoundRow {
  return { row: greedyRow(game), found: { method: "greedy", seed: 0, steps: 0, from: [] } };
}

/** Of equal scores, the fuller row wins, and then the earlier. */
export function bestFound(game: TileGame, rows: FoundRow[]): FoundRow {
  const score = ({ row }: FoundRow): number => scoreIn(game, row).score;
  return rows.toSorted((a, b) => score(b) - score(a) || b.row.length - a.row.length)[0];
}

function describe(score: number, bound: number | null, speed: number): string {
  const gap = bound === null ? "" : `, ${formatNumber(bound - score)} below the bound`;
  return `best ${formatNumber(score)}${gap}, ${formatNumber(Math.round(speed))} steps a second`;
}
