// Checks a certificate, sharing no code with what made it. The proof is in docs/certificate.md: a
// row scores at most its case's total plus the gain of its walk. All sums are of whole thousandths
// of a point, and stay below 2^53, so nothing is rounded.
import { BLANK } from "../../rules/bag.ts";
import { capitalOf } from "../../rules/letters.ts";
import { MIN_ROW_WORD_LENGTH } from "../../rules/row.ts";
import { type TileGame, wordIndex } from "../../rules/tile-game.ts";
import { type Certificate, type Cut, Flaw, fail, type Prices, subtreeEnds } from "./certificate.ts";
import { FirstGraph } from "./first-graph.ts";
import { findRow } from "./rows.ts";
import { completing, lettersOf, type States } from "./states.ts";
import { gainsToCome, narrow, stepGains, type Table, THOUSAND } from "./walks.ts";

/** A case that waits to be checked. These are independent, so threads can share them out. */
export interface Waiting {
  at: number;
  states: States;
  /** The words that its rows hold. Those that they lack have closed the states that complete them. */
  present: string[];
  /** The latest total on the way to it. */
  total: number;
}

/** Raise this when a fix could refuse what passed before, so that such passes are forgotten. */
export const CHECKER_VERSION = 2;

const HIGHEST_SUM = 1e11;
const MOST_STEPS = 100_000_000;

/** Says why a certificate does not prove its bound for this game, or gives null if it does. */
export function findFlaw(game: TileGame, certificate: Certificate): string | null {
  try {
    const checker = new Checker(game, certificate);
    checker.checkSome(checker.start(), Infinity);
    return null;
  } catch (error) {
    if (error instanceof Flaw) return error.message;
    throw error;
  }
}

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

  /** Checks the first prices. */
  start(mostStates?: number): Waiting[] {
    const { game, certificate, goal } = this;
    const { prices } = certificate;
    checkAllowed(prices, [], []);
    const graph = new FirstGraph(game, certificate, this.tableOf(prices, []), mostStates);
    const least = goal * THOUSAND - this.totalOf(prices, []);
    const priced = this.checkPrices(graph.statesFor(least), prices, [], []);
    return priced ? [{ at: 0, states: priced.narrowed(), present: [], total: priced.total }] : [];
  }

  /** Checks up to `count` cases, and leaves in `stack` those that still wait. */
  checkSome(stack: Waiting[], count: number): void {
    for (let done = 0; done < count; done++) {
      const next = stack.pop();
      if (next === undefined) return;
      stack.push(...this.checkCase(next));
    }
  }

  private checkCase({ at, states, present, total }: Waiting): Waiting[] {
    const { prices, cuts = [], split, listed } = this.certificate.cases[at];
    const priced = prices && this.checkPrices(states, prices, cuts, present);
    if (priced === null) return [];
    const latest = priced?.total ?? total;
    if (split !== undefined) {
      const holding = priced?.narrowed() ?? states;
      const completes = completing(
        holding,
        this.numberOf(split) ?? fail(`"${split}" is not a word`),
      );
      const lacking = {
        ...holding,
        open: holding.open.map((open, state) => (completes[state] ? 0 : open)),
      };
      return [
        { at: this.ends[at + 1], states: lacking, present, total: latest },
        { at: at + 1, states: holding, present: [...new Set(present).add(split)], total: latest },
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

  /** Gives null if the prices close the case, and otherwise the two ways to go on from them. */
  private checkPrices(
    states: States,
    prices: Prices,
    cuts: Cut[],
    present: string[],
  ): { total: number; narrowed(): States; findRow(): number | null } | null {
    checkAllowed(prices, cuts, present);
    const { goal, mostSteps } = this;
    const table = this.tableOf(prices, cuts);
    const gain = stepGains(states, table);
    const toCome = gainsToCome(states, gain);
    const total = this.totalOf(prices, cuts);
    const least = goal * THOUSAND - total;
    if (least > 0) return null;
    return {
      total,
      narrowed: () => narrow(states, gain, toCome, least),
      findRow: () =>
        findRow({ states, table, gain, toCome, bag: this.countTiles(), goal, least, mostSteps }),
    };
  }

  private totalOf(prices: Prices, cuts: Cut[]): number {
    return totalOf(this.game, this.certificate.blanksFollowed, prices, cuts);
  }

  private tableOf(prices: Prices, cuts: Cut[]): Table {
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

  private numberOf(word: string): number | null {
    const { words } = this.game;
    const [index, lost] = [wordIndex(words, word), this.certificate.lostWords.indexOf(word)];
    if (word.length < MIN_ROW_WORD_LENGTH) return null;
    return words[index] === word ? index : lost < 0 ? null : words.length + lost;
  }
}

/** In thousandths. A blank that is not followed is priced as the most expensive letter. */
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

/** Only a word that is present may have a negative price, or a cut. */
function checkAllowed({ tiles, words }: Prices, cuts: Cut[], present: string[]): void {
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
