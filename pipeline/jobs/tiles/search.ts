// The search as the command runs it: for a time or a number of steps, with its progress shown.
import { availableParallelism } from "node:os";
import type { TileGame } from "../../rules/tile-game.ts";
import { formatNumber } from "../../rules/wording.ts";
import type { Prices } from "../../tiles/prices/prices.ts";
import { greedyRow } from "../../tiles/search/baselines/greedy.ts";
import type { MethodName } from "../../tiles/search/search.ts";
import type { Reporter } from "../reporter.ts";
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
/** The same, and time for the greedy method. */
const GREEDY_MS = 700;
/** The longest wait that a timer can be given. */
const LONGEST_WAIT_MS = 2 ** 31 - 1;

export async function searchTiles(
  inputs: SearchInputs,
  { method, seed, budget, threads = availableParallelism() }: SearchPlan,
  reporter: Reporter,
  interrupt: AbortSignal,
): Promise<FoundRow> {
  const { game, bound } = inputs;
  let greedyFound: FoundRow | undefined;
  const greedy = (): FoundRow => {
    greedyFound ??= {
      row: greedyRow(game),
      found: { method: "greedy", seed: 0, steps: 0, from: [] },
    };
    return greedyFound;
  };
  if (method === "greedy") return greedy();

  // The baseline stands on its own.
  const { starts, prices } = method === "anneal" ? { starts: [], prices: null } : inputs;
  const [steps, endMs] =
    "steps" in budget ? [budget.steps, Infinity] : [Infinity, budget.seconds * 1000];
  const stop = new AbortController();
  let first: { time: number; taken: number } | undefined;
  const timers = [
    // If no lap has a row by the end, the greedy one must be ready by then.
    timerAt(endMs - GREEDY_MS, () => first === undefined && starts.length === 0 && greedy()),
    timerAt(endMs - CLOSING_MS, () => stop.abort()),
  ];
  const progress = reporter.progress("Searching", Math.min(steps, endMs));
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
    const best = await searchOnThreads(
      game,
      { method, seed, steps, starts, prices },
      { threads, signal, onProgress },
    );
    if (best.row === "") return greedy();
    return { row: best.row, found: { method, seed, steps: best.steps, from: starts, prices } };
  } finally {
    timers.forEach(clearTimeout);
    progress.stop();
  }
}

/** `time` counts from the start of the process. */
function timerAt(time: number, action: () => void): NodeJS.Timeout | undefined {
  const wait = Math.max(0, time - performance.now());
  return time === Infinity ? undefined : setTimeout(action, Math.min(LONGEST_WAIT_MS, wait));
}

function describe(score: number, bound: number | null, speed: number): string {
  const gap = bound === null ? "" : `, ${formatNumber(bound - score)} below the bound`;
  return `best ${formatNumber(score)}${gap}, ${formatNumber(Math.round(speed))} steps a second`;
}
