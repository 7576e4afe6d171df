// Tiles as numbers, which is how the search and the solver hold them.
//
// A tile is the index of its letter, with BLANK_BIT set if it is a blank. A kind is what the bag
// counts: each letter is one kind, and all blanks together are one more. With the alphabet "abc", a
// lettered C is tile 2 of kind 2, and a blank that stands for C is tile 130 of kind 3.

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
  /** The name of each kind: the letters, then `?`. */
  kinds: string;
  blankKind: number;
  /** How many tiles of each kind the bag holds. */
  counts: Int32Array;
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

/** Like `tileSetOf`, but without the blanks if the alphabet has no capitals to write them in. */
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

/** The row, followed by the tiles that it leaves in the bag. The bag must be able to supply it. */
export function withUnusedTiles(row: readonly number[], set: TileSet): number[] {
  const left = set.counts.slice();
  for (const tile of row) left[set.kindOf[tile]]--;
  const rest = [...left].flatMap((count, kind) =>
    Array<number>(count).fill(kind === set.blankKind ? set.blankTiles[0] : kind),
  );
  return [...row, ...rest];
}
