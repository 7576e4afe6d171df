// Reads a row as people type it. In our notation, tiles are in lower case and blanks in capitals.
// A row with no lower-case letter is in Allen Ball's notation, where the capitals are tiles. In
// both, `_` or `?` is a blank whose letter is yet to be named.
import { firstOutside } from "./alphabet.ts";
import { BLANK } from "./bag.ts";
import { chooseBlanks } from "./best-blanks.ts";
import { Mistake } from "./input-error.ts";
import { capitalOf, capitals, lowerCase, spell } from "./letters.ts";
import { blankLetters, findShortage, isBlank } from "./row.ts";
import type { TileGame } from "./tile-game.ts";
import { typedLetters } from "./typed-letters.ts";

const SEPARATORS = /[\s,|·"'‘’“”`-]/gu;

/** The most blanks whose letters we choose. Any real tile set has far fewer. */
const MAX_UNNAMED = 32;

/**
 * The row in our notation. `blanks` gives the letters of the unnamed blanks from left to right;
 * without it they take the letters that `chooseBlanks` finds.
 */
export function parseRow(text: string, game: TileGame, blanks?: string): string {
  const { alphabet } = game;
  const typed = text.normalize("NFC").replace(SEPARATORS, "").replaceAll("_", BLANK);
  const hasBlanks = /(?!ß)\p{Ll}/u.test(typed);
  const row = Array.from(typed, (written) => readTile(written, hasBlanks, game)).join("");
  const shortage = findShortage(row, game.bag);
  if (shortage) {
    const { tile, used, held } = shortage;
    const values = { letter: capitals(tile, alphabet), used, held, excess: used - held };
    throw new Mistake(tile === BLANK ? "tooManyBlanks" : "tooManyTiles", values);
  }
  if (blanks !== undefined) return nameBlanks(row, typedLetters(blanks, game), game);
  if (row.includes(BLANK) && blankLetters(alphabet).length === 0) {
    throw new Mistake("noCapitals");
  }
  if (countUnnamed(row) > MAX_UNNAMED) {
    throw new Mistake("tooManyUnnamed", { count: countUnnamed(row), limit: MAX_UNNAMED });
  }
  return chooseBlanks(row, game);
}

/** How many blanks a typed row leaves unnamed. */
export function countUnnamed(text: string): number {
  return text.match(/[?_]/g)?.length ?? 0;
}

/** One character's tiles: two for a ligature, and none for one that is invisible. */
function readTile(written: string, capitalIsBlank: boolean, game: TileGame): string {
  const { alphabet, bag } = game;
  const asBlank = capitalIsBlank && isBlank(written);
  const own = lowerCase(written, alphabet);
  if (written === BLANK || (!asBlank && Object.hasOwn(bag.tiles, own))) return own;
  const letters = spell(written, game);
  if (firstOutside(letters, alphabet) !== undefined) {
    throw new Mistake("notATile", { text: written, alphabet: capitals(alphabet, alphabet) });
  }
  return asBlank ? Array.from(letters, (letter) => blankFor(letter, alphabet)).join("") : letters;
}

function blankFor(letter: string, alphabet: string): string {
  const blank = alphabet.includes(letter) ? capitalOf(letter, alphabet) : null;
  if (blank !== null) return blank;
  const choices = capitals(blankLetters(alphabet).join(""), alphabet);
  throw new Mistake("notForABlank", { letter, choices });
}

function nameBlanks(row: string, letters: string, { alphabet }: TileGame): string {
  const unnamed = countUnnamed(row);
  if (letters.length !== unnamed) {
    throw new Mistake("blanksMisnamed", { count: unnamed, text: letters, named: letters.length });
  }
  return [...letters].reduce(
    (named, letter) => named.replace(BLANK, blankFor(letter, alphabet)),
    row,
  );
}
