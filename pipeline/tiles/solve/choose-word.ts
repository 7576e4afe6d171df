// Chooses the word to split a case on: the one that lowers both halves most in a trial.
import type { Relaxation } from "./relaxation.ts";

/** This many of the words that did best before are tried, and as many new ones. */
const TRIALS = 5;
const LEAST_SHARE = 0.02;
const LEAST_FALL = 0.02;
/** In points. A case with no more slack than this can nearly always be listed. */
const LISTABLE = 3.5;

/** How far a program's value falls if a word is counted never, and if it is counted once. */
type Falls = [absent: number, present: number];

interface Candidate {
  word: number;
  share: number;
  falls: Falls;
}

/** The words that a solution counts in part, with their shares. */
export function partWords({ uses }: Relaxation, present: readonly number[]): Map<number, number> {
  return new Map(
    [...uses].filter(
      ([word, share]) => share > LEAST_SHARE && share < 1 - LEAST_SHARE && !present.includes(word),
    ),
  );
}

export class WordChooser {
  /** What a split on each word has cost its two halves, for each unit by which its use changed. */
  private readonly history = new Map<number, Falls>();

  choose(program: Relaxation, shares: Map<number, number>, slack: number): number {
    // A fall that is enough to end a half is worth no more for being larger.
    const enough = Math.max(slack - LISTABLE, slack / 2) + LEAST_FALL;
    const tried = this.candidates(shares, enough);
    const fallIf = program.beginTrials(
      tried.map(({ word }) => word),
      enough,
    );
    let [best, most] = [tried[0].word, 0];
    for (const { word, share, falls } of tried) {
      // The half that falls less is the quicker to try, and often rules the word out.
      const lesser = falls[0] < falls[1] ? 0 : 1;
      for (const uses of [lesser, 1 - lesser]) {
        falls[uses] = Math.max(LEAST_FALL, fallIf(word, uses));
        if (this.history.has(word) && meritOf(falls, enough) <= most) break;
      }
      const now: Falls = [falls[0] / share, falls[1] / (1 - share)];
      const before = this.history.get(word) ?? now;
      this.history.set(word, [(before[0] + now[0]) / 2, (before[1] + now[1]) / 2]);
      if (meritOf(falls, enough) > most) [best, most] = [word, meritOf(falls, enough)];
    }
    return best;
  }

  /** The words to try, with the falls that are hoped of them. */
  private candidates(shares: Map<number, number>, enough: number): Candidate[] {
    const ranked = [...shares]
      .map(([word, share]): Candidate => {
        const [absent, present] = this.history.get(word) ?? [enough, enough];
        return { word, share, falls: [absent * share, present * (1 - share)] };
      })
      .sort((a, b) => meritOf(b.falls, enough) - meritOf(a.falls, enough));
    // Words of one share mostly lie in the same pieces, so the first stands for the rest.
    const seen = new Set<number>();
    const isFirst = ({ share }: Candidate): boolean =>
      seen.size < seen.add(Math.round(share * 1e7)).size;
    return [true, false].flatMap((isKnown) =>
      ranked
        .filter((one) => this.history.has(one.word) === isKnown && isFirst(one))
        .slice(0, TRIALS),
    );
  }
}

function meritOf([absent, present]: Falls, enough: number): number {
  return Math.min(enough, absent) * Math.min(enough, present);
}
