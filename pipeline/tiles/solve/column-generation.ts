// Finds the best prices for a case by column generation. Solve the linear program, look for cycles
// in the graph that gain at its prices, add their pieces as new columns, and repeat. When no cycle
// gains, the prices are valid.
//
// Searching a large graph is slow. So most rounds run on a core, which is a subgraph of the most
// promising states. The whole graph is searched only when no cycle gains in the core. If one gains
// there, the core is enlarged.
import { NO_WORD } from "../graph/graph.ts";
import { bestPieces, overlapBelow } from "../prices/pieces.ts";
import { gainsThrough, gainsToGo, markBest, type Walks } from "../prices/walks.ts";
import { type CaseGraph, caseSubgraph } from "./case-graph.ts";
import { findGainingCycles } from "./cycles.ts";
import { blend, type CasePrices, type Pricing } from "./pricing.ts";
import type { Relaxation } from "./relaxation.ts";

/**
 * How many states a core grows by, and how many pieces are added at the start and in each round.
 */
export interface Effort {
  coreStates: number;
  firstPieces: number;
  piecesPerRound: number;
}

/**
 * Prices that are known to be valid, and the goal. With these, the work can stop at any valid
 * prices whose total is below the goal, even if they are not the best.
 */
export interface Shortcut {
  prices: CasePrices;
  goal: number;
}

/** Valid prices, and the best walks at those prices. */
export type Priced = Walks & { prices: CasePrices };

/** A subgraph, and each of its states' numbers in the case's graph. */
interface Core {
  graph: CaseGraph;
  original(state: number): number;
}

/**
 * Enough to rank states and pieces. A limit is needed, as gains grow without end at invalid prices.
 */
const RANKING_PASSES = 4;
/** How far below the goal a blend aims, in points, so that it is still below when rounded. */
const MARGIN = 0.25;

/** Returns the prices with their best walks if they are valid, and otherwise null. */
export function ifValid(graph: CaseGraph, pricing: Pricing, prices: CasePrices): Priced | null {
  const gains = pricing.gains(graph, prices);
  const gainToGo = new Float64Array(graph.size);
  return findGainingCycles(graph, gains, gainToGo).length === 0
    ? { prices, gains, gainToGo }
    : null;
}

export function findPrices(
  relaxation: Relaxation,
  pricing: Pricing,
  { coreStates, firstPieces, piecesPerRound }: Effort,
  shortcut?: Shortcut,
): Priced {
  const solveOn = (core: Core, guess: CasePrices): Priced => {
    if (!relaxation.isInherited) {
      const gains = pricing.gains(core.graph, guess);
      const gainToGo = gainsToGo(core.graph, gains, RANKING_PASSES);
      addBestPieces(relaxation, core, { gains, gainToGo }, firstPieces);
    }
    for (;;) {
      relaxation.solve();
      const prices = (shortcut && justEnough(relaxation, pricing, shortcut)) ?? relaxation.prices;
      const gains = pricing.gains(core.graph, prices);
      const found = { prices, gains, gainToGo: new Float64Array(core.graph.size) };
      if (!addGainingCycles(relaxation, core, found)) return found;
      addBestPieces(relaxation, core, found, piecesPerRound);
    }
  };
  const whole: Core = { graph: relaxation.graph, original: (state) => state };
  const { size, allowed } = whole.graph;
  if (size <= 2 * coreStates) return solveOn(whole, relaxation.prices);

  const inCore = new Uint8Array(size);
  let { prices } = relaxation;
  let gains = pricing.gains(whole.graph, prices);
  for (;;) {
    markBest(gainsThrough(whole.graph, gains, RANKING_PASSES), coreStates, inCore);
    const { graph, origin } = caseSubgraph(whole.graph, allowed, inCore);
    const onCore = solveOn({ graph, original: (state) => origin[state] }, prices);
    prices = onCore.prices;
    gains = pricing.gains(whole.graph, prices);
    const found = { prices, gains, gainToGo: new Float64Array(size) };
    // The best walks in the core are a head start for those in the whole graph.
    origin.forEach((state, at) => {
      found.gainToGo[state] = onCore.gainToGo[at];
    });
    spreadAlongLinks(whole.graph, found.gainToGo);
    if (!addGainingCycles(relaxation, whole, found)) return found;
  }
}

/** A walk from any state can gain at least as much as one from its suffix link. */
function spreadAlongLinks({ size, link }: CaseGraph, gainToGo: Float64Array): void {
  for (let state = 1; state < size; state++)
    gainToGo[state] = Math.max(gainToGo[state], gainToGo[link[state]]);
}

/**
 * Returns prices that lie between the known valid ones and the linear program's, with a total just
 * below the goal, or null if there are none. The nearer that prices are to valid ones, the fewer
 * cycles gain at them, so the fewer rounds are needed.
 */
function justEnough(
  relaxation: Relaxation,
  pricing: Pricing,
  shortcut: Shortcut,
): CasePrices | null {
  const [from, aim] = [pricing.total(shortcut.prices), shortcut.goal - MARGIN];
  if (relaxation.value >= aim || from <= aim) return null;
  const prices = blend(
    shortcut.prices,
    relaxation.prices,
    (from - aim) / (from - relaxation.value),
  );
  return pricing.total(prices) < shortcut.goal ? prices : null;
}

/** Adds the pieces of some cycles that gain. Returns false if no cycle gains. */
function addGainingCycles(relaxation: Relaxation, core: Core, { gains, gainToGo }: Walks): boolean {
  const arcs = findGainingCycles(core.graph, gains, gainToGo);
  const added = arcs.filter(({ from, last, to }) =>
    relaxation.addArc({
      from: core.original(from),
      last: core.original(last),
      to: core.original(to),
    }),
  );
  if (arcs.length > 0 && added.length === 0) {
    throw new Error("HiGHS gave prices that do not fit its own solution, so no bound was proved.");
  }
  return arcs.length > 0;
}

/** Adds the most promising pieces, and a fallback from each overlap at which one of them starts. */
function addBestPieces(relaxation: Relaxation, core: Core, walks: Walks, count: number): void {
  const { graph, original } = core;
  const pieces = bestPieces(graph, walks, count, RANKING_PASSES).filter(
    ({ last }) => graph.word[last] !== NO_WORD,
  );
  const starts = new Set(pieces.map(({ from }) => from));
  const overlaps = {
    has: (state: number) => starts.has(state) || relaxation.hasOverlap(original(state)),
  };
  const fallbacks = [...starts].map((from) => ({ from, last: from }));
  for (const { from, last } of [...pieces, ...fallbacks]) {
    const to = overlapBelow(graph, last, overlaps);
    relaxation.addArc({ from: original(from), last: original(last), to: original(to) });
  }
}
