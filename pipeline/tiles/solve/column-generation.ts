// Finds the best prices: solve the linear program, add the pieces that look good at its prices, and
// repeat until no cycle gains. Sweeping a large graph is slow, so most rounds run on a core of its
// most promising states, and the whole graph is swept only to enlarge the core.
import { type Graph, subgraph } from "../graph/graph.ts";
import type { TileSet } from "../graph/tile-set.ts";
import { bestPieces, jointBelow } from "../prices/pieces.ts";
import type { PriceTable } from "../prices/prices.ts";
import { markBest, stepGains, valuesThrough } from "../prices/walks.ts";
import { findGainingCycles } from "./cycles.ts";
import type { Relaxation } from "./relaxation.ts";

const CORE_STATES = 60_000;
const FIRST_PIECES = 600;
const PIECES_A_ROUND = 150;
/** Enough to rank states and pieces, even at prices that let values grow without end. */
const RANKING_SWEEPS = 4;

/** Leaves the program with prices at which no cycle gains, starting from a guess at them. */
export function findPrices(
  program: Relaxation,
  graph: Graph,
  set: TileSet,
  guess: PriceTable,
): void {
  const inCore = new Uint8Array(graph.size);
  let gains = stepGains(graph, set, guess);
  for (let prices = guess; ; prices = program.prices) {
    markBest(valuesThrough(graph, gains, RANKING_SWEEPS), CORE_STATES, inCore);
    const core = subgraph(graph, inCore);
    addBestPieces(program, core, stepGains(core, set, prices), FIRST_PIECES);
    settleCore(program, core, set);
    gains = stepGains(graph, set, program.prices);
    if (!addGainingCycles(program, graph, gains)) return;
  }
}

/** The same after a small change to the program. Each graph is a part of the next. */
export function repairPrices(program: Relaxation, graphs: Graph[], set: TileSet): void {
  const gainsIn = (graph: Graph): boolean =>
    addGainingCycles(program, graph, stepGains(graph, set, program.prices));
  do program.solve();
  while (graphs.some(gainsIn));
}

function settleCore(program: Relaxation, core: Graph, set: TileSet): void {
  for (;;) {
    program.solve();
    const gains = stepGains(core, set, program.prices);
    if (!addGainingCycles(program, core, gains)) return;
    addBestPieces(program, core, gains, PIECES_A_ROUND);
  }
}

function addGainingCycles(program: Relaxation, graph: Graph, gains: Float64Array): boolean {
  const arcs = findGainingCycles(graph, gains);
  const before = program.columnCount;
  for (const arc of arcs) program.addArc(graph, arc);
  if (arcs.length > 0 && program.columnCount === before) {
    throw new Error("HiGHS gave prices that do not fit its own solution, so no bound was proved.");
  }
  return arcs.length > 0;
}

function addBestPieces(
  program: Relaxation,
  graph: Graph,
  gains: Float64Array,
  count: number,
): void {
  const pieces = bestPieces(graph, gains, count, RANKING_SWEEPS);
  const joints = new Set(pieces.map(({ from }) => from));
  const drops = [...joints].map((from) => ({ from, last: from }));
  for (const { from, last } of [...pieces, ...drops]) {
    program.addArc(graph, { from, last, to: jointBelow(graph, last, joints) });
  }
}
