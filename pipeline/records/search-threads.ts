// Runs a search's laps on worker threads. This thread only deals them out, so it can stop at once.
import { once } from "node:events";
import { Piscina } from "piscina";
import { compiledPath } from "../paths.ts";
import type { TileGame } from "../rules/tile-game.ts";
import type { Lap } from "../tiles/search/lap.ts";
import { METHODS, type SearchRequest } from "../tiles/search/methods.ts";
import { better, Schedule, type ScoredFind } from "../tiles/search/schedule.ts";
import type { LapReport } from "./search.worker.ts";

export interface ThreadOptions {
  threads: number;
  /** Ends the search, which then gives the best row so far, or an empty one. */
  signal: AbortSignal;
  onProgress(bestScore: number, steps: number): void;
}

export async function searchOnThreads(
  game: TileGame,
  { method, seed, steps, starts, prices }: Required<Omit<SearchRequest, "deadline">>,
  { threads, signal, onProgress }: ThreadOptions,
): Promise<ScoredFind> {
  const schedule = new Schedule(game, {
    seed,
    steps,
    starts,
    lapLength: METHODS[method].lapLength,
  });
  const workers = new Piscina({
    filename: compiledPath("search.worker.js"),
    minThreads: 1,
    maxThreads: threads,
    idleTimeout: Infinity,
  });
  // Reports arrive in no fixed order, so they count only if the search is cut short.
  let reported = schedule.best;
  let taken = 0;
  const seen = new Set<string>();
  workers.on("message", (report: LapReport) => {
    taken += report.steps;
    if (!seen.has(report.best.row)) reported = better(reported, schedule.scored(report.best));
    seen.add(report.best.row);
    onProgress(reported.score, taken);
  });

  const runLaps = async (): Promise<ScoredFind> => {
    const data: unknown = await workers.run({ method, game, prices }, { name: "prepare" });
    const running = new Set<Promise<void>>();
    const start = (lap: Lap): void => {
      const done = workers.run({ method, data, lap }, { name: "runLap" }).then((find) => {
        schedule.finish(lap, find);
        running.delete(done);
      });
      running.add(done);
    };
    for (;;) {
      const lap = running.size < threads ? schedule.nextLap() : null;
      if (lap !== null) start(lap);
      else if (running.size > 0) await Promise.race(running);
      else return schedule.best;
    }
  };
  const stopped = signal.aborted ? Promise.resolve() : once(signal, "abort");
  try {
    return await Promise.race([runLaps(), stopped.then(() => better(reported, schedule.best))]);
  } finally {
    await workers.destroy();
  }
}
