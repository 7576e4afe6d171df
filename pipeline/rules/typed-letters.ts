// Reads a pool and a center as people type them: any case or order, with or without separators.
import { capitals, letterSet } from "./alphabet.ts";
import { POOL_SIZE } from "./bee.ts";
import { InputError } from "./input-error.ts";

const SEPARATORS = /[\s,;.|/·_"'‘’“”()[\]-]/gu;

/** Lower case, composed, and without separators. */
export function typedLetters(text: string): string {
  return text.toLowerCase().normalize("NFC").replace(SEPARATORS, "");
}

/** The pool's letters, sorted. A word with seven distinct letters stands for its pool. */
export function parsePool(text: string, alphabet: string): string {
  const typed = [...typedLetters(text)];
  const stranger = typed.find((letter) => !alphabet.includes(letter));
  if (stranger !== undefined) {
    throw new InputError(
      `"${stranger}" is not a letter of this word list. Use only ${capitals(alphabet)}.`,
    );
  }
  const letters = letterSet(typed.join(""));
  if (letters.length === POOL_SIZE) return letters;

  const repeated = typed.find((letter, index) => typed.indexOf(letter) < index);
  if (repeated !== undefined && letters.length < POOL_SIZE) {
    throw new InputError(
      `${capitals(repeated)} is repeated, which leaves ${letters.length} different ` +
        `${letters.length === 1 ? "letter" : "letters"}. A pool needs seven.`,
    );
  }
  const gap = POOL_SIZE - letters.length;
  throw new InputError(
    `A pool has seven different letters, and this has ${letters.length}. ` +
      (gap > 0 ? `Add ${gap} more.` : `Take away ${-gap}.`),
  );
}

export function parseCenter(text: string, letters: string): string {
  const center = typedLetters(text);
  const choices = `Choose one of ${[...capitals(letters)].join(", ")}.`;
  if (center.length !== 1) {
    throw new InputError(`The center must be one letter, not "${text}". ${choices}`);
  }
  if (!letters.includes(center)) {
    throw new InputError(`The center ${capitals(center)} is not in the pool. ${choices}`);
  }
  return center;
}
