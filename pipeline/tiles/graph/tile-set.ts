// The solvers work on numbers. A tile is the index of its letter, with BLANK_BIT set if it is a
// blank. Its kind, which is what the bag counts, is its letter's index, or one more than the last.

import { BLANK } from "../../rules/bag.ts";
import { capitalOf, lowerCase } from "../../rules/letters.ts";
import { isBlank } from "../../rules/row.ts";
import type { TileGame } from "../../rules/tile-game.ts";

export const BLANK_BIT = 128;
export const LETTER_BITS = BLANK_BIT - 1;

export interface TileSet {
  alphabet: string;
  /** The alphabet, then any other letters that the bag holds. */
  letters: string;
  /** The letters, then `?`. Indexed by kind. */
  kinds: string;
  blankKind: number;
  /** By kind. */
  counts: Int32Array;
  /** By tile. */
  kindOf: Uint8Array;
  points: Int32Array;
  /** The tiles that a blank can be written as. */
  blankTiles: number[];
}

export function tileSetOf({ alphabet, bag }: Pick<TileGame, "alphabet" | "bag">): TileSet {
  const letters = [...new Set([...alphabet, ...Object.keys(bag.tiles).sort()])];
  const blankKind = letters.length;
  const blankTiles = [...alphabet].flatMap((letter, at) =>
    capitalOf(letter, alphabet) ? at | BLANK_BIT : [],
  );
  const counts = letters.map((letter) => bag.tiles[letter]?.count ?? 0);
  const byTile = { length: 2 * BLANK_BIT };
  return {
    alphabet,
    letters: letters.join(""),
    kinds: letters.join("") + BLANK,
    blankKind,
    counts: Int32Array.of(...counts, bag.blanks),
    kindOf: Uint8Array.from(byTile, (_, tile) => Math.min(tile, blankKind)),
    points: Int32Array.from(byTile, (_, tile) => bag.tiles[letters[tile]]?.points ?? 0),
    blankTiles,
  };
}

/** The same, less any blanks that cannot be written because the alphabet has no capitals. */
export function playableTiles(game: Pick<TileGame, "alphabet" | "bag">): TileSet {
  const set = tileSetOf(game);
  if (set.blankTiles.length === 0) set.counts[set.blankKind] = 0;
  return set;
}

export function tileTotal({ counts }: TileSet): number {
  return counts.reduce((sum, count) => sum + count, 0);
}

export function encodeRow(row: string, { letters, alphabet }: TileSet): number[] {
  return Array.from(
    row,
    (tile) => letters.indexOf(lowerCase(tile, alphabet)) | (isBlank(tile) ? BLANK_BIT : 0),
  );
}

export function decodeRow(tiles: ArrayLike<number>, { letters, alphabet }: TileSet): string {
  return Array.from(tiles, (tile) => {
    const letter = letters[tile & LETTER_BITS];
    return tile & BLANK_BIT ? capitalOf(letter, alphabet) : letter;
  }).join("");
}

/** A row that the bag can supply, followed by the tiles that it leaves. */
export function withUnusedTiles(row: readonly number[], set: TileSet): number[] {
  const left = set.counts.slice();
  for (const tile of row) left[set.kindOf[tile]]--;
  const rest = [...left].flatMap((count, kind) =>
    Array<number>(count).fill(kind === set.blankKind ? set.blankTiles[0] : kind),
  );
  return [...row, ...rest];
}
