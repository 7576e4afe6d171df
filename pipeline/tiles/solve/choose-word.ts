// Chooses the word to split a case on. The best word is the one that lowers the objective of the
// linear program most in both children.
//
// The candidates are the words that the solution counts a fractional number of times. For a few of
// them, a quick trial on the simplex tableau estimates the drop in the objective for each child.
// This is known as strong branching. Earlier trials of the same words decide which ones are worth
// trying.
import type { Relaxation } from "./relaxation.ts";

/** This many of the words that did best before are tried, and as many new ones. */
const TRIALS = 5;
/** A word is fractional if its count is further than this from both 0 and 1. */
const LEAST_FRACTION = 0.02;
/**
 * A smaller drop counts as this one, so that a drop of 0 does not hide the drop in the other child.
 */
const LEAST_DROP = 0.02;
/** In points. A case with no more slack than this can nearly always be listed. */
const LISTABLE = 3.5;

/** The drop in the objective if a word must be counted 0 times, and if it must be counted once. */
type Drops = [absent: number, present: number];

interface Candidate {
  word: number;
  fraction: number;
  drops: Drops;
}

/** The words that the solution counts a fractional number of times, each with that fraction. */
export function fractionalWords(
  { uses }: Relaxation,
  present: readonly number[],
): Map<number, number> {
  return new Map(
    [...uses].filter(
      ([word, fraction]) =>
        fraction > LEAST_FRACTION && fraction < 1 - LEAST_FRACTION && !present.includes(word),
    ),
  );
}

export class WordChooser {
  /** The drops in earlier trials of each word, divided by the change in its count. */
  private readonly history = new Map<number, Drops>();

  choose(relaxation: Relaxation, fractions: Map<number, number>, slack: number): number {
    // Once a drop is enough to finish a child, a larger one is no better.
    const enough = Math.max(slack - LISTABLE, slack / 2) + LEAST_DROP;
    const tried = this.candidates(fractions, enough);
    const dropIf = relaxation.beginTrials(
      tried.map(({ word }) => word),
      enough,
    );
    let best = { word: tried[0].word, merit: 0 };
    for (const { word, fraction, drops } of tried) {
      // The child with the smaller drop is quicker to try, and often rules the word out.
      const lesser = drops[0] < drops[1] ? 0 : 1;
      for (const uses of [lesser, 1 - lesser]) {
        drops[uses] = Math.max(LEAST_DROP, dropIf(word, uses));
        if (this.history.has(word) && meritOf(drops, enough) <= best.merit) break;
      }
      const now: Drops = [drops[0] / fraction, drops[1] / (1 - fraction)];
      const before = this.history.get(word) ?? now;
      this.history.set(word, [(before[0] + now[0]) / 2, (before[1] + now[1]) / 2]);
      const merit = meritOf(drops, enough);
      if (merit > best.merit) best = { word, merit };
    }
    return best.word;
  }

  /** The words to try, with the drops that are expected of them. */
  private candidates(fractions: Map<number, number>, enough: number): Candidate[] {
    const ranked = [...fractions]
      .map(([word, fraction]): Candidate => {
        const [absent, present] = this.history.get(word) ?? [enough, enough];
        return { word, fraction, drops: [absent * fraction, present * (1 - fraction)] };
      })
      .sort((a, b) => meritOf(b.drops, enough) - meritOf(a.drops, enough));
    // Words with the same fraction are mostly in the same pieces, so only the first is tried.
    const seen = new Set<number>();
    const isFirst = ({ fraction }: Candidate): boolean => {
      const key = Math.round(fraction * 1e7);
      if (seen.has(key)) return false;
      seen.add(key);
      return true;
    };
    const known = ranked.filter(({ word }) => this.history.has(word)).filter(isFirst);
    const untried = ranked.filter(({ word }) => !this.history.has(word)).filter(isFirst);
    return [...known.slice(0, TRIALS), ...untried.slice(0, TRIALS)];
  }
}

/** A product is high only if the objective drops in both children. */
function meritOf([absent, present]: Drops, enough: number): number {
  return Math.min(enough, absent) * Math.min(enough, present);
}
