// Reads a pool and a center as people type them: any case or order, with or without separators.
import { firstOutside, letterSet } from "./alphabet.ts";
import { POOL_SIZE } from "./bee.ts";
import { InputError } from "./input-error.ts";
import { capitals, type Spelling, spellLetters, withoutInvisibles } from "./letters.ts";

const SEPARATORS = /[\s,;.|/·_"'‘’“”()[\]-]/gu;

/** "center G", "with center letter: G", or the word alone while its letter is yet to be typed. */
const NAMED_CENTER =
  /(?<!\p{L})(?:with )?cent(?:er|re)(?: letter)?(?: is)?(?:[\s:=[(]+(\p{L})(?!\p{L})|(?<=\p{L}\P{L}+\p{L}+)[\s:=]*$)/giu;

/** [G], (G), *G*, G*, *G, and "G:" at the start. */
const MARKED_CENTER =
  /[[(]\s*(\p{L})\s*[\])]|\*+(\p{L})\*+|(\p{L})\*(?!\p{L}\*)|(?<!\p{L})\*(\p{L})|^\s*(\p{L})\s*:/gu;

/** A pool, and its center if one was given. */
export interface TypedPuzzle {
  letters: string;
  center: string | null;
}

export function withoutSeparators(text: string): string {
  return text.replace(SEPARATORS, "");
}

/** Spelled as the list is, and without separators. */
export function typedLetters(text: string, spelling: Spelling): string {
  return withoutSeparators(spellLetters(text, spelling));
}

/** The pool's letters, sorted. A word with seven distinct letters stands for its pool. */
export function parsePool(text: string, spelling: Spelling): string {
  const { alphabet } = spelling;
  const typed = typedLetters(text, spelling);
  const stranger = firstOutside(typed, alphabet);
  if (stranger !== undefined) {
    throw new InputError(
      `"${stranger}" is not a letter of this word list. Use only ${capitals(alphabet, alphabet)}.`,
    );
  }
  const letters = letterSet(typed);
  if (letters.length === POOL_SIZE) return letters;

  const repeated = [...typed].find((letter, index) => typed.indexOf(letter) < index);
  if (repeated !== undefined && letters.length < POOL_SIZE) {
    throw new InputError(
      `${capitals(repeated, alphabet)} is repeated, which leaves ${letters.length} different ` +
        `${letters.length === 1 ? "letter" : "letters"}. A pool needs seven.`,
    );
  }
  const gap = POOL_SIZE - letters.length;
  throw new InputError(
    `A pool has seven different letters, and this has ${letters.length}. ` +
      (gap > 0 ? `Add ${gap} more.` : `Take away ${-gap}.`),
  );
}

export function parseCenter(text: string, letters: string, spelling: Spelling): string {
  const { alphabet } = spelling;
  const center = typedLetters(text, spelling);
  const choices = `Choose one of ${[...capitals(letters, alphabet)].join(", ")}.`;
  if (center.length !== 1) {
    throw new InputError(`The center must be one letter, not "${text}". ${choices}`);
  }
  if (!letters.includes(center)) {
    throw new InputError(`The center ${capitals(center, alphabet)} is not in the pool. ${choices}`);
  }
  return center;
}

/** Takes the center out of the text. Marks on several letters make none of them the center. */
export function splitCenter(text: string): { rest: string; center: string | null } {
  const centers: string[] = [];
  const take = (...groups: (string | undefined)[]): string => {
    centers.push(...groups.slice(1, -2).filter((letter) => letter !== undefined));
    return " ";
  };
  const plain = withoutInvisibles(text).normalize("NFC");
  const rest = plain.replace(NAMED_CENTER, take).replace(MARKED_CENTER, take);
  if (new Set(centers).size === 1) return { rest, center: centers[0] };
  return { rest: centers.join("") + rest, center: null };
}

/** A pool whose center may be marked or named in the text. A center given apart comes first. */
export function parsePuzzle(text: string, spelling: Spelling, given?: string | null): TypedPuzzle {
  const { rest, center: marked } = splitCenter(text);
  const isWhole = letterSet(typedLetters(rest, spelling)).length >= POOL_SIZE;
  const letters = parsePool(isWhole ? rest : (marked ?? "") + rest, spelling);
  const center = given ?? marked;
  return { letters, center: center === null ? null : parseCenter(center, letters, spelling) };
}
