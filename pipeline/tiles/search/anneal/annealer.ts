import type { Random } from "../../../rules/random.ts";
import type { Automaton } from "../../graph/automaton.ts";
import { BLANK_BIT } from "../../graph/tile-set.ts";
import type { Meter } from "../lap.ts";

/** Proposes changes to a row. */
export interface Mover {
  /** Called with the first row, and after each change to it. */
  load(row: Uint8Array): void;
  /** Writes a changed row to `trial`, or gives false if it would clearly lose more than allowed. */
  propose(trial: Uint8Array, allowance: number, random: Random): boolean;
}

export interface Cooling {
  steps: number;
  from: number;
  to: number;
}

/** Steps between two looks at the meter. */
const BATCH = 1000;

/** Simulated annealing. Gives the best row that it passed through. */
export function anneal(
  start: Uint8Array,
  { automaton, mover }: { automaton: Automaton; mover: Mover },
  { steps, from, to }: Cooling,
  random: Random,
  meter: Meter,
): Uint8Array {
  const [row, trial, best] = [start.slice(), start.slice(), start.slice()];
  let score = automaton.score(row);
  let bestScore = score;
  mover.load(row);
  for (let done = 0; done < steps && meter.running(); done += BATCH) {
    const temperature = from + ((to - from) * done) / steps;
    for (let step = 0; step < BATCH; step++) {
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
    meter.count(BATCH, best, bestScore);
  }
  return best;
}

/** The place of one of a row's blanks, or -1 if it has none. */
export function anyBlank(row: Uint8Array, random: Random): number {
  let chosen = -1;
  for (let place = 0, seen = 0; place < row.length; place++) {
    if (row[place] & BLANK_BIT && random.below(++seen) === 0) chosen = place;
  }
  return chosen;
}
