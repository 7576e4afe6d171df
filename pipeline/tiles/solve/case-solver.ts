// Works on one case of the proof at a time. It finds the best prices for the case. If their total
// is below the goal, the case is closed. Otherwise it tries to list the case's rows, and if there
// are too many, it chooses a word to split the case on.
//
// Nothing here has to be trusted, because the checker verifies the result.
import type { Highs, Model } from "highs";
import type { TileGame } from "../../rules/tile-game.ts";
import type { Case, Prices } from "../check/certificate.ts";
import { decodeRow, playableTiles, withUnusedTiles } from "../graph/tile-set.ts";
import { temperatureUnit } from "../prices/prices.ts";
import { type CaseGraph, prune, withoutWord } from "./case-graph.ts";
import { fractionalWords, WordChooser } from "./choose-word.ts";
import {
  type Effort,
  findPrices,
  ifValid,
  type Priced,
  type Shortcut,
} from "./column-generation.ts";
import { violatedCuts } from "./cuts.ts";
import type { RankedArc } from "./detours.ts";
import { type FirstTask, findFirstPrices } from "./first-prices.ts";
import { LinearProgram } from "./linear-program.ts";
import { listRows } from "./listing.ts";
import { type CasePrices, Pricing } from "./pricing.ts";
import { Relaxation } from "./relaxation.ts";

/** What a case that is split passes on to its two children. */
export interface Inheritance {
  graph: CaseGraph;
  prices: CasePrices;
  /** The pieces that were most useful in its linear program. */
  arcs: RankedArc[];
}

export interface CaseTask {
  goal: number;
  parent: Inheritance;
  /** All the words that are present in the case's rows. */
  present: string[];
  /** The word that the parent was split on, if this is the child in which it is absent. */
  absent?: string;
  maySplit: boolean;
  /** The same case in an earlier proof. */
  old?: Case;
}

export interface CaseResult {
  proof: Case & { prices: Prices };
  total: number;
  /** Set only if there are cases under this one to work on. */
  inheritance?: Inheritance;
  /** A row that reaches the goal. */
  row?: string;
}

interface Listed {
  isComplete: boolean;
  row?: string;
}

const CASE_EFFORT: Effort = { coreStates: 12_000, firstPieces: 200, piecesPerRound: 100 };
const INHERITED_ARCS = 300;
/** The most steps for a listing. `lastResort` is for a case with no fractional word to split on. */
const LISTING_STEPS = { usual: 2_000_000, lastResort: 30_000_000 };
const CUT_ROUNDS = 20;
/**
 * In points. The linear program may leave out a present word or violate a cut, so that it always
 * has a solution. The penalty for that must be high enough to close the case.
 */
const LEAST_PENALTY = 20;

export class CaseSolver {
  private readonly pricing: Pricing;
  private readonly model: Model;
  private readonly chooser = new WordChooser();

  constructor(
    highs: Highs,
    private readonly game: TileGame,
    blanksFollowed: number,
    private readonly usualSteps = LISTING_STEPS.usual,
  ) {
    this.pricing = new Pricing(game, blanksFollowed);
    this.model = highs.createModel();
  }

  work(task: FirstTask | CaseTask): CaseResult {
    return "parent" in task ? this.solve(task) : this.start(task);
  }

  private start(task: FirstTask): CaseResult {
    const { goal } = task;
    const { graph, priced, arcs } = findFirstPrices(this.model, this.pricing, task);
    const result = this.resultOf(priced);
    if (result.total < goal) return result;
    return { ...result, inheritance: this.inheritanceOf(graph, priced, goal, arcs) };
  }

  private solve(task: CaseTask): CaseResult {
    const { pricing } = this;
    const { parent, absent } = task;
    const graph = absent ? withoutWord(parent.graph, pricing.indexOf(absent)) : parent.graph;
    const present = task.present.map((word) => pricing.indexOf(word));
    return this.reuse(task, graph, present) ?? this.solveAnew(task, graph, present);
  }

  dispose(): void {
    this.model.dispose();
  }

  /** Returns null unless the case's old proof still works. */
  private reuse({ old, goal }: CaseTask, graph: CaseGraph, present: number[]): CaseResult | null {
    if (!old?.prices) return null;
    const priced = ifValid(graph, this.pricing, this.pricing.read(old.prices, old.cuts, present));
    if (priced === null) return null;
    const { proof, total } = this.resultOf(priced);
    if (total < goal) return { proof, total };
    if (old.split !== undefined && this.pricing.indexOf(old.split) >= 0) {
      const inheritance = this.inheritanceOf(graph, priced, goal, []);
      return { proof: { ...proof, split: old.split }, total, inheritance };
    }
    if (!old.listed) return null;
    const { isComplete, row } = this.list(graph, priced, goal, LISTING_STEPS.lastResort);
    return isComplete ? { proof: { ...proof, listed: true }, total, row } : null;
  }

  private solveAnew(task: CaseTask, graph: CaseGraph, present: number[]): CaseResult {
    const { pricing } = this;
    const { goal, parent, maySplit, old } = task;
    const penalty = LEAST_PENALTY + 4 * Math.max(0, pricing.total(parent.prices) - goal);
    const lp = new LinearProgram(this.model);
    const relaxation = new Relaxation(lp, pricing, graph, parent.prices, present, penalty);
    relaxation.inherit(parent.arcs);
    const { priced, subtourWord } = this.priceAndCut(relaxation, present, {
      prices: parent.prices,
      goal,
    });
    const { proof, total } = this.resultOf(priced);
    if (total < goal) return { proof, total };

    const fractions = fractionalWords(relaxation, present);
    const isIntegral = fractions.size === 0 && subtourWord === undefined;
    const { isComplete, row } = isIntegral
      ? this.listIntegral(graph, priced, goal)
      : this.listIfSmall(graph, priced, goal);
    if (isComplete) return { proof: { ...proof, listed: true }, total, row };
    if (!maySplit) return { proof, total, row };

    const word =
      fractions.size === 0
        ? (subtourWord ?? this.longestUndecided(relaxation, present))
        : this.fractionalWordToSplit(relaxation, fractions, total - goal, old);
    if (word === undefined) return { proof, total, row };
    const inheritance = this.inheritanceOf(graph, priced, goal, relaxation.rankedArcs());
    return { proof: { ...proof, split: pricing.words[word] }, total, inheritance, row };
  }

  /** Prefers the word that an earlier proof split on, as the cases under it may still work. */
  private fractionalWordToSplit(
    relaxation: Relaxation,
    fractions: Map<number, number>,
    slack: number,
    old?: Case,
  ): number {
    const oldWord = this.pricing.indexOf(old?.split ?? "");
    return fractions.has(oldWord) ? oldWord : this.chooser.choose(relaxation, fractions, slack);
  }

  /**
   * Finds prices, adds cuts for the subtours in the solution, and repeats. A subtour can be cut
   * only if one of its words is present. If none is, `subtourWord` is one of them, to split on.
   */
  private priceAndCut(
    relaxation: Relaxation,
    present: number[],
    shortcut: Shortcut,
  ): { priced: Priced; subtourWord?: number } {
    for (let round = 0; ; round++) {
      const priced = findPrices(relaxation, this.pricing, CASE_EFFORT, shortcut);
      // While there is a fractional word to split on, cuts make the linear program larger and gain
      // little.
      const isSplittable = fractionalWords(relaxation, present).size > 0;
      if (this.pricing.total(priced.prices) < shortcut.goal || isSplittable || round === CUT_ROUNDS)
        return { priced };
      const subtours = violatedCuts(relaxation.graph, relaxation.solution);
      const cuts = subtours.flatMap(
        (subtour) => subtour.find(({ word }) => present.includes(word)) ?? [],
      );
      if (cuts.length === 0) return { priced, subtourWord: subtours[0]?.[0].word };
      for (const cut of cuts) relaxation.addCut(cut);
    }
  }

  /**
   * The longest word of the solution that is not known to be present. When nothing else helps, any
   * split leaves fewer rows in each case, until they can be listed.
   */
  private longestUndecided({ uses }: Relaxation, present: number[]): number | undefined {
    const { words, unfollowedBlanks } = this.pricing;
    if (unfollowedBlanks > 0) return undefined;
    return [...uses.keys()]
      .filter((word) => !present.includes(word))
      .sort((a, b) => words[b].length - words[a].length)[0];
  }

  /**
   * Lists a case whose solution has no fractional word, and so is probably a real row. It looks for
   * that row first, because finding it raises the goal, which shortens the rest of the work.
   */
  private listIntegral(graph: CaseGraph, priced: Priced, goal: number): Listed {
    const aim = Math.floor(this.pricing.total(priced.prices));
    const near = aim > goal ? this.list(graph, priced, aim, LISTING_STEPS.usual) : undefined;
    return near?.row ? near : this.list(graph, priced, goal, LISTING_STEPS.lastResort);
  }

  /**
   * Lists a case unless that would take too long. To find out cheaply, it first lists with half the
   * slack. The full listing takes about `1 + 1.3 * distance ** 2` times as many steps as that.
   */
  private listIfSmall(graph: CaseGraph, priced: Priced, goal: number): Listed {
    const slack = this.pricing.total(priced.prices) - goal;
    const distance = slack / temperatureUnit(priced.prices.tiles, this.pricing.set);
    const trial = this.list(
      graph,
      priced,
      goal + slack / 2,
      this.usualSteps / (1 + 1.3 * distance ** 2),
    );
    return trial.isComplete ? this.list(graph, priced, goal, this.usualSteps) : trial;
  }

  private list(graph: CaseGraph, priced: Priced, goal: number, steps: number): Listed {
    if (this.pricing.unfollowedBlanks > 0) return { isComplete: false };
    const { isComplete, best } = listRows(this.pricing, graph, priced, goal, steps);
    const set = playableTiles(this.game);
    return { isComplete, row: best ? decodeRow(withUnusedTiles(best, set), set) : undefined };
  }

  private resultOf({ prices }: Priced): CaseResult {
    return { proof: this.pricing.write(prices), total: this.pricing.total(prices) };
  }

  /** Prunes the graph by the prices, and numbers the best pieces as the pruned graph does. */
  private inheritanceOf(
    whole: CaseGraph,
    priced: Priced,
    goal: number,
    ranked: RankedArc[],
  ): Inheritance {
    const { pricing } = this;
    const { prices } = priced;
    const { graph, origin } = prune(whole, priced, pricing.total(prices) - goal);
    const renamed = new Int32Array(whole.size);
    for (let state = 1; state < graph.size; state++) renamed[origin[state]] = state;
    const arcs = ranked
      .filter(({ last }) => renamed[last] > 0)
      .slice(0, INHERITED_ARCS)
      .map(({ from, last, to, loss }) => ({
        from: renamed[from],
        last: renamed[last],
        to: renamed[to],
        loss,
      }));
    return { graph, prices, arcs };
  }
}
