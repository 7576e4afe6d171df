import { ROOT } from "../../graph/graph.ts";
import type { PieceTable, Walk } from "../piece-table.ts";

/** What some pieces score together, with each word counted once, and what they lose. */
export class Tally {
  /** The points of each word's best appearance. */
  readonly best: Int32Array;
  score = 0;
  loss = 0;
  /** The sum, over these pieces' words, of each word's price or its points, whichever is less. */
  pricesEarned = 0;

  constructor(private readonly table: PieceTable) {
    this.best = new Int32Array(table.wordPrices.length);
  }

  /** Counts these walks, in place of whatever was counted before. */
  count(walks: readonly Walk[]): this {
    const { from, to, loss, fallbackLoss, shorter } = this.table;
    this.best.fill(0);
    this.score = this.loss = this.pricesEarned = 0;
    for (const walk of walks) {
      let overlap = from[walk[0]] ?? ROOT;
      for (const piece of walk) {
        for (; overlap > from[piece]; overlap = shorter[overlap])
          this.loss += fallbackLoss[overlap];
        this.loss += loss[piece];
        this.countWords(piece);
        overlap = to[piece];
      }
    }
    return this;
  }

  private countWords(piece: number): void {
    const { firstWord, words, points, wordPrices } = this.table;
    for (let at = firstWord[piece]; at < firstWord[piece + 1]; at++) {
      const price = wordPrices[words[at]];
      const before = this.best[words[at]];
      const after = Math.max(before, points[at]);
      this.best[words[at]] = after;
      this.score += after - before;
      this.loss += repeatLoss(before, points[at], price);
      this.pricesEarned += Math.min(after, price) - Math.min(before, price);
    }
  }
}

/**
 * A piece's loss assumes that its words are new. This is the extra loss if one is worth `before`
 * already.
 */
export function repeatLoss(before: number, points: number, price: number): number {
  return Math.max(0, Math.min(before, points) - price);
}
