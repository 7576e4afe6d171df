// Checks a certificate, sharing no code with what made it. The proof is in docs/tiles.md: if no
// walk gains at some prices, then no row scores more than the sum of the prices. All sums are of
// whole thousandths of a point, and stay far below 2^53, so nothing is rounded.
import type { TileGame } from "../../rules/tile-game.ts";
import type { Prices } from "../prices/prices.ts";
import type { Certificate, Split } from "./certificate.ts";
import { listStates, renumber, type States } from "./states.ts";

const THOUSAND = 1000;
const HIGHEST_PRICE = 1e9;

type Assumed = ReadonlyMap<string, boolean>;

/** Says why a certificate does not prove its bound for this game, or gives null if it does. */
export function findFlaw(game: TileGame, certificate: Certificate): string | null {
  const { bound, blanksFollowed, prices, cases } = certificate;
  if (![0, 1, 2].includes(blanksFollowed) || blanksFollowed > game.bag.blanks) {
    return `it cannot follow ${blanksFollowed} blanks`;
  }
  const proof = new Proof(game, blanksFollowed, (bound + 1) * THOUSAND);
  if (cases === undefined) return proof.checkCase(prices, new Map());
  return proof.checkPrices(prices, new Map()) ?? proof.narrow(prices).checkCase(cases, new Map());
}

class Proof {
  private states: States;
  /**
   * The states that a row could pass through and still reach the goal, in order, but for state 0.
   */
  private live: Int32Array;
  private readonly gain: Float64Array;
  private readonly soFar: Float64Array;
  private readonly wordIndex: Map<string, number>;
  private readonly rowLength: number;

  /** The aim is to show that no row reaches the goal. */
  constructor(
    private readonly game: TileGame,
    private readonly blanks: number,
    private readonly goal: number,
  ) {
    this.states = listStates(game, blanks);
    const { size, lacking } = this.states;
    this.live = statesWhere(size, (state) => lacking[state] <= game.bag.blanks - blanks);
    this.gain = new Float64Array(size);
    this.soFar = new Float64Array(size);
    this.wordIndex = new Map(game.words.map((word, index) => [word, index]));
    this.rowLength = Object.values(game.bag.tiles).reduce((n, t) => n + t.count, game.bag.blanks);
  }

  checkCase(node: Split | Prices, assumed: Assumed): string | null {
    if ("word" in node) {
      return (
        this.checkCase(node.present, new Map(assumed).set(node.word, true)) ??
        this.checkCase(node.absent, new Map(assumed).set(node.word, false))
      );
    }
    const total = this.total(node);
    return total < this.goal
      ? this.checkPrices(node, assumed)
      : `its prices add up to ${total / THOUSAND}, which is more than its bound allows`;
  }

  /** Finds the best walk to each state. A sweep adds a step or more to every walk. */
  checkPrices(prices: Prices, assumed: Assumed): string | null {
    const { live, gain, soFar } = this;
    const { parent, link } = this.states;
    const named = [...Object.entries(prices.tiles), ...Object.entries(prices.words)];
    for (const [name, price] of named) {
      const least = name.length > 1 && assumed.get(name) ? -HIGHEST_PRICE : 0;
      const isSound = Number.isInteger(price) && price >= least && price <= HIGHEST_PRICE;
      if (!isSound) return `the price of "${name}" is not allowed`;
    }
    this.setGains(prices, assumed);
    for (const state of live) soFar[state] = -Infinity;
    for (let sweep = 0, changed = true; changed && sweep < this.rowLength; sweep++) {
      changed = false;
      for (let at = 0; at < live.length; at++) {
        changed = raise(soFar, live[at], soFar[parent[live[at]]] + gain[live[at]]) || changed;
      }
      for (let at = live.length - 1; at >= 0; at--) raise(soFar, link[live[at]], soFar[live[at]]);
      if (soFar[0] > 0) return "at its prices, some row of tiles earns more than it pays";
    }
    return null;
  }

  /** After checking these prices, rules out each state whose best walk falls short of the goal. */
  narrow(prices: Prices): this {
    const { live, gain, soFar } = this;
    const { size, parent, link } = this.states;
    const toCome = new Float64Array(size);
    for (let sweep = 0, changed = true; changed && sweep < this.rowLength; sweep++) {
      changed = false;
      for (let at = live.length - 1; at >= 0; at--) {
        const state = live[at];
        changed = raise(toCome, parent[state], gain[state] + toCome[state]) || changed;
      }
      for (let at = 0; at < live.length; at++) raise(toCome, live[at], toCome[link[live[at]]]);
    }
    const total = this.total(prices);
    const needed = new Uint8Array(size);
    for (let at = live.length - 1; at >= 0; at--) {
      const state = live[at];
      const best = total + soFar[parent[state]] + gain[state] + toCome[state];
      if (best >= this.goal || needed[state])
        needed[state] = needed[parent[state]] = needed[link[state]] = 1;
    }
    const kept = statesWhere(size, (state) => needed[state] === 1);
    this.states = renumber(this.states, kept);
    this.live = kept.map((_, index) => index + 1);
    return this;
  }

  /** A step earns each word that it completes, less the word's price, and pays for its tile. */
  private setGains(prices: Prices, assumed: Assumed): void {
    const { live, gain, wordIndex } = this;
    const { link, tile, word, points } = this.states;
    const wordPrice = new Float64Array(wordIndex.size + 1);
    const tilePrice = new Float64Array(2 ** 16);
    const indexOf = (name: string): number => wordIndex.get(name) ?? wordIndex.size;
    for (const [name, price] of Object.entries(prices.words)) wordPrice[indexOf(name)] = price;
    for (const [name, present] of assumed) if (!present) wordPrice[indexOf(name)] = Infinity;
    for (const name of this.tileNames()) tilePrice[name.charCodeAt(0)] = prices.tiles[name] ?? 0;
    for (const state of live) {
      gain[state] = gain[link[state]];
      if (word[state] < 0) continue;
      const price = wordPrice[word[state]];
      gain[state] += price === Infinity ? -Infinity : Math.max(0, points[state] * THOUSAND - price);
    }
    for (const state of live) gain[state] -= tilePrice[tile[state]];
  }

  /** A blank that is not followed is priced as the most expensive letter. */
  private total({ tiles, words }: Prices): number {
    const { bag } = this.game;
    const [blank, ...letters] = this.tileNames().map((name) => tiles[name] ?? 0);
    let total = this.blanks * blank + (bag.blanks - this.blanks) * Math.max(...letters);
    for (const [letter, { count }] of Object.entries(bag.tiles))
      total += count * (tiles[letter] ?? 0);
    return Object.values(words).reduce((sum, price) => sum + price, total);
  }

  private tileNames(): string[] {
    return ["?", ...this.game.alphabet, ...Object.keys(this.game.bag.tiles)];
  }
}

function statesWhere(size: number, isWanted: (state: number) => boolean): Int32Array {
  const states = new Int32Array(size);
  let count = 0;
  for (let state = 1; state < size; state++) if (isWanted(state)) states[count++] = state;
  return states.subarray(0, count);
}

function raise(values: Float64Array, index: number, value: number): boolean {
  if (value <= values[index]) return false;
  values[index] = value;
  return true;
}
