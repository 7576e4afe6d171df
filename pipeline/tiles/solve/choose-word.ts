// Chooses the word to split a case on: the one that lowers both halves most in a trial.
import type { Relaxation } from "./relaxation.ts";

/** This many of the words that did best before are tried, and as many new ones. */
const TRIALS = 5;
const LEAST_SHARE = 0.02;
const LEAST_FALL = 0.02;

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
  private readonly history = new Map<number, { present: number; absent: number }>();

  /** A fall of more than `slack` closes a half, so it is worth no more than that. */
  choose(program: Relaxation, shares: Map<number, number>, slack: number): number {
    const { history } = this;
    const hope = ([word, share]: [number, number]): number => {
      const { present, absent } = history.get(word) ?? { present: slack, absent: slack };
      return Math.min(slack, present * (1 - share)) * Math.min(slack, absent * share);
    };
    const ranked = [...shares].sort((a, b) => hope(b) - hope(a));
    const tried = [true, false].flatMap((isKnown) =>
      ranked.filter(([word]) => history.has(word) === isKnown).slice(0, TRIALS),
    );
    const falls = program.tryWords(
      tried.map(([word]) => word),
      slack + LEAST_FALL,
    );
    const merits = tried.map(([word, share], at) => {
      const [present, absent] = [falls[at].present, falls[at].absent].map((fall) =>
        Math.max(LEAST_FALL, fall),
      );
      const now = { present: present / (1 - share), absent: absent / share };
      const before = history.get(word) ?? now;
      history.set(word, {
        present: (before.present + now.present) / 2,
        absent: (before.absent + now.absent) / 2,
      });
      return present * absent;
    });
    return tried[merits.indexOf(Math.max(...merits))][0];
  }
}
