// Finds a case's best prices: solve the linear program, add the pieces that look good at its prices,
// and repeat until no cycle gains. Sweeping a large graph is slow, so most rounds run on a core of
// its most promising states, and the whole graph is swept only to enlarge the core.
import { NO_WORD } from "../graph/graph.ts";
import { bestPieces, overlapBelow } from "../prices/pieces.ts";
import { markBest, valuesThrough, valuesToCome } from "../prices/walks.ts";
import { type CaseGraph, partOf, type Walks } from "./case-graph.ts";
import { findGainingCycles } from "./cycles.ts";
import { blend, type CasePrices, type Pricing } from "./pricing.ts";
import type { Relaxation } from "./relaxation.ts";

export interface Effort {
  coreStates: number;
  firstPieces: number;
  piecesARound: number;
}

/** Prices that hold already. Any that hold and add up to less than the goal are good enough. */
export interface Shortcut {
  prices: CasePrices;
  goal: number;
}

/** Prices at which no cycle gains, and the best walks at them. */
export type Priced = Walks & { prices: CasePrices };

/** Some states of the program's graph, and how to find each there. */
interface Core {
  graph: CaseGraph;
  original(state: number): number;
}

/** Enough to rank states and pieces, even at prices that let values grow without end. */
const RANKING_SWEEPS = 4;
/** How far below the goal a blend aims, in points, so that it is still below when rounded. */
const MARGIN = 0.25;

export function ifHolding(graph: CaseGraph, pricing: Pricing, prices: CasePrices): Priced | null {
  const [gains, toCome] = [pricing.gains(graph, prices), new Float64Array(graph.size)];
  return findGainingCycles(graph, gains, toCome).length === 0 ? { prices, gains, toCome } : null;
}

export function findPrices(
  program: Relaxation,
  pricing: Pricing,
  { coreStates, firstPieces, piecesARound }: Effort,
  shortcut?: Shortcut,
): Priced {
  const settle = (core: Core, guess: CasePrices): Priced => {
    if (!program.isInherited) {
      const gains = pricing.gains(core.graph, guess);
      const toCome = valuesToCome(core.graph, gains, RANKING_SWEEPS);
      addBestPieces(program, core, { gains, toCome }, firstPieces);
    }
    for (;;) {
      program.solve();
      const prices = (shortcut && justEnough(program, pricing, shortcut)) ?? program.prices;
      const gains = pricing.gains(core.graph, prices);
      const found = { prices, gains, toCome: new Float64Array(core.graph.size) };
      if (!addGainingCycles(program, core, found)) return found;
      addBestPieces(program, core, found, piecesARound);
    }
  };
  const whole: Core = { graph: program.graph, original: (state) => state };
  const { size, open } = whole.graph;
  if (size <= 2 * coreStates) return settle(whole, program.prices);

  const inCore = new Uint8Array(size);
  for (let { prices } = program, gains = pricing.gains(whole.graph, prices); ; ) {
    markBest(valuesThrough(whole.graph, gains, RANKING_SWEEPS), coreStates, inCore);
    const { graph, origin } = partOf(whole.graph, open, inCore);
    const onCore = settle({ graph, original: (state) => origin[state] }, prices);
    prices = onCore.prices;
    gains = pricing.gains(whole.graph, prices);
    const found = { prices, gains, toCome: new Float64Array(size) };
    origin.forEach((state, at) => {
      found.toCome[state] = onCore.toCome[at];
    });
    spreadDrops(whole.graph, found.toCome);
    if (!addGainingCycles(program, whole, found)) return found;
  }
}

function spreadDrops({ size, link }: CaseGraph, toCome: Float64Array): void {
  for (let state = 1; state < size; state++)
    toCome[state] = Math.max(toCome[state], toCome[link[state]]);
}

/** The nearer that prices are to ones that hold, the fewer cycles gain at them. */
function justEnough(program: Relaxation, pricing: Pricing, shortcut: Shortcut): CasePrices | null {
  const [from, aim] = [pricing.total(shortcut.prices), shortcut.goal - MARGIN];
  if (program.value >= aim || from <= aim) return null;
  const prices = blend(shortcut.prices, program.prices, (from - aim) / (from - program.value));
  return pricing.total(prices) < shortcut.goal ? prices : null;
}

function addGainingCycles(program: Relaxation, core: Core, { gains, toCome }: Walks): boolean {
  const arcs = findGainingCycles(core.graph, gains, toCome);
  const added = arcs.filter(({ from, last, to }) =>
    program.addArc({ from: core.original(from), last: core.original(last), to: core.original(to) }),
  );
  if (arcs.length > 0 && added.length === 0) {
    throw new Error("HiGHS gave prices that do not fit its own solution, so no bound was proved.");
  }
  return arcs.length > 0;
}

function addBestPieces(program: Relaxation, core: Core, walks: Walks, count: number): void {
  const { graph, original } = core;
  const pieces = bestPieces(graph, walks, count, RANKING_SWEEPS).filter(
    ({ last }) => graph.word[last] !== NO_WORD,
  );
  const starts = new Set(pieces.map(({ from }) => from));
  const overlaps = {
    has: (state: number) => starts.has(state) || program.hasOverlap(original(state)),
  };
  const drops = [...starts].map((from) => ({ from, last: from }));
  for (const { from, last } of [...pieces, ...drops]) {
    const to = overlapBelow(graph, last, overlaps);
    program.addArc({ from: original(from), last: original(last), to: original(to) });
  }
}
