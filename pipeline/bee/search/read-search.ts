// Turns what was typed in the form into a search, or explains the mistake.

import { firstOutside, letterSet } from "../../rules/alphabet.ts";
import { isUsable, MIN_WORD_LENGTH, POOL_SIZE } from "../../rules/bee.ts";
import { InputError } from "../../rules/input-error.ts";
import { capitals, spell } from "../../rules/letters.ts";
import { typedLetters, withoutSeparators } from "../../rules/typed-letters.ts";
import { formatNumber } from "../../rules/wording.ts";
import type { BoardOptions } from "../board.ts";
import type { View } from "./view.ts";

export interface Limit {
  column: "score" | "words" | "pangrams" | "perfect" | "bingo";
  min: number;
  max: number;
}

export interface Search {
  /** The pool must have all of `held`, none of `without`, and not all of `apart`. */
  held: string;
  without: string;
  apart: string;
  /** The center must be one of these, if there are any. */
  centers: string;
  limits: Limit[];
}

export interface SearchRules extends BoardOptions {
  foldAccents?: boolean;
}

/** How to allow the excluded letters, and how to count every word, wherever the search is made. */
export type Remedies = Record<"all" | "notCommon", string>;

export function switchRemedies(options: BoardOptions): Remedies {
  return { all: `Switch "${allowLabel(options)}" on`, notCommon: 'Switch "Common words" off' };
}

/** `exclude` is what the board in use leaves out. */
interface SearchContext extends SearchRules {
  remedies: Remedies;
  isWord(word: string): boolean;
  isCommon(word: string): boolean;
}

export function readSearch(view: View, context: SearchContext): Search {
  const [letters, without, apart, center] = [
    view.letters,
    view.without,
    view.apart,
    view.center,
  ].map((text) => checkLetters(typedLetters(text, context), context));
  const word = readWord(view.word, context);
  if (word) checkWord(word, view.common, context);
  if (center.length > 1) throw new InputError("A puzzle has one center. Give one letter.");
  if (word && !word.includes(center)) {
    throw new InputError(
      `That word has no ${capitals(center, context.alphabet)}, so that center rejects it.`,
    );
  }
  const held = letterSet(letters + word + center);
  checkHeld(held, without, apart, context);
  return { held, without, apart, centers: center || word, limits: readLimits(view) };
}

/** A word is spelled as one, and not as loose letters: a Greek one may end in a final sigma. */
export function readWord(text: string, options: SearchRules): string {
  return checkLetters(withoutSeparators(spell(text, options)), options);
}

function checkLetters(letters: string, { alphabet }: SearchRules): string {
  const stranger = firstOutside(letters, alphabet);
  if (stranger === undefined) return letters;
  throw new InputError(`"${stranger}" is not a letter of this word list. Take it out.`);
}

function checkWord(word: string, common: boolean, context: SearchContext): void {
  if (word.length < MIN_WORD_LENGTH) {
    throw new InputError("A word needs four letters or more.");
  }
  if (!isUsable(word)) {
    throw new InputError("That word has more than seven different letters, so no puzzle takes it.");
  }
  if (!context.isWord(word)) throw new InputError("That word is not in this word list.");
  if (common && !context.isCommon(word)) {
    throw new InputError(`That word is not a common one. ${context.remedies.notCommon}.`);
  }
}

function checkHeld(held: string, without: string, apart: string, context: SearchContext): void {
  const { alphabet, exclude, remedies } = context;
  if (held.length > POOL_SIZE) {
    throw new InputError(`A pool has seven letters, and this asks for ${held.length}.`);
  }
  for (const letter of held) {
    if (without.includes(letter)) {
      throw new InputError(
        `${capitals(letter, alphabet)} is both asked for and left out. Choose one.`,
      );
    }
    if (exclude.includes(letter)) {
      throw new InputError(
        `Standard pools have no ${capitals(letter, alphabet)}. ${remedies.all}.`,
      );
    }
  }
  if (apart && firstOutside(apart, held) === undefined) {
    const named = [...capitals(letterSet(apart), alphabet)].join(" and ");
    throw new InputError(
      `This asks for ${named}, and also for pools without ${apart.length > 1 ? "them together" : "it"}. Choose one.`,
    );
  }
}

/** The name of the switch that lets pools hold the excluded letters. */
export function allowLabel({ alphabet, exclude }: BoardOptions): string {
  return `Allow ${[...capitals(exclude, alphabet)].join(", ")}`;
}

function readLimits(view: View): Limit[] {
  const between = (column: Limit["column"], from: string, to: string): Limit => {
    const [min, max] = [readNumber(from) ?? 0, readNumber(to) ?? Infinity];
    if (min <= max) return { column, min, max };
    throw new InputError(
      `The limits on ${column} are crossed: from ${formatNumber(min)} up to ${formatNumber(max)}. ` +
        "Swap them, or change one.",
    );
  };
  return [
    between("score", view.minScore, view.maxScore),
    between("words", view.minWords, view.maxWords),
    between("pangrams", view.minPangrams, view.maxPangrams),
    { column: "perfect", min: Number(view.perfect), max: Infinity } as const,
    { column: "bingo", min: Number(view.bingo), max: Infinity } as const,
  ].filter(({ min, max }) => min > 0 || max < Infinity);
}

function readNumber(text: string): number | null {
  const digits = text.replace(/[\s,]/g, "");
  if (digits === "") return null;
  if (/^\d+$/.test(digits)) return Number(digits);
  throw new InputError(`"${text}" is not a whole number. Use only digits in a limit.`);
}
