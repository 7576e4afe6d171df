// The prices of one case as the solver holds them. This file adds them up, works out what each step
// gains at them, and converts them to and from the form that a certificate stores.
import { type TileGame, wordIndex } from "../../rules/tile-game.ts";
import type { Case, Prices } from "../check/certificate.ts";
import { decodeRow, encodeRow, type TileSet, tileSetOf } from "../graph/tile-set.ts";
import { SCALE } from "../prices/prices.ts";
import { stepGains } from "../prices/walks.ts";
import type { CaseGraph } from "./case-graph.ts";
import { entriesOf, type NumberedCut } from "./cuts.ts";

export interface CasePrices {
  /** The price of each kind of tile. All prices and bonuses are in thousandths of a point. */
  tiles: Float64Array;
  /** The price of each word that has one, by its index in the list. */
  words: Map<number, number>;
  bonuses: Map<NumberedCut, number>;
}

export class Pricing {
  readonly set: TileSet;
  readonly words: readonly string[];
  /** The blanks that the graph does not follow. Each can stand in for any lettered tile. */
  readonly unfollowedBlanks: number;

  constructor(
    private readonly game: TileGame,
    readonly blanksFollowed: number,
  ) {
    this.set = tileSetOf(game);
    this.words = game.words;
    this.unfollowedBlanks = game.bag.blanks - blanksFollowed;
  }

  /** What a word is worth with no blank in it. */
  fullPoints(index: number): number {
    const { tiles } = this.game.bag;
    return [...this.words[index]].reduce((sum, letter) => sum + (tiles[letter]?.points ?? 0), 0);
  }

  /**
   * The total of the prices, in points. An unfollowed blank costs as much as the most expensive
   * letter.
   */
  total({ tiles, words, bonuses }: CasePrices): number {
    const { counts, blankKind } = this.set;
    let total =
      this.unfollowedBlanks * (Math.max(...tiles.subarray(0, blankKind)) - tiles[blankKind]);
    for (let kind = 0; kind <= blankKind; kind++) total += tiles[kind] * counts[kind];
    for (const price of words.values()) total += price;
    for (const bonus of bonuses.values()) total -= bonus;
    return total / SCALE;
  }

  /** What the step into each state gains. It is minus infinity where the step is not allowed. */
  gains(graph: CaseGraph, { tiles, words, bonuses }: CasePrices): Float64Array {
    const { size, allowed } = graph;
    const wordPrices = new Float64Array(this.words.length);
    for (const [word, price] of words) wordPrices[word] = price;
    const gains = stepGains(graph, this.set, { tiles, words: wordPrices });
    for (const [cut, bonus] of bonuses) {
      const entries = entriesOf(graph, cut);
      for (let state = 1; state < size; state++) gains[state] += bonus * entries[state];
    }
    for (let state = 1; state < size; state++) if (!allowed[state]) gains[state] = -Infinity;
    return gains;
  }

  /** A word's index in the list, or -1. */
  indexOf(word: string): number {
    const index = wordIndex(this.words, word);
    return this.words[index] === word ? index : -1;
  }

  /**
   * Reads stored prices. It leaves out the words that the list lacks, and any negative price or cut
   * whose word is not present.
   */
  read(stored: Prices, cuts: Case["cuts"] = [], present: readonly number[] = []): CasePrices {
    const words = Object.entries(stored.words)
      .map(([word, price]): [number, number] => [this.indexOf(word), price])
      .filter(([word, price]) => word >= 0 && (price > 0 || present.includes(word)));
    const bonuses = cuts
      .map(({ word, states, bonus }): [NumberedCut, number] => [
        { word: this.indexOf(word), states: states.map((text) => encodeRow(text, this.set)) },
        bonus,
      ])
      .filter(([{ word }, bonus]) => bonus > 0 && present.includes(word));
    return {
      tiles: Float64Array.from(this.set.kinds, (kind) => Math.max(0, stored.tiles[kind] ?? 0)),
      words: new Map(words),
      bonuses: new Map(bonuses),
    };
  }

  write({ tiles, words, bonuses }: CasePrices): Case & { prices: Prices } {
    const prices = {
      tiles: Object.fromEntries(Array.from(tiles, (price, kind) => [this.set.kinds[kind], price])),
      words: Object.fromEntries(
        [...words].sort(([a], [b]) => a - b).map(([word, price]) => [this.words[word], price]),
      ),
    };
    const cuts = [...bonuses].map(([{ word, states }, bonus]) => ({
      word: this.words[word],
      states: states.map((state) => decodeRow(state, this.set)),
      bonus,
    }));
    return cuts.length > 0 ? { prices, cuts } : { prices };
  }
}

/**
 * The prices that lie `fraction` of the way from `a` to `b`. Prices are rounded up and bonuses
 * down, so that rounding adds no gain.
 */
export function blend(a: CasePrices, b: CasePrices, fraction: number): CasePrices {
  const mix = (from = 0, to = 0): number => from + fraction * (to - from);
  const mixAll = <K>(from: Map<K, number>, to: Map<K, number>, round: typeof Math.ceil) =>
    new Map(
      [...from.keys(), ...to.keys()]
        .map((key): [K, number] => [key, round(mix(from.get(key), to.get(key)))])
        .filter(([, price]) => price !== 0),
    );
  return {
    tiles: a.tiles.map((price, kind) => Math.ceil(mix(price, b.tiles[kind]))),
    words: mixAll(a.words, b.words, Math.ceil),
    bonuses: mixAll(a.bonuses, b.bonuses, Math.floor),
  };
}
