// Reads a row as people type it. In our notation, tiles are in lower case and blanks in capitals.
// A row with no lower-case letter is in Allen Ball's notation, where the capitals are tiles. In
// both, `_` or `?` is a blank whose letter is yet to be named.
import { capitals } from "./alphabet.ts";
import { BLANK } from "./bag.ts";
import { chooseBlanks } from "./best-blanks.ts";
import { InputError } from "./input-error.ts";
import { blankFor, findShortage, rowLetters, type Shortage } from "./row.ts";
import type { TileGame } from "./tile-game.ts";
import { typedLetters } from "./typed-letters.ts";
import { counted } from "./wording.ts";

const SEPARATORS = /[\s,|·"'‘’“”`-]/gu;

/**
 * The row in our notation. `blanks` gives the letters of the unnamed blanks from left to right;
 * without it they take the letters that score most.
 */
export function parseRow(text: string, game: TileGame, blanks?: string): string {
  const typed = text.normalize("NFC").replace(SEPARATORS, "").replaceAll("_", BLANK);
  const row = typed === capitals(typed) ? rowLetters(typed) : typed;
  for (const tile of row) checkTile(tile, game);
  const shortage = findShortage(row, game.bag);
  if (shortage) throw new InputError(describeShortage(shortage));
  if (blanks !== undefined) return nameBlanks(row, typedLetters(blanks), game);
  if (row.includes(BLANK) && ![...game.alphabet].some(blankFor)) {
    throw new InputError("A blank is written as a capital, and this alphabet has none. Remove it.");
  }
  return chooseBlanks(row, game);
}

function checkTile(tile: string, { alphabet, bag }: TileGame): void {
  const letter = tile.toLowerCase();
  if (tile === BLANK || alphabet.includes(letter) || Object.hasOwn(bag.tiles, tile)) return;
  throw new InputError(
    `"${tile}" is not a tile. Use only ${capitals(alphabet)}, and ? or _ for a blank.`,
  );
}

function describeShortage({ tile, used, held }: Shortage): string {
  const name = tile === BLANK ? "blank" : `${capitals(tile)} tile`;
  const cause = `The row uses ${counted(used, name)}, and the bag has ${held || "none"}.`;
  return tile === BLANK
    ? `${cause} Capitals are blanks, so write the other tiles in lower case.`
    : `${cause} Take away ${used - held}, or use a blank.`;
}

function nameBlanks(row: string, letters: string, { alphabet }: TileGame): string {
  const unnamed = row.split(BLANK).length - 1;
  if (letters.length !== unnamed) {
    throw new InputError(
      `The row has ${counted(unnamed, "unnamed blank")}, and "${letters}" names ` +
        `${letters.length}. Give one letter for each ? or _.`,
    );
  }
  return [...letters].reduce((named, letter) => {
    const blank = alphabet.includes(letter) ? blankFor(letter) : null;
    if (blank !== null) return named.replace(BLANK, blank);
    throw new InputError(`A blank cannot stand for "${letter}". Use one of ${capitals(alphabet)}.`);
  }, row);
}
