// Narrows a game down to what a search needs: the promising part of the trie, and a book of the
// best pieces. It is a few megabytes, whatever the size of the list.
import type { TileGame } from "../rules/tile-game.ts";
import { withBlanks } from "./blank-states.ts";
import { estimatePrices } from "./estimate-prices.ts";
import { depths, type Graph, NO_WORD, subgraph } from "./graph.ts";
import { type PieceBook, writeBook } from "./piece-book.ts";
import { bestPieces, stepsOf } from "./pieces.ts";
import { type Prices, toTable } from "./prices.ts";
import { BLANK_BIT, playableTiles } from "./tile-set.ts";
import { buildTrie } from "./trie.ts";
import { markBest, stepGains, valuesThrough } from "./walks.ts";

export interface Kit {
  trie: Graph;
  book: PieceBook;
}

/** For each piece of the book, how many states to keep, and how many to spell with blanks first. */
const STATES_PER_PIECE = 3;
const BARE_STATES_PER_PIECE = 1;
/** Words this short are kept whatever their price, as they turn up by chance. */
const SHORT_WORD = 4;
const BLANKS_IN_A_WORD = 2;
const SWEEPS = 8;

export function prepareKit(game: TileGame, stored: Prices | null, bookSize: number): Kit {
  const set = playableTiles(game);
  const whole = buildTrie(game.words, set);
  const prices = stored
    ? toTable(stored, game.words, set)
    : estimatePrices(whole, set, game.words.length);
  const rank = (graph: Graph): Float64Array =>
    valuesThrough(graph, stepGains(graph, set, prices), SWEEPS);

  const ranks = rank(whole);
  const core = bestPart(whole, ranks, BARE_STATES_PER_PIECE * bookSize, 1);
  const spelled = withBlanks(core, set, Math.min(BLANKS_IN_A_WORD, set.counts[set.blankKind]));
  const graph = bestPart(spelled, rank(spelled), STATES_PER_PIECE * bookSize, 1);
  const isWritable = (state: number): boolean =>
    graph.tile[state] < BLANK_BIT || set.blankTiles.includes(graph.tile[state]);
  const pieces = bestPieces(graph, stepGains(graph, set, prices), bookSize, SWEEPS).filter(
    (piece) => stepsOf(graph, piece).every(isWritable),
  );
  return {
    trie: bestPart(whole, ranks, STATES_PER_PIECE * bookSize, SHORT_WORD),
    book: writeBook(graph, set, prices, pieces, SWEEPS),
  };
}

/** The best ranked states, every lone tile, and every word up to a length. */
function bestPart(graph: Graph, ranks: Float64Array, count: number, wordLength: number): Graph {
  const keep = new Uint8Array(graph.size);
  const depth = depths(graph);
  for (let state = 1; depth[state] <= wordLength; state++) {
    if (depth[state] === 1 || graph.word[state] !== NO_WORD) keep[state] = 1;
  }
  markBest(ranks, count, keep);
  return subgraph(graph, keep);
}
