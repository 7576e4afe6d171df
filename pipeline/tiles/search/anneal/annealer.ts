// Simulated annealing. It makes a small random change to a row, and keeps the change if the score
// falls by no more than a random allowance. The allowance tends to shrink as the temperature falls.
import type { Random } from "../../../rules/random.ts";
import type { Automaton } from "../../graph/automaton.ts";
import { BLANK_BIT } from "../../graph/tile-set.ts";
import type { BatchTracker } from "../batch.ts";

export interface Mover {
  /** Called with the first row, and after each change to it. */
  load(row: Uint8Array): void;
  /** Writes a changed row to `trial`. Returns false if it has no change that is worth scoring. */
  propose(trial: Uint8Array, allowance: number, random: Random): boolean;
}

/** The temperature goes from `from` to `to` in a straight line over this many steps. */
interface Cooling {
  steps: number;
  from: number;
  to: number;
}

/** The temperature is lowered, and the tracker is told, once in this many steps. */
const STEPS_PER_ROUND = 1000;

/** Returns the best row that it passed through. */
export function anneal(
  start: Uint8Array,
  { automaton, mover }: { automaton: Automaton; mover: Mover },
  { steps, from, to }: Cooling,
  random: Random,
  tracker: BatchTracker,
): Uint8Array {
  const [row, trial, best] = [start.slice(), start.slice(), start.slice()];
  let score = automaton.score(row);
  let bestScore = score;
  mover.load(row);
  for (let done = 0; done < steps && tracker.running(); done += STEPS_PER_ROUND) {
    const temperature = from + ((to - from) * done) / steps;
    for (let step = 0; step < STEPS_PER_ROUND; step++) {
      const allowance = random.allowance(temperature);
      if (!mover.propose(trial, allowance, random)) continue;
      const trialScore = automaton.score(trial);
      if (trialScore < score - allowance) continue;
      score = trialScore;
      row.set(trial);
      mover.load(row);
      if (score <= bestScore) continue;
      bestScore = score;
      best.set(row);
    }
    tracker.count(STEPS_PER_ROUND, best, bestScore);
  }
  return best;
}

/** The place of a random blank in a row, or -1 if it has none. */
export function randomBlank(row: Uint8Array, random: Random): number {
  let chosen = -1;
  for (let place = 0, seen = 0; place < row.length; place++) {
    if (row[place] & BLANK_BIT && random.below(++seen) === 0) chosen = place;
  }
  return chosen;
}
