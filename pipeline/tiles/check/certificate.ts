// A proof that no row scores more than a bound. docs/certificate.md explains it.

/** In whole thousandths of a point. What is not named costs nothing. The blank is `?`. */
export interface Prices {
  tiles: Record<string, number>;
  words: Record<string, number>;
}

/** A row that holds `word` must enter the set of `states` and of all states that complete it. */
export interface Cut {
  word: string;
  /** Written as rows are. */
  states: string[];
  /** Paid for each move into the set, and taken off the total once. */
  bonus: number;
}

/** The rows that hold some words and lack some others. An empty case is one not yet worked on. */
export interface Case {
  prices?: Prices;
  cuts?: Cut[];
  /** Divides the case into the rows that hold this word and those that lack it. */
  split?: string;
  /** The case is small enough to list its rows. */
  listed?: boolean;
}

export interface Certificate {
  bound: number;
  /** How many blanks the proof follows through words. Any others get full points. */
  blanksFollowed: number;
  /** Words that cases name though the list has lost them. They are worth nothing. */
  lostWords: string[];
  /** These hold on the whole graph. */
  prices: Prices;
  /** A tree in preorder: after a split come the cases that hold its word, then those that lack it. */
  cases: Case[];
}

/** For each case, the index that follows its subtree. Null if the cases do not make one tree. */
export function subtreeEnds(cases: readonly Case[]): number[] | null {
  const ends: number[] = Array(cases.length);
  for (let at = cases.length - 1; at >= 0; at--) {
    ends[at] = cases[at].split === undefined ? at + 1 : ends[ends[at + 1]];
  }
  return ends[0] === cases.length ? ends : null;
}

/** Says why a certificate does not prove its bound. */
export class Flaw extends Error {}

export function fail(reason: string): never {
  throw new Flaw(reason);
}
