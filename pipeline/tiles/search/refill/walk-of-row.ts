// Turns a row of tiles into pieces, and back. A row can be divided into pieces in many ways. A
// dynamic program over the places in the row finds the way with the least loss.
import { ROOT } from "../../graph/graph.ts";
import type { PieceTable, Walk } from "../piece-table.ts";

/** One way to divide the start of a row into pieces. */
interface Reading {
  loss: number;
  walk: Walk;
}

export function rowOfWalk({ firstTile, tiles }: PieceTable, walk: Walk): Uint8Array {
  return Uint8Array.from(
    walk.flatMap((piece) => [...tiles.subarray(firstTile[piece], firstTile[piece + 1])]),
  );
}

/**
 * The pieces that spell a row with the least loss. Words that the table lacks become single tiles.
 */
export function walkOfRow(table: PieceTable, row: Uint8Array): Walk {
  const { firstPiece, firstTile, to, loss, shorter, fallbackLoss } = table;
  // For each number of tiles read, the best reading that can go on from each overlap.
  const readings = Array.from({ length: row.length + 1 }, () => new Map<number, Reading>());
  const note = (place: number, overlap: number, reading: Reading): void => {
    if (reading.loss >= (readings[place].get(overlap)?.loss ?? Infinity)) return;
    readings[place].set(overlap, reading);
    if (overlap === ROOT) return;
    note(place, shorter[overlap], { ...reading, loss: reading.loss + fallbackLoss[overlap] });
  };
  note(0, ROOT, { loss: 0, walk: [] });
  for (let place = 0; place < row.length; place++) {
    for (const [overlap, before] of readings[place]) {
      for (let piece = firstPiece[overlap]; piece < firstPiece[overlap + 1]; piece++) {
        if (!spells(table, piece, row, place)) continue;
        const reading = { loss: before.loss + loss[piece], walk: [...before.walk, piece] };
        note(place + firstTile[piece + 1] - firstTile[piece], to[piece], reading);
      }
    }
  }
  return readings[row.length].get(ROOT)?.walk ?? [];
}

function spells(
  { firstTile, tiles }: PieceTable,
  piece: number,
  row: Uint8Array,
  place: number,
): boolean {
  for (let at = firstTile[piece]; at < firstTile[piece + 1]; at++) {
    if (tiles[at] !== row[place + at - firstTile[piece]]) return false;
  }
  return true;
}
