import type { Prices } from "../prices/prices.ts";

/** Divides rows into those that hold a word and those that do not. Each case ends in prices. */
export interface Split {
  word: string;
  present: Split | Prices;
  absent: Split | Prices;
}

/** A proof that no row scores more than `bound`. docs/tiles.md explains it. */
export interface Certificate {
  bound: number;
  /** How many blanks the proof follows through words: 0, 1 or 2. Any others get full points. */
  blanksFollowed: number;
  prices: Prices;
  cases?: Split;
}
