// A price says how many points a tile, or the one chance to count a word, is worth in a good row.
// Prices guide the search and prove the bound. See docs/internals/tile-method.md.
import { wordIndex } from "../../rules/tile-game.ts";
import type { Prices } from "../check/certificate.ts";
import { type TileSet, tileTotal } from "../graph/tile-set.ts";

/** Prices and gains are held in thousandths of a point. */
export const SCALE = 1000;

export type { Prices };

/** Prices in arrays: one for each kind of tile, and one for each word of the list. */
export interface PriceTable {
  tiles: Float64Array;
  words: Float64Array;
}

/** The prices may come from another list. Those of words that this list lacks are left out. */
export function toTable(prices: Prices, words: readonly string[], set: TileSet): PriceTable {
  const table = {
    tiles: Float64Array.from(set.kinds, (kind) => prices.tiles[kind] ?? 0),
    words: new Float64Array(words.length),
  };
  for (const [word, price] of Object.entries(prices.words)) {
    const index = wordIndex(words, word);
    if (words[index] === word) table.words[index] = price;
  }
  return table;
}

export function fromTable(table: PriceTable, words: readonly string[], set: TileSet): Prices {
  const prices: Prices = { tiles: {}, words: {} };
  table.tiles.forEach((price, kind) => {
    prices.tiles[set.kinds[kind]] = price;
  });
  table.words.forEach((price, index) => {
    if (price !== 0) prices.words[words[index]] = price;
  });
  return prices;
}

/** When the mean price of a tile is this many points, a temperature of 1 is one point. */
const UNIT_PRICE = 16;
const LEAST_UNIT = 0.1;

/**
 * The number of points that a temperature of 1 stands for. It grows with the mean price of a tile,
 * so that the same temperatures suit games with low scores and games with high ones.
 */
export function temperatureUnit(tilePrices: Float64Array, set: TileSet): number {
  const total = tilePrices.reduce(
    (sum, price, kind) => sum + (price / SCALE) * set.counts[kind],
    0,
  );
  return Math.max(LEAST_UNIT, total / tileTotal(set) / UNIT_PRICE);
}
