// Works on one case at a time: prices it, and then closes it, lists its rows or splits it. Nothing
// here is trusted: the checker has the last word.
import type { Highs, Model } from "highs";
import type { TileGame } from "../../rules/tile-game.ts";
import type { Case, Prices } from "../check/certificate.ts";
import { decodeRow, playableTiles, withUnusedTiles } from "../graph/tile-set.ts";
import { temperatureUnit } from "../prices/prices.ts";
import { type CaseGraph, narrow, withoutWord } from "./case-graph.ts";
import { partWords, WordChooser } from "./choose-word.ts";
import {
  type Effort,
  findPrices,
  ifHolding,
  type Priced,
  type Shortcut,
} from "./column-generation.ts";
import { brokenCuts } from "./cuts.ts";
import type { RankedArc } from "./detours.ts";
import { type FirstTask, findFirstPrices } from "./first-prices.ts";
import { listRows } from "./listing.ts";
import { GrowingModel } from "./model.ts";
import { type CasePrices, Pricing } from "./pricing.ts";
import { Relaxation } from "./relaxation.ts";

/** What a case hands down to its halves. */
export interface Inheritance {
  graph: CaseGraph;
  prices: CasePrices;
  /** The pieces that its program found most useful. */
  arcs: RankedArc[];
}

export interface CaseTask {
  goal: number;
  parent: Inheritance;
  /** All the words that the case's rows hold, and one that they lack but its parent's may not. */
  present: string[];
  absent?: string;
  maySplit: boolean;
  /** The same case in an earlier proof. */
  old?: Case;
}

export interface Outcome {
  proof: Case & { prices: Prices };
  total: number;
  /** Absent if the case needs no more work, or none would help. */
  inheritance?: Inheritance;
  /** A row that reaches the goal. */
  row?: string;
}

interface Listed {
  isComplete: boolean;
  row?: string;
}

const CASE_EFFORT: Effort = { coreStates: 12_000, firstPieces: 200, piecesARound: 100 };
const ARCS_HANDED_DOWN = 300;
/** The most steps for a listing: as a rule, and where the program counts no word in part. */
const LISTING_STEPS = { usual: 2_000_000, lastResort: 30_000_000 };
const CUT_ROUNDS = 20;
/** In points. Breaking a case's assumptions must cost its program enough to close it. */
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

  work(task: FirstTask | CaseTask): Outcome {
    return "parent" in task ? this.solve(task) : this.start(task);
  }

  private start(task: FirstTask): Outcome {
    const { goal } = task;
    const { graph, priced, arcs } = findFirstPrices(this.model, this.pricing, task);
    const outcome = this.outcomeOf(priced);
    if (outcome.total < goal) return outcome;
    return { ...outcome, inheritance: this.handDown(graph, priced, goal, arcs) };
  }

  private solve(task: CaseTask): Outcome {
    const { pricing } = this;
    const { parent, absent } = task;
    const graph = absent ? withoutWord(parent.graph, pricing.indexOf(absent)) : parent.graph;
    const present = task.present.map((word) => pricing.indexOf(word));
    return this.reuse(task, graph, present) ?? this.solveAnew(task, graph, present);
  }

  dispose(): void {
    this.model.dispose();
  }

  /** Gives null unless the case's old proof is still good. */
  private reuse({ old, goal }: CaseTask, graph: CaseGraph, present: number[]): Outcome | null {
    if (!old?.prices) return null;
    const priced = ifHolding(graph, this.pricing, this.pricing.read(old.prices, old.cuts, present));
    if (priced === null) return null;
    const { proof, total } = this.outcomeOf(priced);
    if (total < goal) return { proof, total };
    if (old.split !== undefined && this.pricing.indexOf(old.split) >= 0) {
      const inheritance = this.handDown(graph, priced, goal, []);
      return { proof: { ...proof, split: old.split }, total, inheritance };
    }
    if (!old.listed) return null;
    const { isComplete, row } = this.list(graph, priced, goal, LISTING_STEPS.lastResort);
    return isComplete ? { proof: { ...proof, listed: true }, total, row } : null;
  }

  private solveAnew(task: CaseTask, graph: CaseGraph, present: number[]): Outcome {
    const { pricing } = this;
    const { goal, parent, maySplit, old } = task;
    const penalty = LEAST_PENALTY + 4 * Math.max(0, pricing.total(parent.prices) - goal);
    const model = new GrowingModel(this.model);
    const program = new Relaxation(model, pricing, graph, parent.prices, present, penalty);
    program.inherit(parent.arcs);
    const { priced, loopWord } = this.priceAndCut(program, present, {
      prices: parent.prices,
      goal,
    });
    const { proof, total } = this.outcomeOf(priced);
    if (total < goal) return { proof, total };

    const shares = partWords(program, present);
    const isWhole = shares.size === 0 && loopWord === undefined;
    const { isComplete, row } = isWhole
      ? this.listWhole(graph, priced, goal)
      : this.listIfSmall(graph, priced, goal);
    if (isComplete) return { proof: { ...proof, listed: true }, total, row };
    if (!maySplit) return { proof, total, row };

    const oldWord = pricing.indexOf(old?.split ?? "");
    let word: number | undefined = oldWord;
    if (shares.size === 0) word = loopWord ?? this.longestUnsettled(program, present);
    else if (!shares.has(oldWord)) word = this.chooser.choose(program, shares, total - goal);
    if (word === undefined) return { proof, total, row };
    const inheritance = this.handDown(graph, priced, goal, program.rankedArcs());
    return { proof: { ...proof, split: pricing.words[word] }, total, inheritance, row };
  }

  /** A closed loop can be cut only where one of its words is present. Else `loopWord` is one. */
  private priceAndCut(
    program: Relaxation,
    present: number[],
    shortcut: Shortcut,
  ): { priced: Priced; loopWord?: number } {
    for (let round = 0; ; round++) {
      const priced = findPrices(program, this.pricing, CASE_EFFORT, shortcut);
      // Cutting while some word is counted in part makes the programs larger, and gains little.
      const isSplittable = partWords(program, present).size > 0;
      if (this.pricing.total(priced.prices) < shortcut.goal || isSplittable || round === CUT_ROUNDS)
        return { priced };
      const loops = brokenCuts(program.graph, program.solution);
      const cuts = loops.flatMap((loop) => loop.find(({ word }) => present.includes(word)) ?? []);
      if (cuts.length === 0) return { priced, loopWord: loops[0]?.[0].word };
      for (const cut of cuts) program.addCut(cut);
    }
  }

  /** Where nothing else helps, any split makes the rows fewer, until they can be listed. */
  private longestUnsettled({ uses }: Relaxation, present: number[]): number | undefined {
    const { words, spareBlanks } = this.pricing;
    if (spareBlanks > 0) return undefined;
    return [...uses.keys()]
      .filter((word) => !present.includes(word))
      .sort((a, b) => words[b].length - words[a].length)[0];
  }

  /** The solution is probably a row. Finding it first raises the goal, and so shortens the rest. */
  private listWhole(graph: CaseGraph, priced: Priced, goal: number): Listed {
    const aim = Math.floor(this.pricing.total(priced.prices));
    const near = aim > goal ? this.list(graph, priced, aim, LISTING_STEPS.usual) : undefined;
    return near?.row ? near : this.list(graph, priced, goal, LISTING_STEPS.lastResort);
  }

  /** A listing takes about `distance²` times the steps of one that aims halfway up, so that is tried first. */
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
    if (this.pricing.spareBlanks > 0) return { isComplete: false };
    const { isComplete, best } = listRows(this.pricing, graph, priced, goal, steps);
    const set = playableTiles(this.game);
    return { isComplete, row: best ? decodeRow(withUnusedTiles(best, set), set) : undefined };
  }

  private outcomeOf({ prices }: Priced): Outcome {
    return { proof: this.pricing.write(prices), total: this.pricing.total(prices) };
  }

  private handDown(
    whole: CaseGraph,
    priced: Priced,
    goal: number,
    ranked: RankedArc[],
  ): Inheritance {
    const { pricing } = this;
    const { prices } = priced;
    const { graph, origin } = narrow(whole, priced, pricing.total(prices) - goal);
    const renamed = new Int32Array(whole.size);
    for (let state = 1; state < graph.size; state++) renamed[origin[state]] = state;
    const arcs = ranked
      .filter(({ last }) => renamed[last] > 0)
      .slice(0, ARCS_HANDED_DOWN)
      .map(({ from, last, to, loss }) => ({
        from: renamed[from],
        last: renamed[last],
        to: renamed[to],
        loss,
      }));
    return { graph, prices, arcs };
  }
}
