// A case's prices as the solver holds them: what they add up to, and what each step gains at them.
import { type TileGame, wordIndex } from "../../rules/tile-game.ts";
import type { Case, Prices } from "../check/certificate.ts";
import { decodeRow, encodeRow, type TileSet, tileSetOf } from "../graph/tile-set.ts";
import { SCALE } from "../prices/prices.ts";
import { stepGains } from "../prices/walks.ts";
import type { CaseGraph } from "./case-graph.ts";
import { type Cut, entriesOf } from "./cuts.ts";

export interface CasePrices {
  /** By kind. */
  tiles: Float64Array;
  /** By index in the list. */
  words: Map<number, number>;
  bonuses: Map<Cut, number>;
}

export class Pricing {
  readonly set: TileSet;
  readonly words: readonly string[];
  /** Those that the graph does not follow. Each passes for any lettered tile. */
  readonly spareBlanks: number;
  /** By word, and all zeros between uses. Making one for each case would keep the collector busy. */
  readonly wordTable: Float64Array;
  /** By word, for a listing to use as it likes. */
  readonly wordNotes: Int32Array;
  private readonly wordPoints: Int32Array;

  constructor(
    private readonly game: TileGame,
    readonly blanksFollowed: number,
  ) {
    this.set = tileSetOf(game);
    this.words = game.words;
    this.spareBlanks = game.bag.blanks - blanksFollowed;
    this.wordTable = new Float64Array(this.words.length);
    this.wordNotes = new Int32Array(this.words.length);
    this.wordPoints = new Int32Array(this.words.length);
  }

  /** What a word is worth with no blank in it. */
  fullPoints(index: number): number {
    const { tiles } = this.game.bag;
    this.wordPoints[index] ||= [...this.words[index]].reduce(
      (sum, letter) => sum + (tiles[letter]?.points ?? 0),
      0,
    );
    return this.wordPoints[index];
  }

  /** In points. */
  total({ tiles, words, bonuses }: CasePrices): number {
    const { counts, blankKind } = this.set;
    let total = this.spareBlanks * (Math.max(...tiles.subarray(0, blankKind)) - tiles[blankKind]);
    for (let kind = 0; kind <= blankKind; kind++) total += tiles[kind] * counts[kind];
    for (const price of words.values()) total += price;
    for (const bonus of bonuses.values()) total -= bonus;
    return total / SCALE;
  }

  gains(graph: CaseGraph, { tiles, words, bonuses }: CasePrices): Float64Array {
    const { size, open } = graph;
    for (const [word, price] of words) this.wordTable[word] = price;
    const gains = stepGains(graph, this.set, { tiles, words: this.wordTable });
    for (const word of words.keys()) this.wordTable[word] = 0;
    for (const [cut, bonus] of bonuses) {
      const entries = entriesOf(graph, cut);
      for (let state = 1; state < size; state++) gains[state] += bonus * entries[state];
    }
    for (let state = 1; state < size; state++) if (!open[state]) gains[state] = -Infinity;
    return gains;
  }

  /** A word's index in the list, or -1. */
  indexOf(word: string): number {
    const index = wordIndex(this.words, word);
    return this.words[index] === word ? index : -1;
  }

  /** Leaves out the words that the list lacks, and whatever a case with these words may not have. */
  read(stored: Prices, cuts: Case["cuts"] = [], present: readonly number[] = []): CasePrices {
    const words = Object.entries(stored.words)
      .map(([word, price]): [number, number] => [this.indexOf(word), price])
      .filter(([word, price]) => word >= 0 && (price > 0 || present.includes(word)));
    const bonuses = cuts
      .map(({ word, states, bonus }): [Cut, number] => [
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

/** The prices that lie `share` of the way from `a` to `b`, rounded so that no walk gains by it. */
export function blend(a: CasePrices, b: CasePrices, share: number): CasePrices {
  const mix = (from = 0, to = 0): number => from + share * (to - from);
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
