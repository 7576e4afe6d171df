// The moves that can fill a gap. A move lays either a piece that the free tiles can spell, or one
// of the gap's kept segments. Each segment is treated as one more kind of tile, of which there is
// one, so the beam search uses it exactly once.
//
// The arrays are large enough for any gap, and are filled again for each one.
import { ROOT } from "../../graph/graph.ts";
import type { PieceTable } from "../piece-table.ts";
import { type Gap, MAX_SEGMENTS } from "./gap.ts";
import { repeatLoss } from "./tally.ts";

const UNSEEN = -1;

export class GapMoves {
  /** How many tiles of each kind must be laid, and how many in all. */
  readonly supply: Int32Array;
  total = 0;

  /**
   * Only the overlaps that these moves can reach are numbered here, each after its suffixes.
   * `shorter` and `fallbackLoss` are as in the table, but use these numbers.
   */
  overlapCount = 0;
  readonly shorter: Int32Array;
  readonly fallbackLoss: Float64Array;

  /** Moves are in order of the overlap that they start from. */
  count = 0;
  /** A piece of the table, or `~index` for a kept segment, which is a negative number. */
  readonly piece: Int32Array;
  readonly from: Int32Array;
  readonly to: Int32Array;
  readonly loss: Float64Array;
  /** The kinds that a move lays run from `firstKind[move]` to `firstKind[move + 1]`. */
  readonly firstKind: Int32Array;
  readonly kinds: Uint8Array;

  /** The table's number for each overlap here, and the other way around. */
  private readonly tableOverlap: Int32Array;
  private readonly ownOverlap: Int32Array;

  constructor(private readonly table: PieceTable) {
    const overlaps = table.shorter.length;
    const capacity = table.from.length + MAX_SEGMENTS;
    this.supply = new Int32Array(table.set.counts.length + MAX_SEGMENTS);
    this.shorter = new Int32Array(overlaps);
    this.fallbackLoss = new Float64Array(overlaps);
    this.tableOverlap = new Int32Array(overlaps);
    this.ownOverlap = new Int32Array(overlaps);
    this.piece = new Int32Array(capacity);
    this.from = new Int32Array(capacity);
    this.to = new Int32Array(capacity);
    this.loss = new Float64Array(capacity);
    this.firstKind = new Int32Array(capacity + 1);
    this.kinds = new Uint8Array(table.tiles.length + MAX_SEGMENTS);
  }

  /**
   * Finds the moves for a gap, starting from the root.
   * @param kept the points of each word in the gap's kept segments
   * @param budget the most that a move may lose
   */
  gather({ segments, free, banned }: Gap, kept: Int32Array, budget: number): void {
    const { firstPiece, from, to, loss, kindBits } = this.table;
    this.supply.fill(0);
    this.supply.set(free);
    this.supply.fill(1, free.length, free.length + segments.length);
    this.total = this.supply.reduce((sum, count) => sum + count, 0);
    const missingKinds = ~free.reduce(
      (bits, count, kind) => (count > 0 ? bits | (1 << kind) : bits),
      0,
    );
    const segmentStarts = segments.map((segment) => from[segment[0]]);
    this.ownOverlap.fill(UNSEEN);
    this.ownOverlap[ROOT] = ROOT;
    this.overlapCount = 1;
    this.count = 0;

    for (let own = ROOT; own < this.overlapCount; own++) {
      const overlap = this.tableOverlap[own];
      for (let segment = 0; segment < segments.length; segment++) {
        if (segmentStarts[segment] !== overlap) continue;
        this.kinds[this.firstKind[this.count]] = free.length + segment;
        this.add(~segment, own, to[segments[segment][segments[segment].length - 1]], 0, 1);
      }
      for (let piece = firstPiece[overlap]; piece < firstPiece[overlap + 1]; piece++) {
        if (loss[piece] > budget) break;
        if (kindBits[piece] & missingKinds) continue;
        const length = this.writeKinds(piece);
        const lost = length > 0 ? this.lossOf(piece, kept, banned) : Infinity;
        if (lost <= budget) this.add(piece, own, to[piece], lost, length);
      }
    }
  }

  /** Keeps only the marked moves. `alongside` has an entry for each move, and is compacted too. */
  keep(marks: Uint8Array, alongside: Float64Array): void {
    const { piece, from, to, loss, firstKind, kinds } = this;
    let kept = 0;
    let written = 0;
    for (let move = 0; move < this.count; move++) {
      if (!marks[move]) continue;
      const start = firstKind[move];
      const end = firstKind[move + 1];
      firstKind[kept] = written;
      for (let at = start; at < end; at++) kinds[written++] = kinds[at];
      piece[kept] = piece[move];
      from[kept] = from[move];
      to[kept] = to[move];
      loss[kept] = loss[move];
      alongside[kept++] = alongside[move];
    }
    firstKind[kept] = written;
    this.count = kept;
  }

  /**
   * Writes a piece's kinds as those of the next move. Returns how many, or 0 if not all are free.
   */
  private writeKinds(piece: number): number {
    const { firstTile, tiles, set } = this.table;
    const { supply, kinds } = this;
    const start = this.firstKind[this.count];
    let end = start;
    let fits = true;
    for (let at = firstTile[piece]; at < firstTile[piece + 1]; at++) {
      const kind = set.kindOf[tiles[at]];
      kinds[end++] = kind;
      if (--supply[kind] < 0) fits = false;
    }
    for (let at = start; at < end; at++) supply[kinds[at]]++;
    return fits ? end - start : 0;
  }

  private lossOf(piece: number, kept: Int32Array, banned: number): number {
    const { loss, firstWord, words, points, wordPrices } = this.table;
    let lost = loss[piece];
    for (let at = firstWord[piece]; at < firstWord[piece + 1]; at++) {
      const word = words[at];
      if (word === banned) return Infinity;
      if (kept[word] > 0) lost += repeatLoss(kept[word], points[at], wordPrices[word]);
    }
    return lost;
  }

  private add(
    piece: number,
    from: number,
    tableOverlap: number,
    loss: number,
    length: number,
  ): void {
    const move = this.count++;
    this.piece[move] = piece;
    this.from[move] = from;
    this.to[move] = this.reach(tableOverlap);
    this.loss[move] = loss;
    this.firstKind[move + 1] = this.firstKind[move] + length;
  }

  /** Returns the number here of one of the table's overlaps, and gives it one if it has none. */
  private reach(overlap: number): number {
    if (this.ownOverlap[overlap] !== UNSEEN) return this.ownOverlap[overlap];
    const shorter = this.reach(this.table.shorter[overlap]);
    const own = this.overlapCount++;
    this.ownOverlap[overlap] = own;
    this.tableOverlap[own] = overlap;
    this.shorter[own] = shorter;
    this.fallbackLoss[own] = this.table.fallbackLoss[overlap];
    return own;
  }
}
