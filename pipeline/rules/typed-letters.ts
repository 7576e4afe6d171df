// Reads a pool and a center as people type them: any case or order, with or without separators.
import { firstOutside, letterSet } from "./alphabet.ts";
import { POOL_SIZE } from "./bee.ts";
import { InputError } from "./input-error.ts";
import { capitals, type Spelling, spellLetters } from "./letters.ts";

const SEPARATORS = /[\s,;.|/·_"'‘’“”()[\]-]/gu;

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
