// Fills a gap by beam search. Partial rows are grouped in layers by how many tiles they have laid.
// Each layer keeps only its cheapest rows, and extends each of them by every move that fits.
//
// The cost of a partial row is the sum of three things: the costs of its moves (see move-costs.ts),
// the loss from words that it repeats, and a charge for each tile that grows as that kind of tile
// runs out. The charge makes the beam keep a balanced set of tiles for the end of the row.

import { Random } from "../../../rules/random.ts";
import { ROOT } from "../../graph/graph.ts";
import { tileTotal } from "../../graph/tile-set.ts";
import type { PieceTable } from "../piece-table.ts";
import { COST, Layers, LOSS, MOVE, OVERLAP, PARENT, SCORE, TILES_HASH } from "./layers.ts";
import type { MoveCosts } from "./move-costs.ts";
import type { GapMoves } from "./moves.ts";
import { repeatLoss, type Tally } from "./tally.ts";

const NO_PARENT = -1;
/** The size of the charge for a scarce tile, in multiples of the table's `unit`. */
const SCARCITY_CHARGE = 2;

export class Beam {
  /** How many partial rows have been extended, in all searches together. */
  extended = 0;
  private readonly layers = new Layers();
  /** The moves from an overlap run from `firstMove[overlap]` up to `firstMove[overlap + 1]`. */
  private readonly firstMove: Int32Array;
  /** For each move, a bit for each kind of tile that it lays. See `PieceTable.kindBits`. */
  private readonly kindBits: Int32Array;
  /** A random number for each kind. The hash of some tiles is the sum of their numbers. */
  private readonly kindHash: Int32Array;
  /**
   * For each kind in turn, the charge for laying a tile when 0, 1, 2 and so on are left. The charge
   * when none is left is infinite. `cursor[kind]` points at the current charge, so laying a tile
   * moves it down by one. `fullCursor` is where it points before any tile is laid.
   */
  private readonly charges: Float64Array;
  private readonly fullCursor: Int32Array;
  private readonly cursor: Int32Array;
  /** The points of each word in the pieces of the row that is being extended. */
  private readonly wordPoints: Int32Array;
  /** The most that a row may lose in the current search. */
  private budget = 0;

  /** @param kept the words of the gap's kept segments */
  constructor(
    private readonly table: PieceTable,
    private readonly moves: GapMoves,
    private readonly costs: MoveCosts,
    private readonly kept: Tally,
  ) {
    const random = new Random(0);
    const kindCount = moves.supply.length;
    this.firstMove = new Int32Array(moves.shorter.length + 1);
    this.kindBits = new Int32Array(moves.piece.length);
    this.kindHash = moves.supply.map(() => random.below(2 ** 32));
    this.charges = new Float64Array(tileTotal(table.set) + 2 * kindCount);
    this.fullCursor = new Int32Array(kindCount);
    this.cursor = new Int32Array(kindCount);
    this.wordPoints = new Int32Array(table.wordPrices.length);
  }

  /**
   * Returns the pieces of the best row found that lays everything in the gap and loses at most
   * `budget`, or null if it finds none.
   */
  search(width: number, budget: number): number[] | null {
    const { layers, moves } = this;
    this.budget = budget;
    this.prepare();
    layers.reset(moves.total + 1, width);
    const { entries } = layers;
    // The empty row, with its fields in the order of their offsets.
    entries.set([0, 0, this.kept.score, ROOT, 0, NO_PARENT, 0], layers.add(0));
    for (let layer = 0; layer < moves.total; layer++) {
      const size = layers.trim(layer);
      for (let slot = 0; slot < size; slot++) this.extend(layers.entry(layer, slot), layer);
    }
    if (layers.trim(moves.total) === 0) return null;

    const best = layers.entry(moves.total, 0);
    const pieces: number[] = [];
    for (let entry = best; entries[entry + PARENT] !== NO_PARENT; entry = entries[entry + PARENT]) {
      pieces.unshift(moves.piece[entries[entry + MOVE]]);
    }
    return pieces;
  }

  private prepare(): void {
    const { count, overlapCount, from, piece, supply } = this.moves;
    for (let overlap = ROOT, move = 0; overlap <= overlapCount; overlap++) {
      while (move < count && from[move] < overlap) move++;
      this.firstMove[overlap] = move;
    }
    for (let move = 0; move < count; move++) {
      this.kindBits[move] = piece[move] < 0 ? 0 : this.table.kindBits[piece[move]];
    }
    const charge = SCARCITY_CHARGE * this.table.unit;
    for (let kind = 0, at = 0; kind < supply.length; kind++) {
      this.charges[at++] = Infinity;
      for (let left = 1; left <= supply[kind]; left++) {
        this.charges[at++] = charge * Math.log(supply[kind] / left);
      }
      this.fullCursor[kind] = at - 1;
    }
  }

  /** Tries every move from the row's overlap, and from each overlap that it can fall back to. */
  private extend(entry: number, layer: number): void {
    const { firstKind, shorter, fallbackLoss, loss: moveLoss } = this.moves;
    const { moveCost, fallbackCost } = this.costs;
    const { entries, cutoffs } = this.layers;
    const { firstMove, kindBits, budget } = this;
    const missingKinds = this.load(entry);
    let cost = entries[entry + COST];
    let loss = entries[entry + LOSS];
    for (let overlap = entries[entry + OVERLAP] | 0; ; overlap = shorter[overlap]) {
      for (let move = firstMove[overlap], end = firstMove[overlap + 1]; move < end; move++) {
        if (kindBits[move] & missingKinds || loss + moveLoss[move] > budget) continue;
        const target = layer + firstKind[move + 1] - firstKind[move];
        if (target >= cutoffs.length) continue;
        const total = this.withCharges(move, cost + moveCost[move], cutoffs[target]);
        if (total < cutoffs[target]) this.offer(entry, move, target, total, loss + moveLoss[move]);
      }
      if (overlap === ROOT) return;
      cost += fallbackCost[overlap];
      loss += fallbackLoss[overlap];
    }
  }

  /**
   * Works out from a row's moves which tiles it has left and which words it holds. Returns the bits
   * of the kinds that it has run out of.
   */
  private load(last: number): number {
    const { piece, firstKind, kinds } = this.moves;
    const { firstWord, words, points, set } = this.table;
    const { entries } = this.layers;
    const { cursor, wordPoints, charges } = this;
    this.extended++;
    wordPoints.fill(0);
    cursor.set(this.fullCursor);
    for (let at = last; entries[at + PARENT] !== NO_PARENT; at = entries[at + PARENT] | 0) {
      const move = entries[at + MOVE] | 0;
      for (let laid = firstKind[move]; laid < firstKind[move + 1]; laid++) cursor[kinds[laid]]--;
      if (piece[move] < 0) continue;
      for (let next = firstWord[piece[move]]; next < firstWord[piece[move] + 1]; next++) {
        wordPoints[words[next]] = Math.max(wordPoints[words[next]], points[next]);
      }
    }
    let held = 0;
    for (let kind = 0; kind < set.counts.length; kind++) {
      if (charges[cursor[kind]] !== Infinity) held |= 1 << kind;
    }
    return ~held;
  }

  /** Adds the charges for a move's tiles to a cost. It stops once the cost reaches the cutoff. */
  private withCharges(move: number, cost: number, cutoff: number): number {
    const { firstKind, kinds } = this.moves;
    const { cursor, charges } = this;
    const start = firstKind[move];
    let total = cost;
    let at = start;
    for (; at < firstKind[move + 1] && total < cutoff; at++) total += charges[cursor[kinds[at]]--];
    // Put the tiles back.
    while (at > start) cursor[kinds[--at]]++;
    return total;
  }

  /** Adds a row with one more move to its layer, unless its repeated words cost too much. */
  private offer(parent: number, move: number, layer: number, cost: number, loss: number): void {
    const { firstWord, words, points, wordPrices } = this.table;
    const { entries, cutoffs } = this.layers;
    const piece = this.moves.piece[move];
    let score = entries[parent + SCORE];
    let repeats = 0;
    // The words of a kept segment are in the score already.
    const end = piece < 0 ? 0 : firstWord[piece + 1];
    for (let at = piece < 0 ? 0 : firstWord[piece]; at < end; at++) {
      const word = words[at];
      let before = this.kept.best[word];
      if (this.wordPoints[word] > before) {
        // The move's own loss allows only for an appearance in a kept segment.
        repeats -= repeatLoss(before, points[at], wordPrices[word]);
        before = this.wordPoints[word];
        repeats += repeatLoss(before, points[at], wordPrices[word]);
      }
      score += Math.max(0, points[at] - before);
    }
    if (loss + repeats > this.budget || cost + repeats >= cutoffs[layer]) return;
    const entry = this.layers.add(layer);
    // A finished row is ranked by its score alone, so the last layer has no cutoff.
    entries[entry + COST] = layer === this.moves.total ? -score : cost + repeats;
    entries[entry + LOSS] = loss + repeats;
    entries[entry + SCORE] = score;
    entries[entry + OVERLAP] = this.moves.to[move];
    entries[entry + TILES_HASH] = this.withTiles(entries[parent + TILES_HASH], move);
    entries[entry + PARENT] = parent;
    entries[entry + MOVE] = move;
    if (layer === this.moves.total) cutoffs[layer] = Infinity;
  }

  /** Adds a move's tiles to a hash of tiles. */
  private withTiles(hash: number, move: number): number {
    const { firstKind, kinds } = this.moves;
    let sum = hash;
    for (let at = firstKind[move]; at < firstKind[move + 1]; at++) sum += this.kindHash[kinds[at]];
    return sum | 0;
  }
}
