// A certificate is a proof that no row scores more than a bound. docs/internals/certificate.md describes it.

/** In whole thousandths of a point. A tile or word with no entry costs 0. The blank is `?`. */
export interface Prices {
  tiles: Record<string, number>;
  words: Record<string, number>;
}

/**
 * A set of states that every row which holds `word` must enter. The set is made of `states` and of
 * all states that complete the word.
 */
export interface Cut {
  word: string;
  /** Each is written like a row, with its blanks in capitals. */
  states: string[];
  /** Paid for each move into the set, and taken off the total once. */
  bonus: number;
}

/**
 * The rows that hold some words and lack some others. A case with no fields has not been worked on.
 */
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
  /** How many blanks a state may hold. Any other blank is treated as a tile with full points. */
  blanksFollowed: number;
  /** Words that the cases name, but that are no longer in the list. They are worth 0 points. */
  lostWords: string[];
  /** The first prices, which are valid on the whole graph. */
  prices: Prices;
  /** A tree in preorder: after a split come the cases that hold its word, then those that lack it. */
  cases: Case[];
}

/** For each case, the index just after its subtree. Returns null unless the cases make one tree. */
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
