// Finds the first prices, which must be valid on the whole graph, while making as few of its states
// as possible. It finds prices for the states made so far, adds the states that could make those
// prices invalid, and repeats until no state is added.
import type { Model } from "highs";
import { buildTrie } from "../graph/trie.ts";
import { estimatePrices } from "../prices/estimate.ts";
import { fromTable, type Prices } from "../prices/prices.ts";
import type { CaseGraph } from "./case-graph.ts";
import { type Effort, findPrices, ifValid, type Priced } from "./column-generation.ts";
import type { RankedArc } from "./detours.ts";
import { Explorer } from "./explorer.ts";
import { GrowingGraph } from "./growing-graph.ts";
import { LinearProgram } from "./linear-program.ts";
import type { CasePrices, Pricing } from "./pricing.ts";
import { Relaxation } from "./relaxation.ts";

export interface FirstTask {
  goal: number;
  /** Prices to start from, which may be another list's. */
  guess: Prices | null;
  /** Whether to keep those prices if they are valid, and not look for better ones. */
  keepsGuess: boolean;
}

const EFFORT: Effort = { coreStates: 60_000, firstPieces: 600, piecesPerRound: 150 };

/**
 * The graph that it returns has every state that a row can use and still reach the goal. `arcs` are
 * the most useful pieces.
 */
export function findFirstPrices(
  model: Model,
  pricing: Pricing,
  { goal, guess, keepsGuess }: FirstTask,
): { graph: CaseGraph; priced: Priced; arcs: RankedArc[] } {
  const { words, set } = pricing;
  const trie = buildTrie(words, set);
  const growing = new GrowingGraph(trie, pricing);
  const { graph } = growing;
  const guessed = pricing.read(
    guess ?? fromTable(estimatePrices(trie, set, words.length), words, set),
  );
  let relaxation: Relaxation | undefined;
  const price = (last: CasePrices | null): Priced => {
    const valid = last && ifValid(graph, pricing, last);
    if (valid) return valid;
    relaxation ??= new Relaxation(new LinearProgram(model), pricing, graph, guessed);
    return findPrices(relaxation, pricing, EFFORT);
  };

  let priced = price(keepsGuess ? guessed : null);
  while (new Explorer(growing, pricing, priced).growToBeat()) priced = price(priced.prices);
  const slack = pricing.total(priced.prices) - goal;
  if (slack >= 0) new Explorer(growing, pricing, priced).growWithin(slack);
  return { graph, priced: price(priced.prices), arcs: relaxation?.rankedArcs() ?? [] };
}
