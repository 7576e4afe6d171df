// The pieces that a search may use, in flat arrays that can be sent to a worker thread.
// prices/pieces.ts explains pieces and overlaps.
//
// A list for each piece is stored as two arrays. For example, the tiles of a piece are those in
// `tiles` from `firstTile[piece]` up to `firstTile[piece + 1]`.
import { type Graph, ROOT } from "../graph/graph.ts";
import type { TileSet } from "../graph/tile-set.ts";
import { overlapBelow, type Piece, stepsOf, wordsOf } from "../prices/pieces.ts";
import { type PriceTable, SCALE, temperatureUnit } from "../prices/prices.ts";
import { gainsToGo, stepGains } from "../prices/walks.ts";

/**
 * The table numbers its overlaps and words itself, and overlap 0 is the root. The loss of a choice
 * is how far it lowers the best score that the prices allow. Losses and prices are in points.
 */
export interface PieceTable {
  set: TileSet;
  /** The scale of this game's scores, by which temperatures are set. See `temperatureUnit`. */
  unit: number;
  /**
   * For each overlap: its longest proper suffix that is an overlap, and the loss in falling back to
   * it.
   */
  shorter: Int32Array;
  fallbackLoss: Float64Array;
  /** The pieces that start at an overlap run from `firstPiece[overlap]` to `firstPiece[overlap + 1]`. */
  firstPiece: Int32Array;
  /**
   * For each piece: the overlaps that it starts at and leaves, and its loss. The pieces of one
   * overlap are in order of loss.
   */
  from: Int32Array;
  to: Int32Array;
  loss: Float64Array;
  /**
   * For each piece, a bit for each kind of tile that it lays. One comparison then rules out most
   * pieces that need a missing kind, which saves about 5% of a search. Kinds that are 32 apart
   * share a bit, so the tiles of the other pieces must still be counted.
   */
  kindBits: Int32Array;
  firstTile: Int32Array;
  tiles: Uint8Array;
  /** The words that each piece completes, with the longest last, and their points. */
  firstWord: Int32Array;
  words: Int32Array;
  points: Int32Array;
  wordPrices: Float64Array;
}

/** A row as pieces. Each starts at the overlap that the one before leaves, or at a suffix of it. */
export type Walk = readonly number[];

export function buildPieceTable(
  graph: Graph,
  set: TileSet,
  prices: PriceTable,
  pieces: Piece[],
  passes: number,
): PieceTable {
  const gains = stepGains(graph, set, prices);
  const gainToGo = gainsToGo(graph, gains, passes);
  const overlaps = [...new Set(pieces.map(({ from }) => from))].sort((a, b) => a - b);
  const overlapOf = new Map(overlaps.map((state, overlap) => [state, overlap]));
  const shorter = (state: number): number =>
    overlapOf.get(overlapBelow(graph, state, overlapOf)) ?? ROOT;

  const entries = pieces
    .map(({ from, last }) => {
      const steps = stepsOf(graph, { from, last });
      const to = shorter(last);
      const gain = steps.reduce((sum, state) => sum + gains[state], 0);
      const loss = (gainToGo[from] - gain - gainToGo[overlaps[to]]) / SCALE;
      return { from: overlapOf.get(from) ?? ROOT, to, loss, steps, spelled: wordsOf(graph, steps) };
    })
    .sort((a, b) => a.from - b.from || a.loss - b.loss);
  const spelled = entries.flatMap((entry) => entry.spelled);
  const words = [...new Set(spelled.map((state) => graph.word[state]))];
  const wordOf = new Map(words.map((word, index) => [word, index]));
  const pieceCounts = new Int32Array(overlaps.length);
  for (const { from } of entries) pieceCounts[from]++;
  const bitOf = (state: number): number => 1 << set.kindOf[graph.tile[state]];

  return {
    set,
    unit: temperatureUnit(prices.tiles, set),
    shorter: Int32Array.from(overlaps, shorter),
    fallbackLoss: Float64Array.from(
      overlaps,
      (state) => (gainToGo[state] - gainToGo[overlaps[shorter(state)]]) / SCALE,
    ),
    firstPiece: offsets(pieceCounts),
    from: Int32Array.from(entries, ({ from }) => from),
    to: Int32Array.from(entries, ({ to }) => to),
    loss: Float64Array.from(entries, ({ loss }) => loss),
    kindBits: Int32Array.from(entries, ({ steps }) =>
      steps.reduce((bits, s) => bits | bitOf(s), 0),
    ),
    firstTile: offsets(entries.map(({ steps }) => steps.length)),
    tiles: Uint8Array.from(entries.flatMap(({ steps }) => steps.map((state) => graph.tile[state]))),
    firstWord: offsets(entries.map((entry) => entry.spelled.length)),
    words: Int32Array.from(spelled, (state) => wordOf.get(graph.word[state]) ?? 0),
    points: Int32Array.from(spelled, (state) => graph.points[state]),
    wordPrices: Float64Array.from(words, (word) => prices.words[word] / SCALE),
  };
}

function offsets(lengths: ArrayLike<number>): Int32Array {
  const first = new Int32Array(lengths.length + 1);
  for (let at = 0; at < lengths.length; at++) first[at + 1] = first[at] + lengths[at];
  return first;
}
