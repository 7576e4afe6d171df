// Tightens the bound by branching. The relaxation may count half of a word, but a row has the word
// or lacks it, and each case has better prices of its own. The case with the highest bound is split
// next, on the word that lowers both halves most in a trial.

import type { Split } from "../check/certificate.ts";
import type { Graph } from "../graph/graph.ts";
import type { TileSet } from "../graph/tile-set.ts";
import type { Prices } from "../prices/prices.ts";
import { repairPrices } from "./column-generation.ts";
import type { Assumptions, Relaxation } from "./relaxation.ts";

export interface Splitting {
  program: Relaxation;
  /**
   * Smallest first. The last has every state that a row above the lowest bound sought could use.
   */
  graphs: Graph[];
  set: TileSet;
  words: readonly string[];
  /** The program's present prices, and the bound that they prove, in points. */
  readPrices(): { prices: Prices; total: number };
}

interface Case {
  assumptions: Assumptions;
  prices: Prices;
  total: number;
  value: number;
  /** The words that its solution counts in part. */
  partWords: [word: number, share: number][];
  split?: { word: number; present: Case; absent: Case };
}

const TRIALS = 3;
const LEAST_SHARE = 0.02;

export class CaseTree {
  private readonly root: Case;
  /** The highest first. */
  private readonly leaves: Case[];
  /** What a split on each word last cost its two halves, for each unit by which its use changed. */
  private readonly falls = new Map<number, { present: number; absent: number }>();

  constructor(private readonly splitting: Splitting) {
    this.root = this.readCase(new Map());
    this.leaves = [this.root];
  }

  /** No row scores more than this. */
  get total(): number {
    return this.leaves[0].total;
  }

  /** Splits the highest case. Gives false if no word can. */
  splitHighest(): boolean {
    const [highest] = this.leaves;
    if (highest.partWords.length === 0) return false;
    const word = this.chooseWord(highest);
    const [present, absent] = [true, false].map((isPresent) => {
      const { program, graphs, set } = this.splitting;
      const assumptions = new Map(highest.assumptions).set(word, isPresent);
      program.assume(assumptions);
      repairPrices(program, graphs, set);
      return this.readCase(assumptions);
    });
    highest.split = { word, present, absent };
    this.leaves.splice(0, 1, present, absent);
    this.leaves.sort((a, b) => b.total - a.total);
    return true;
  }

  /** The fewest of the cases that prove this bound. */
  casesFor(bound: number, { prices, total, split }: Case = this.root): Split | Prices {
    if (split === undefined || total < bound + 1) return prices;
    return {
      word: this.splitting.words[split.word],
      present: this.casesFor(bound, split.present),
      absent: this.casesFor(bound, split.absent),
    };
  }

  private readCase(assumptions: Assumptions): Case {
    const { program, readPrices } = this.splitting;
    const partWords = [...program.uses].filter(
      ([word, share]) => share > LEAST_SHARE && share < 1 - LEAST_SHARE && !assumptions.has(word),
    );
    return { assumptions, ...readPrices(), value: program.value, partWords };
  }

  /**
   * Tries the words that did best before, and as many of the untried ones that are nearest half.
   */
  private chooseWord(parent: Case): number {
    const merit = ([word, share]: [number, number]): number => {
      const { present = 1, absent = 1 } = this.falls.get(word) ?? {};
      return present * (1 - share) * absent * share;
    };
    const best = (words: Case["partWords"]): Case["partWords"] =>
      words.toSorted((a, b) => merit(b) - merit(a));
    const tried = [true, false].flatMap((known) =>
      best(parent.partWords.filter(([word]) => this.falls.has(word) === known)).slice(0, TRIALS),
    );
    for (const [word, share] of tried) {
      const present = this.fallOf(parent, word, true) / (1 - share);
      this.falls.set(word, { present, absent: this.fallOf(parent, word, false) / share });
    }
    return best(tried)[0][0];
  }

  /** A trial adds no pieces, so it is quick, and a little hopeful. */
  private fallOf({ assumptions, value }: Case, word: number, isPresent: boolean): number {
    const { program } = this.splitting;
    program.assume(new Map(assumptions).set(word, isPresent));
    program.solve();
    return Math.max(LEAST_SHARE, value - program.value);
  }
}
