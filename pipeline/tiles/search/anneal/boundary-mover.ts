// Proposes changes to a row that is already good. Most places in such a row are inside a valuable
// word, so the row is broken mostly at the boundaries between words. A swap is proposed only if its
// estimated gain is high enough to have a chance.

import type { Random } from "../../../rules/random.ts";
import type { Automaton } from "../../graph/automaton.ts";
import { BLANK_BIT, tileTotal } from "../../graph/tile-set.ts";
import { type Mover, randomBlank } from "./annealer.ts";
import { applySwap, changesRow, type SegmentSwap, swapAt } from "./swap.ts";
import { SwapEstimator } from "./swap-estimator.ts";

/** A place that breaks no word is this many times as likely to be drawn as the worst places. */
const MOST_TICKETS = 30;
/** The chance of a place is divided by e for each this many points that a break there destroys. */
const BREAK_COST_SCALE = 20;
/** A swap may gain about this many points more than its estimate, if it removes a repeated word. */
const REPEAT_MARGIN = 3;
/** How many moves in 100 are of each sort. The rest swap two segments of any length. */
const BLANK_MOVES = 2;
const SHORT_SWAPS = 58;
const ROTATIONS = 20;
/** The most tiles in a segment of a short swap. */
const LONGEST_SHORT = 3;

export class BoundaryMover implements Mover {
  private row: Uint8Array = new Uint8Array(0);
  private readonly estimator: SwapEstimator;
  private readonly breakCosts: Int32Array;
  private readonly ticketsByCost: Uint8Array;
  /** Each place between tiles, repeated in proportion to its chance, as tickets in a lottery. */
  private readonly tickets: Uint16Array;
  private ticketCount = 0;

  constructor(
    private readonly automaton: Automaton,
    private readonly unit: number,
  ) {
    const scale = BREAK_COST_SCALE * unit;
    this.estimator = new SwapEstimator(automaton);
    this.breakCosts = new Int32Array(tileTotal(automaton.set) + 1);
    this.tickets = new Uint16Array(this.breakCosts.length * MOST_TICKETS);
    this.ticketsByCost = Uint8Array.from({ length: scale * Math.log(MOST_TICKETS) }, (_, cost) =>
      Math.round(MOST_TICKETS * Math.exp(-cost / scale)),
    );
  }

  load(row: Uint8Array): void {
    const { breakCosts, ticketsByCost, tickets } = this;
    this.row = row;
    this.estimator.load(row);
    this.estimator.findBreakCosts(breakCosts);
    let count = 0;
    for (let place = 0; place < breakCosts.length; place++) {
      const cost = breakCosts[place];
      const end = count + (cost < ticketsByCost.length ? ticketsByCost[cost] : 1);
      while (count < end) tickets[count++] = place;
    }
    this.ticketCount = count;
  }

  propose(trial: Uint8Array, allowance: number, random: Random): boolean {
    const choice = random.below(100);
    if (choice < BLANK_MOVES) return this.moveBlank(trial, random);
    const swap = this.drawSwap(choice - BLANK_MOVES, random);
    if (!changesRow(swap, this.row.length)) return false;
    if (this.estimator.gainOf(swap) + REPEAT_MARGIN * this.unit < -allowance) return false;
    applySwap(swap, this.row, trial);
    return true;
  }

  private drawSwap(choice: number, random: Random): SegmentSwap {
    const first = this.drawPlace(random);
    const second = this.drawPlace(random);
    if (choice < SHORT_SWAPS) {
      return swapAt(
        first,
        first + this.drawOffset(random),
        second,
        second + this.drawOffset(random),
      );
    }
    if (choice < SHORT_SWAPS + ROTATIONS)
      return swapAt(first, second, second, this.drawPlace(random));
    return swapAt(first, second, this.drawPlace(random), this.drawPlace(random));
  }

  private drawPlace(random: Random): number {
    return this.tickets[random.below(this.ticketCount)];
  }

  private drawOffset(random: Random): number {
    return random.below(2 * LONGEST_SHORT + 1) - LONGEST_SHORT;
  }

  /** Gives a blank another letter, or swaps it with a tile and gives it the letter of that tile. */
  private moveBlank(trial: Uint8Array, random: Random): boolean {
    const { row } = this;
    const { blankTiles } = this.automaton.set;
    const place = randomBlank(row, random);
    if (place < 0) return false;
    trial.set(row);
    if (random.below(2) === 0) {
      trial[place] = blankTiles[random.below(blankTiles.length)];
      return true;
    }
    const other = random.below(row.length);
    trial[place] = row[other];
    trial[other] = row[other] | BLANK_BIT;
    return blankTiles.includes(trial[other]);
  }
}
