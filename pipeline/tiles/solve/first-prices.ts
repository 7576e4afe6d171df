// Finds prices that hold on the whole graph, while making as little of it as will do.
import type { Model } from "highs";
import { buildTrie } from "../graph/trie.ts";
import { estimatePrices } from "../prices/estimate.ts";
import { fromTable, type Prices } from "../prices/prices.ts";
import type { CaseGraph } from "./case-graph.ts";
import { type Effort, findPrices, ifHolding, type Priced } from "./column-generation.ts";
import type { RankedArc } from "./detours.ts";
import { Explorer } from "./explorer.ts";
import { GrowingGraph } from "./growing-graph.ts";
import { GrowingModel } from "./model.ts";
import type { CasePrices, Pricing } from "./pricing.ts";
import { Relaxation } from "./relaxation.ts";

export interface FirstTask {
  goal: number;
  /** Prices to start from, perhaps another list's, and whether to keep them if they hold. */
  guess: Prices | null;
  keepsGuess: boolean;
}

const EFFORT: Effort = { coreStates: 60_000, firstPieces: 600, piecesARound: 150 };

/** Well within what the checker holds. */
const MOST_STATES = 24_000_000;

/** The graph has every state that a row of the goal can use. `arcs` are the most useful pieces. */
export function findFirstPrices(
  model: Model,
  pricing: Pricing,
  { goal, guess, keepsGuess }: FirstTask,
  mostStates = MOST_STATES,
): { graph: CaseGraph; priced: Priced; arcs: RankedArc[] } {
  const { words, set } = pricing;
  const trie = buildTrie(words, set);
  const growing = new GrowingGraph(trie, pricing, mostStates);
  const { graph } = growing;
  const guessed = pricing.read(
    guess ?? fromTable(estimatePrices(trie, set, words.length), words, set),
  );
  let program: Relaxation | undefined;
  const price = (last: CasePrices | null): Priced => {
    const holding = last && ifHolding(graph, pricing, last);
    if (holding) return holding;
    program ??= new Relaxation(new GrowingModel(model), pricing, graph, guessed);
    return findPrices(program, pricing, EFFORT);
  };

  let priced = price(keepsGuess ? guessed : null);
  while (new Explorer(growing, pricing, priced).growToBeat()) priced = price(priced.prices);
  const slack = pricing.total(priced.prices) - goal;
  if (slack >= 0) new Explorer(growing, pricing, priced).growWithin(slack);
  return { graph, priced: price(priced.prices), arcs: program?.rankedArcs() ?? [] };
}
