// Works out a certificate. Nothing here is trusted: check.ts has the last word.
import type { Highs } from "highs";
import { InputError } from "../../rules/input-error.ts";
import type { TileGame } from "../../rules/tile-game.ts";
import { formatNumber } from "../../rules/wording.ts";
import type { Certificate } from "../check/certificate.ts";
import { countStates, withBlanks } from "../graph/blank-states.ts";
import { type Graph, subgraph } from "../graph/graph.ts";
import { type TileSet, tileSetOf, tileTotal } from "../graph/tile-set.ts";
import { buildTrie } from "../graph/trie.ts";
import { estimatePrices } from "../prices/estimate.ts";
import { fromTable, type Prices, SCALE, temperatureUnit, toTable } from "../prices/prices.ts";
import { stepGains, valuesThrough } from "../prices/walks.ts";
import { findPrices } from "./column-generation.ts";
import { Relaxation } from "./relaxation.ts";
import { CaseTree } from "./split-cases.ts";

export interface ProofRequest {
  /** Prices to start from, perhaps another list's. */
  oldPrices: Prices | null;
  /** The most times to split a case in two. */
  splits: number;
  /** A time, as from `Date.now()`, after which to split no more. */
  deadline?: number;
  /** Told of the bound so far, first when the prices are found and then after each split. */
  onProgress?(splits: number, bound: number): void;
}

/** What the checker can hold in under 2 GB. */
const MAX_STATES = 32_000_000;
const MAX_PREFIXES = 6_000_000;
/** Splitting lowers the bound by at most this, in the unit of temperatures. */
const REACH = 36;
/** Cases are priced on the states within these shares of that reach, the smallest graph first. */
const GRAPH_SHARES = [0.4, 0.7, 1];

export function prove(highs: Highs, game: TileGame, request: ProofRequest): Certificate {
  const { words } = game;
  const set = tileSetOf(game);
  const trie = buildTrie(words, set);
  const blanksFollowed = blanksThatFit(trie, game.bag.blanks);
  const spare = game.bag.blanks - blanksFollowed;
  const graph = withBlanks(trie, set, blanksFollowed);
  const { oldPrices, splits, deadline = Infinity, onProgress } = request;
  const guess = oldPrices
    ? toTable(oldPrices, words, set)
    : estimatePrices(trie, set, words.length);
  const program = new Relaxation(highs, set, words.length, spare);
  const readPrices = (): { prices: Prices; total: number } => {
    const prices = fromTable(program.prices, words, set);
    return { prices, total: totalOf(prices, set, spare) };
  };
  try {
    findPrices(program, graph, set, guess);
    const { prices, total } = readPrices();
    const unsplit = { bound: Math.floor(total), blanksFollowed, prices };
    onProgress?.(0, unsplit.bound);
    if (splits === 0) return unsplit;

    const floor = Math.floor(total - REACH * temperatureUnit(program.prices.tiles, set));
    const through = valuesThrough(graph, stepGains(graph, set, program.prices), tileTotal(set));
    const graphs = GRAPH_SHARES.map((share) => {
      const least = share * (floor - total) * SCALE;
      const keep = new Uint8Array(graph.size);
      for (let state = 0; state < graph.size; state++) if (through[state] >= least) keep[state] = 1;
      return subgraph(graph, keep);
    });
    const tree = new CaseTree({ program, graphs, set, words, readPrices });
    const bound = (): number => Math.max(floor, Math.floor(tree.total));
    const goesOn = (done: number): boolean =>
      done < splits && Date.now() < deadline && bound() > floor;
    for (let done = 0; goesOn(done) && tree.splitHighest(); ) {
      onProgress?.(++done, bound());
    }
    const cases = tree.casesFor(bound());
    return "word" in cases ? { ...unsplit, bound: bound(), cases } : unsplit;
  } finally {
    program.dispose();
  }
}

/** The more blanks that the proof follows, the tighter it is, and the more states it has. */
function blanksThatFit(trie: Graph, blanks: number): number {
  if (trie.size > MAX_PREFIXES) {
    throw new InputError(
      `This list's words have ${formatNumber(trie.size)} different beginnings, and a bound can be ` +
        `proved for at most ${formatNumber(MAX_PREFIXES)}. Use a shorter list.`,
    );
  }
  return [2, 1].find((count) => count <= blanks && countStates(trie, count) <= MAX_STATES) ?? 0;
}

function totalOf({ tiles, words }: Prices, set: TileSet, spareBlanks: number): number {
  const tilePrices = Array.from(set.kinds, (kind) => tiles[kind]);
  const markup = Math.max(...tilePrices.slice(0, set.blankKind)) - tilePrices[set.blankKind];
  const parts = [
    ...tilePrices.map((price, kind) => price * set.counts[kind]),
    ...Object.values(words),
    spareBlanks * markup,
  ];
  return parts.reduce((sum, part) => sum + part, 0) / SCALE;
}
