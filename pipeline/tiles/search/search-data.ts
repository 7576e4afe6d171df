// Reduces a game to what a search needs: the promising part of the trie, and a table of the best
// pieces. The result is a few megabytes, whatever the size of the list.
import type { TileGame } from "../../rules/tile-game.ts";
import { withBlanks } from "../graph/blank-states.ts";
import { depths, type Graph, NO_WORD, subgraph } from "../graph/graph.ts";
import { BLANK_BIT, playableTiles } from "../graph/tile-set.ts";
import { buildTrie } from "../graph/trie.ts";
import { estimatePrices } from "../prices/estimate.ts";
import { bestPieces, stepsOf } from "../prices/pieces.ts";
import { type Prices, toTable } from "../prices/prices.ts";
import { gainsThrough, gainsToGo, markBest, stepGains } from "../prices/walks.ts";
import { buildPieceTable, type PieceTable } from "./piece-table.ts";

export interface SearchData {
  trie: Graph;
  table: PieceTable;
}

/** How many states to keep for each piece of the table: in the end, and before blanks are added. */
const STATES_PER_PIECE = 3;
const LETTERED_STATES_PER_PIECE = 1;
/** Words this short are kept whatever their price, as they turn up by chance. */
const SHORT_WORD = 4;
const BLANKS_IN_A_WORD = 2;
const PASSES = 8;

export function prepareSearchData(
  game: TileGame,
  stored: Prices | null,
  pieceCount: number,
): SearchData {
  const set = playableTiles(game);
  const whole = buildTrie(game.words, set);
  const prices = stored
    ? toTable(stored, game.words, set)
    : estimatePrices(whole, set, game.words.length);
  const rank = (graph: Graph): Float64Array =>
    gainsThrough(graph, stepGains(graph, set, prices), PASSES);

  const ranks = rank(whole);
  const core = bestPart(whole, ranks, LETTERED_STATES_PER_PIECE * pieceCount, 1);
  const spelled = withBlanks(core, set, Math.min(BLANKS_IN_A_WORD, set.counts[set.blankKind]));
  const graph = bestPart(spelled, rank(spelled), STATES_PER_PIECE * pieceCount, 1);
  const isWritable = (state: number): boolean =>
    graph.tile[state] < BLANK_BIT || set.blankTiles.includes(graph.tile[state]);
  const gains = stepGains(graph, set, prices);
  const walks = { gains, gainToGo: gainsToGo(graph, gains, PASSES) };
  const pieces = bestPieces(graph, walks, pieceCount, PASSES).filter((piece) =>
    stepsOf(graph, piece).every(isWritable),
  );
  return {
    trie: bestPart(whole, ranks, STATES_PER_PIECE * pieceCount, SHORT_WORD),
    table: buildPieceTable(graph, set, prices, pieces, PASSES),
  };
}

/** Keeps the `count` best ranked states, every single tile, and every word up to `wordLength`. */
function bestPart(graph: Graph, ranks: Float64Array, count: number, wordLength: number): Graph {
  const keep = new Uint8Array(graph.size);
  const depth = depths(graph);
  for (let state = 1; depth[state] <= wordLength; state++) {
    if (depth[state] === 1 || graph.word[state] !== NO_WORD) keep[state] = 1;
  }
  markBest(ranks, count, keep);
  return subgraph(graph, keep);
}
