// Fills a gap in a row: finds the moves that fit it, works out their costs, and runs the beam
// search.
import type { Random } from "../../../rules/random.ts";
import type { PieceTable, Walk } from "../piece-table.ts";
import { Beam } from "./beam.ts";
import { type Gap, wholeBag } from "./gap.ts";
import { MoveCosts } from "./move-costs.ts";
import { GapMoves } from "./moves.ts";
import { Tally } from "./tally.ts";

interface ScoredWalk {
  walk: Walk;
  score: number;
}

const COST_TEMPERATURE = 3;
/** A refill counts as this many steps, plus one for each move and for each partial row. */
const LEAST_STEPS = 100;
/** Rounds of tuning for the whole bag, and for a gap, which starts from the whole bag's weights. */
const FIRST_ROUNDS = 30;
const GAP_ROUNDS = 12;

export class Refiller {
  private readonly tally: Tally;
  private readonly moves: GapMoves;
  private readonly costs: MoveCosts;
  private readonly beam: Beam;
  private readonly usualWeights: Float64Array;
  private readonly allPrices: number;
  private steps = 0;
  private readonly noise: Float64Array;

  constructor(private readonly table: PieceTable) {
    this.noise = new Float64Array(table.from.length);
    this.tally = new Tally(table);
    this.moves = new GapMoves(table);
    this.costs = new MoveCosts(this.moves, COST_TEMPERATURE * table.unit);
    this.beam = new Beam(table, this.moves, this.costs, this.tally);
    this.allPrices = table.wordPrices.reduce((sum, price) => sum + price, 0);
    this.moves.gather(wholeBag(table), this.tally.best, Number.MAX_VALUE);
    this.costs.weights.fill(1);
    this.costs.balance(FIRST_ROUNDS, () => 0);
    this.usualWeights = this.costs.weights.slice();
  }

  /** Returns the number of steps since the last call. */
  takeSteps(): number {
    const { steps } = this;
    this.steps = 0;
    return steps;
  }

  /**
   * The most that another row can lose and still score `least`, judging by the loss of this one.
   */
  lossAllowed(walk: Walk, least: number): number {
    const { score, loss, pricesEarned } = this.tally.count([walk]);
    return loss + (this.allPrices - pricesEarned) + (score - least);
  }

  /** Changes each word's worth by a random amount of up to `strength` points, to vary the rows. */
  setNoise(strength: number, random: Random): void {
    const { firstWord, words, wordPrices } = this.table;
    const byWord = wordPrices.map(() => strength * (random.below(201) / 100 - 1));
    this.noise.fill(0);
    for (let piece = 0; piece < this.noise.length; piece++) {
      for (let at = firstWord[piece]; at < firstWord[piece + 1]; at++) {
        this.noise[piece] += byWord[words[at]];
      }
    }
  }

  score(walk: Walk): number {
    return this.tally.count([walk]).score;
  }

  refill(gap: Gap, width: number, lossAllowed = Number.MAX_VALUE): ScoredWalk | null {
    const budget = lossAllowed - this.tally.count(gap.segments).loss;
    this.moves.gather(gap, this.tally.best, budget);
    this.steps += LEAST_STEPS + this.moves.count;
    this.costs.weights.set(this.usualWeights);
    this.costs.balance(GAP_ROUNDS, (piece) => (piece < 0 ? 0 : this.noise[piece]));
    const before = this.beam.extended;
    const pieces = this.beam.search(width, budget);
    this.steps += this.beam.extended - before;
    if (pieces === null) return null;
    const walk = pieces.flatMap((piece) => (piece < 0 ? gap.segments[~piece] : piece));
    return { walk, score: this.score(walk) };
  }
}
