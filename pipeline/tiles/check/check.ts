// Checks a certificate by the rules in docs/internals/certificate.md. The proof rests on one fact: a row
// scores at most its case's total plus the gain of its walk.
//
// This folder shares no code with the solver, so that a mistake in one cannot hide the same mistake
// in the other. All sums are of whole thousandths of a point and stay below 2^53, so nothing is
// rounded.
import { BLANK } from "../../rules/bag.ts";
import { capitalOf } from "../../rules/letters.ts";
import { MIN_ROW_WORD_LENGTH } from "../../rules/row.ts";
import { type TileGame, wordIndex } from "../../rules/tile-game.ts";
import { type Certificate, type Cut, fail, type Prices, subtreeEnds } from "./certificate.ts";
import { FirstGraph } from "./first-graph.ts";
import { findRow } from "./listing.ts";
import { completing, lettersOf, type States } from "./states.ts";
import { gainsToGo, type NumberedPrices, prune, stepGains, THOUSAND } from "./walks.ts";

/** A case that is still to be checked. Such cases are independent, so threads can share them. */
export interface PendingCase {
  /** The case's index in the certificate. */
  at: number;
  states: States;
  /**
   * The words that are present. An absent word shows in `states`: no state that completes it is
   * allowed.
   */
  present: string[];
  /** The total of the nearest prices above the case, for use in a message. */
  total: number;
}

/**
 * Raise this when a fix could refuse a certificate that passed before. Stored passes then expire.
 */
export const CHECKER_VERSION = 2;

/** The limit on the sum of all prices and bonuses, which keeps the arithmetic exact. */
const HIGHEST_SUM = 1e11;
/** The limit on the length of one listing. */
const MOST_STEPS = 100_000_000;

export class Checker {
  private readonly letters: string[];
  private readonly ends: number[];
  /** The aim is to show that no row reaches this score. */
  private readonly goal: number;

  constructor(
    private readonly game: TileGame,
    private readonly certificate: Certificate,
    private readonly mostSteps = MOST_STEPS,
  ) {
    const { bound, blanksFollowed, lostWords, cases } = certificate;
    this.letters = lettersOf(game);
    this.ends = subtreeEnds(cases) ?? fail("its cases do not make one tree");
    this.goal = bound + 1;
    if (
      !Number.isInteger(blanksFollowed) ||
      blanksFollowed < 0 ||
      blanksFollowed > game.bag.blanks
    ) {
      fail(`it cannot follow ${blanksFollowed} blanks`);
    }
    lostWords.forEach((word, at) => {
      const isSpelled = [...word].every((letter) => this.letters.includes(letter));
      const isNew = this.numberOf(word) === game.words.length + at;
      if (!isSpelled || !isNew) fail(`"${word}" cannot be a lost word`);
    });
  }

  /**
   * Checks the first prices. Returns the first case, or nothing if those prices prove the bound.
   */
  start(mostStates?: number): PendingCase[] {
    const { game, certificate, goal } = this;
    const { prices } = certificate;
    checkAmounts(prices, [], []);
    const graph = new FirstGraph(game, certificate, this.numbered(prices, []), mostStates);
    const least = goal * THOUSAND - this.totalOf(prices, []);
    const priced = this.checkPrices(graph.statesFor(least), prices, [], []);
    return priced ? [{ at: 0, states: priced.pruned(), present: [], total: priced.total }] : [];
  }

  /** Checks up to `count` cases, and leaves those that are still to be checked in `stack`. */
  checkSome(stack: PendingCase[], count: number): void {
    for (let done = 0; done < count; done++) {
      const next = stack.pop();
      if (next === undefined) return;
      stack.push(...this.checkCase(next));
    }
  }

  /** Returns the case's two children if they need checking. */
  checkCase({ at, states, present, total }: PendingCase): PendingCase[] {
    const { prices, cuts = [], split, listed } = this.certificate.cases[at];
    const priced = prices && this.checkPrices(states, prices, cuts, present);
    if (priced === null) return [];
    const latest = priced?.total ?? total;
    if (split !== undefined) {
      const withWord = priced?.pruned() ?? states;
      const completes = completing(
        withWord,
        this.numberOf(split) ?? fail(`"${split}" is not a word`),
      );
      const withoutWord = {
        ...withWord,
        allowed: withWord.allowed.map((allowed, state) => (completes[state] ? 0 : allowed)),
      };
      return [
        { at: this.ends[at + 1], states: withoutWord, present, total: latest },
        { at: at + 1, states: withWord, present: [...new Set(present).add(split)], total: latest },
      ];
    }
    if (!listed || !priced)
      fail(`its prices add up to ${latest / THOUSAND}, which is more than its bound allows`);
    if (this.certificate.blanksFollowed < this.game.bag.blanks)
      fail("it lists rows without following every blank");
    const score = priced.findRow();
    if (Number.isNaN(score)) fail("one of its cases has too many rows to list");
    return score === null ? [] : fail(`a row scores ${score}, which is more than its bound`);
  }

  /**
   * Checks that prices are valid. Returns null if they close the case. Otherwise it returns their
   * total, and the two ways to go on: pruning the states, and listing the rows.
   */
  private checkPrices(
    states: States,
    prices: Prices,
    cuts: Cut[],
    present: string[],
  ): { total: number; pruned(): States; findRow(): number | null } | null {
    checkAmounts(prices, cuts, present);
    const { goal, mostSteps } = this;
    const table = this.numbered(prices, cuts);
    const gain = stepGains(states, table);
    const gainToGo = gainsToGo(states, gain);
    const total = this.totalOf(prices, cuts);
    const least = goal * THOUSAND - total;
    if (least > 0) return null;
    return {
      total,
      pruned: () => prune(states, gain, gainToGo, least),
      findRow: () =>
        findRow({ states, table, gain, gainToGo, bag: this.countTiles(), goal, least, mostSteps }),
    };
  }

  private totalOf(prices: Prices, cuts: Cut[]): number {
    return totalOf(this.game, this.certificate.blanksFollowed, prices, cuts);
  }

  private numbered(prices: Prices, cuts: Cut[]): NumberedPrices {
    const { letters, game, certificate } = this;
    const tiles = letters
      .flatMap((letter) => [letter, BLANK])
      .map((name) => prices.tiles[name] ?? 0);
    const words = new Float64Array(game.words.length + certificate.lostWords.length);
    for (const [word, price] of Object.entries(prices.words)) {
      const number = this.numberOf(word);
      if (number !== null) words[number] = price;
    }
    const written = letters.flatMap((letter) => [letter, capitalOf(letter, game.alphabet)]);
    return {
      tiles: Float64Array.from(tiles),
      words,
      firstLost: game.words.length,
      cuts: cuts.map(({ word, states, bonus }) => ({
        word: this.numberOf(word) ?? -1,
        states: states.map((text) => Array.from(text, (tile) => written.indexOf(tile))),
        bonus,
      })),
    };
  }

  private countTiles(): Int32Array {
    const { tiles, blanks } = this.game.bag;
    return Int32Array.from(this.letters.flatMap((letter) => [tiles[letter]?.count ?? 0, blanks]));
  }

  /** A word's index in the list, or null if it is no word. The lost words come after the list's. */
  private numberOf(word: string): number | null {
    const { words } = this.game;
    const [index, lost] = [wordIndex(words, word), this.certificate.lostWords.indexOf(word)];
    if (word.length < MIN_ROW_WORD_LENGTH) return null;
    return words[index] === word ? index : lost < 0 ? null : words.length + lost;
  }
}

/**
 * The total of some prices, in thousandths. An unfollowed blank costs as much as the most expensive
 * letter.
 */
export function totalOf(
  { bag }: TileGame,
  followed: number,
  { tiles, words }: Prices,
  cuts: Cut[],
): number {
  const { [BLANK]: blank = 0, ...letters } = tiles;
  let total = followed * blank + (bag.blanks - followed) * Math.max(0, ...Object.values(letters));
  for (const [letter, { count }] of Object.entries(bag.tiles))
    total += count * (tiles[letter] ?? 0);
  for (const price of Object.values(words)) total += price;
  for (const { bonus } of cuts) total -= bonus;
  return total;
}

/** Checks the signs and sizes of prices. Only a present word may have a negative price or a cut. */
function checkAmounts({ tiles, words }: Prices, cuts: Cut[], present: string[]): void {
  let sum = 0;
  const check = (name: string, amount: number, isAllowed: boolean): void => {
    sum += Math.abs(amount);
    if (!isAllowed || !Number.isInteger(amount) || sum > HIGHEST_SUM)
      fail(`the ${name} is not allowed`);
  };
  for (const [tile, price] of Object.entries(tiles)) check(`price of "${tile}"`, price, price >= 0);
  for (const [word, price] of Object.entries(words)) {
    check(`price of "${word}"`, price, price >= 0 || present.includes(word));
  }
  for (const { word, bonus } of cuts)
    check(`cut for "${word}"`, bonus, bonus >= 0 && present.includes(word));
}
