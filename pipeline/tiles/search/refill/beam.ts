// Fills a gap by beam search, a piece at a time. A partial row's cost is that of its moves (see
// odds.ts), plus the loss from repeated words, plus a charge for each tile that grows as its kind
// runs out, as if tiles were drawn without replacement. That keeps a balanced bag for the end.

import { Random } from "../../../rules/random.ts";
import { ROOT } from "../../graph/graph.ts";
import { tileTotal } from "../../graph/tile-set.ts";
import type { PieceTable } from "../piece-table.ts";
import { BAG, COST, Layers, LOSS, MOVE, OVERLAP, PARENT, SCORE } from "./layers.ts";
import type { Moves } from "./moves.ts";
import type { Odds } from "./odds.ts";
import { repeatLoss, type Tally } from "./tally.ts";

const NO_PARENT = -1;
const SCARCITY_CHARGE = 2;

export class Beam {
  /** How many partial rows have been extended, in all. */
  extended = 0;
  private readonly layers = new Layers();
  /** By overlap, and by move. */
  private readonly firstMove: Int32Array;
  private readonly kindBits: Int32Array;
  private readonly bagHash: Int32Array;
  /** By kind. */
  private readonly kindHash: Int32Array;
  /** The charge for a tile is `charges[cursor[kind]]`; laying one moves the cursor down. */
  private readonly charges: Float64Array;
  private readonly fullCursor: Int32Array;
  private readonly cursor: Int32Array;
  /** The words of the entry being extended, beyond the kept ones, and when each was noted. */
  private readonly spelled: Int32Array;
  private readonly spelledAt: Float64Array;
  private budget = 0;

  constructor(
    private readonly table: PieceTable,
    private readonly moves: Moves,
    private readonly odds: Odds,
    private readonly kept: Tally,
  ) {
    const random = new Random(0);
    const kindCount = moves.supply.length;
    this.firstMove = new Int32Array(moves.shorter.length + 1);
    this.kindBits = new Int32Array(moves.piece.length);
    this.bagHash = new Int32Array(moves.piece.length);
    this.kindHash = moves.supply.map(() => random.below(2 ** 32));
    this.charges = new Float64Array(tileTotal(table.set) + 2 * kindCount);
    this.fullCursor = new Int32Array(kindCount);
    this.cursor = new Int32Array(kindCount);
    this.spelled = new Int32Array(table.wordPrices.length);
    this.spelledAt = new Float64Array(table.wordPrices.length);
  }

  /** The best way found to make all the moves' supply within a budget of loss, if there is one. */
  search(width: number, budget: number): { pieces: number[]; score: number } | null {
    const { layers, moves } = this;
    this.budget = budget;
    this.prepare();
    layers.reset(moves.total + 1, width);
    const { entries } = layers;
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
    return { pieces, score: entries[best + SCORE] };
  }

  private prepare(): void {
    const { count, overlapCount, from, piece, firstKind, kinds, supply } = this.moves;
    for (let overlap = ROOT, move = 0; overlap <= overlapCount; overlap++) {
      while (move < count && from[move] < overlap) move++;
      this.firstMove[overlap] = move;
    }
    for (let move = 0; move < count; move++) {
      this.kindBits[move] = piece[move] < 0 ? 0 : this.table.kindBits[piece[move]];
      this.bagHash[move] = 0;
      for (let at = firstKind[move]; at < firstKind[move + 1]; at++) {
        this.bagHash[move] += this.kindHash[kinds[at]];
      }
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

  private extend(entry: number, layer: number): void {
    const { firstKind, shorter, dropLoss, loss: moveLoss } = this.moves;
    const { moveCost, dropCost } = this.odds;
    const { entries, cutoffs } = this.layers;
    const { firstMove, kindBits, budget } = this;
    const lacking = this.recall(entry);
    let cost = entries[entry + COST];
    let loss = entries[entry + LOSS];
    for (let overlap = entries[entry + OVERLAP] | 0; ; overlap = shorter[overlap]) {
      for (let move = firstMove[overlap], end = firstMove[overlap + 1]; move < end; move++) {
        if (kindBits[move] & lacking || loss + moveLoss[move] > budget) continue;
        const target = layer + firstKind[move + 1] - firstKind[move];
        if (target >= cutoffs.length) continue;
        const total = this.withCharges(move, cost + moveCost[move], cutoffs[target]);
        if (total < cutoffs[target]) this.offer(entry, move, target, total, loss + moveLoss[move]);
      }
      if (overlap === ROOT) return;
      cost += dropCost[overlap];
      loss += dropLoss[overlap];
    }
  }

  /** Works out an entry's tiles and words from its moves. Gives the bits that no kind left has. */
  private recall(last: number): number {
    const { piece, firstKind, kinds } = this.moves;
    const { firstWord, words, points, set } = this.table;
    const { entries } = this.layers;
    const { cursor, spelled, spelledAt, charges } = this;
    const now = ++this.extended;
    cursor.set(this.fullCursor);
    for (let at = last; entries[at + PARENT] !== NO_PARENT; at = entries[at + PARENT] | 0) {
      const move = entries[at + MOVE] | 0;
      for (let laid = firstKind[move]; laid < firstKind[move + 1]; laid++) cursor[kinds[laid]]--;
      if (piece[move] < 0) continue;
      for (let next = firstWord[piece[move]]; next < firstWord[piece[move] + 1]; next++) {
        const word = words[next];
        if (spelledAt[word] !== now || spelled[word] < points[next]) spelled[word] = points[next];
        spelledAt[word] = now;
      }
    }
    let held = 0;
    for (let kind = 0; kind < set.counts.length; kind++) {
      if (charges[cursor[kind]] !== Infinity) held |= 1 << kind;
    }
    return ~held;
  }

  /** Adds the charges for a move's tiles to a cost, giving up once that reaches the cutoff. */
  private withCharges(move: number, cost: number, cutoff: number): number {
    const { firstKind, kinds } = this.moves;
    const { cursor, charges } = this;
    const start = firstKind[move];
    let total = cost;
    let at = start;
    for (; at < firstKind[move + 1] && total < cutoff; at++) total += charges[cursor[kinds[at]]--];
    while (at > start) cursor[kinds[--at]]++;
    return total;
  }

  private offer(parent: number, move: number, layer: number, cost: number, loss: number): void {
    const { firstWord, words, points, wordPrices } = this.table;
    const { entries, cutoffs } = this.layers;
    const piece = this.moves.piece[move];
    let score = entries[parent + SCORE];
    let repeats = 0;
    // A part's words are already among the kept ones.
    const end = piece < 0 ? 0 : firstWord[piece + 1];
    for (let at = piece < 0 ? 0 : firstWord[piece]; at < end; at++) {
      const word = words[at];
      let before = this.kept.best[word];
      if (this.spelledAt[word] === this.extended && this.spelled[word] > before) {
        repeats -= repeatLoss(before, points[at], wordPrices[word]);
        before = this.spelled[word];
        repeats += repeatLoss(before, points[at], wordPrices[word]);
      }
      score += Math.max(0, points[at] - before);
    }
    if (loss + repeats > this.budget || cost + repeats >= cutoffs[layer]) return;
    const entry = this.layers.add(layer);
    // A finished row is judged by its score alone. Its layer has no cutoff.
    entries[entry + COST] = layer === this.moves.total ? -score : cost + repeats;
    entries[entry + LOSS] = loss + repeats;
    entries[entry + SCORE] = score;
    entries[entry + OVERLAP] = this.moves.to[move];
    entries[entry + BAG] = (entries[parent + BAG] + this.bagHash[move]) | 0;
    entries[entry + PARENT] = parent;
    entries[entry + MOVE] = move;
    if (layer === this.moves.total) cutoffs[layer] = Infinity;
  }
}
