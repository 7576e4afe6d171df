// Prices say what a tile, or the one chance to count a word, is worth elsewhere in a good row. They
// guide the search, and they prove the bound. They are whole numbers of thousandths of a point.
import { wordIndex } from "../../rules/tile-game.ts";
import type { Prices } from "../check/certificate.ts";
import { type TileSet, tileTotal } from "../graph/tile-set.ts";

export const SCALE = 1000;

export type { Prices };

/** As the solvers use them: by kind of tile, and by index in the list. */
export interface PriceTable {
  tiles: Float64Array;
  words: Float64Array;
}

/** Prices from another list work too: those of words that this one lacks are left out. */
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
    if (price !== 0 && price !== Infinity) prices.words[words[index]] = price;
  });
  return prices;
}

/** The mean price of a tile, in points, at which a temperature of 1 means one point. */
const UNIT_PRICE = 16;
const LEAST_UNIT = 0.1;

/** Temperatures are multiples of this, so that they suit a game of any richness. */
export function temperatureUnit(tilePrices: Float64Array, set: TileSet): number {
  const total = tilePrices.reduce(
    (sum, price, kind) => sum + (price / SCALE) * set.counts[kind],
    0,
  );
  return Math.max(LEAST_UNIT, total / tileTotal(set) / UNIT_PRICE);
}
