import type { TileGame } from "../../rules/tile-game.ts";
import type { Prices } from "../prices/prices.ts";
import type { Meter, Watcher } from "./meter.ts";

/** A search is a series of laps. What a lap finds depends on this alone, not on where it runs. */
export interface Lap {
  index: number;
  seed: number;
  /** The steps of the laps before this one, and the most that this one may take. */
  offset: number;
  limit: number;
  /** The good rows that this lap may build on, best first. */
  elite: string[];
}

/** Runs one lap, and gives the meter that holds its result. */
export type LapRunner = (lap: Lap, watch: Watcher) => Meter;

export interface Method<SearchData> {
  /** Does the work that all laps share. The result is plain data, which threads can be sent. */
  prepare(game: TileGame, prices: Prices | null): SearchData;
  lapLength(index: number): number;
  open(data: SearchData): LapRunner;
}
