import type { Random } from "../../../rules/random.ts";
import type { PieceTable, Walk } from "../piece-table.ts";
import { Beam } from "./beam.ts";
import { type Gap, wholeBag } from "./gap.ts";
import { Moves } from "./moves.ts";
import { Odds } from "./odds.ts";
import { Tally } from "./tally.ts";

export interface ScoredWalk {
  walk: Walk;
  score: number;
}

const ODDS_TEMPERATURE = 3;
/** What a refill counts as, beyond its moves and partial rows. */
const LEAST_STEPS = 100;
/** Rounds of tuning for the whole bag, and for a gap, which starts from the whole bag's weights. */
const FIRST_ROUNDS = 30;
const GAP_ROUNDS = 12;

/** Fills gaps in rows made from one table of pieces. */
export class Refiller {
  private readonly tally: Tally;
  private readonly moves: Moves;
  private readonly odds: Odds;
  private readonly beam: Beam;
  private readonly usualWeights: Float64Array;
  private readonly allPrices: number;
  private steps = 0;
  private readonly noise: Float64Array;

  constructor(private readonly table: PieceTable) {
    this.noise = new Float64Array(table.from.length);
    this.tally = new Tally(table);
    this.moves = new Moves(table);
    this.odds = new Odds(this.moves, ODDS_TEMPERATURE * table.unit);
    this.beam = new Beam(table, this.moves, this.odds, this.tally);
    this.allPrices = table.wordPrices.reduce((sum, price) => sum + price, 0);
    this.moves.gather(wholeBag(table), this.tally.best, Number.MAX_VALUE);
    this.odds.weights.fill(1);
    this.odds.balance(FIRST_ROUNDS, () => 0);
    this.usualWeights = this.odds.weights.slice();
  }

  /** The work done since the last call: moves weighed, and partial rows extended. */
  takeSteps(): number {
    const { steps } = this;
    this.steps = 0;
    return steps;
  }

  /** The most that a row can lose, at these prices, and still score `least`. */
  lossAllowed(walk: Walk, least: number): number {
    const { score, loss, pricesEarned } = this.tally.count([walk]);
    return loss + (this.allPrices - pricesEarned) + (score - least);
  }

  /** Adds up to `strength` points to each word's worth, or takes them off, to vary the beam's rows. */
  setNoise(strength: number, random: Random): void {
    const { firstWord, words, wordPrices } = this.table;
    const byWord = wordPrices.map(() => strength * (random.below(201) / 100 - 1));
    this.noise.fill(0).forEach((_, piece) => {
      for (let at = firstWord[piece]; at < firstWord[piece + 1]; at++) {
        this.noise[piece] += byWord[words[at]];
      }
    });
  }

  score(walk: Walk): number {
    return this.tally.count([walk]).score;
  }

  refill(gap: Gap, width: number, lossAllowed = Number.MAX_VALUE): ScoredWalk | null {
    const budget = lossAllowed - this.tally.count(gap.parts).loss;
    this.moves.gather(gap, this.tally.best, budget);
    this.steps += LEAST_STEPS + this.moves.count;
    this.odds.weights.set(this.usualWeights);
    this.odds.balance(GAP_ROUNDS, (piece) => (piece < 0 ? 0 : this.noise[piece]));
    const before = this.beam.extended;
    const found = this.beam.search(width, budget);
    this.steps += this.beam.extended - before;
    if (found === null) return null;
    const walk = found.pieces.flatMap((piece) => (piece < 0 ? gap.parts[~piece] : piece));
    return { walk, score: this.score(walk) };
  }
}
