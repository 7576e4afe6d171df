// Moves for polishing a good row. Most cuts would break a valuable word, so cuts are drawn mostly
// from the seams between words, and a swap is scored in full only if its rough gain is high enough.

import type { Random } from "../../../rules/random.ts";
import type { Automaton } from "../../graph/automaton.ts";
import { BLANK_BIT, tileTotal } from "../../graph/tile-set.ts";
import { anyBlank, type Mover } from "./annealer.ts";
import { RoughScorer } from "./rough-scorer.ts";
import { Swap } from "./swap.ts";

/** A free cut is this much likelier than the worst, and each so many points divide that by e. */
const SEAM_ODDS = 30;
const CUT_COST_SCALE = 20;
/** The points that a swap may gain, beyond its rough gain, by undoing a repeat. */
const REPEAT_MARGIN = 3;
/** Out of 100 moves. */
const BLANK_MOVES = 2;
const SHORT_SWAPS = 58;
const ROTATIONS = 20;
const LONGEST_SHORT = 3;

export class SeamMover implements Mover {
  private row: Uint8Array = new Uint8Array(0);
  private readonly swap = new Swap();
  private readonly rough: RoughScorer;
  private readonly cutCosts: Int32Array;
  private readonly ticketsByCost: Uint8Array;
  /** Each place between tiles, as many times as its odds. */
  private readonly tickets: Uint16Array;
  private ticketCount = 0;

  constructor(
    private readonly automaton: Automaton,
    private readonly unit: number,
  ) {
    const scale = CUT_COST_SCALE * unit;
    this.rough = new RoughScorer(automaton);
    this.cutCosts = new Int32Array(tileTotal(automaton.set) + 1);
    this.tickets = new Uint16Array(this.cutCosts.length * SEAM_ODDS);
    this.ticketsByCost = Uint8Array.from({ length: scale * Math.log(SEAM_ODDS) }, (_, cost) =>
      Math.round(SEAM_ODDS * Math.exp(-cost / scale)),
    );
  }

  load(row: Uint8Array): void {
    const { cutCosts, ticketsByCost, tickets } = this;
    this.row = row;
    this.rough.load(row);
    this.rough.findCutCosts(cutCosts);
    let count = 0;
    for (let place = 0; place < cutCosts.length; place++) {
      const cost = cutCosts[place];
      const end = count + (cost < ticketsByCost.length ? ticketsByCost[cost] : 1);
      while (count < end) tickets[count++] = place;
    }
    this.ticketCount = count;
  }

  propose(trial: Uint8Array, allowance: number, random: Random): boolean {
    const { swap, row } = this;
    const choice = random.below(100);
    if (choice < BLANK_MOVES) return this.moveBlank(trial, random);
    const first = this.drawCut(random);
    const second = this.drawCut(random);
    if (choice < BLANK_MOVES + SHORT_SWAPS) {
      swap.set(first, first + this.drawReach(random), second, second + this.drawReach(random));
    } else if (choice < BLANK_MOVES + SHORT_SWAPS + ROTATIONS) {
      swap.set(first, second, second, this.drawCut(random));
    } else {
      swap.set(first, second, this.drawCut(random), this.drawCut(random));
    }
    if (!swap.changes(row.length)) return false;
    if (this.rough.gainOf(swap) + REPEAT_MARGIN * this.unit < -allowance) return false;
    swap.apply(row, trial);
    return true;
  }

  private drawCut(random: Random): number {
    return this.tickets[random.below(this.ticketCount)];
  }

  private drawReach(random: Random): number {
    return random.below(2 * LONGEST_SHORT + 1) - LONGEST_SHORT;
  }

  /** Gives a blank another letter, or has it stand in for a tile, which takes its place. */
  private moveBlank(trial: Uint8Array, random: Random): boolean {
    const { row } = this;
    const { blankTiles } = this.automaton.set;
    const place = anyBlank(row, random);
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
