// Turns what was typed in the form into a search, or throws the Mistake in it.
import { firstOutside, letterSet } from "../../rules/alphabet.ts";
import { isUsable, keyOf } from "../../rules/bee.ts";
import { Mistake } from "../../rules/input-error.ts";
import { capitals, spell } from "../../rules/letters.ts";
import {
  checkLetters,
  splitCenter,
  typedLetters,
  withoutSeparators,
} from "../../rules/typed-letters.ts";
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

/** `exclude` is what the board in use leaves out. */
export interface SearchContext extends SearchRules {
  isWord(word: string): boolean;
  isCommon(word: string): boolean;
}

export function readSearch(view: View, context: SearchContext): Search {
  const { alphabet, rules } = context;
  const marked = splitCenter(view.letters);
  const read = (text: string): string => checkLetters(typedLetters(text, context), context);
  const letters = read(marked.rest);
  const without = read(view.without);
  const apart = read(view.apart);
  const center = read(view.center.trim() || (marked.center ?? ""));
  const word = readWord(view.word, context);
  if (word) checkWord(word, context);
  if (word && view.common && !context.isCommon(word)) throw new Mistake("wordNotCommon");
  if (center.length > 1) throw new Mistake("oneCenter");
  if (word && !word.includes(center))
    throw new Mistake("centerRejectsWord", { letter: capitals(center, alphabet) });
  // In `[G]AME`, the G is one of the letters, unless the others are a whole pool already.
  const mark =
    keyOf(letters, rules).length < rules.letters ? typedLetters(marked.center ?? "", context) : "";
  const held = [letters + mark, word, center].map((text) => keyOf(text, rules)).reduce(unite);
  checkHeld(held, without, apart, context);
  return { held, without, apart, centers: center || word, limits: readLimits(view) };
}

/** The shortest key that contains both. */
function unite(one: string, other: string): string {
  const extra = [...one].reduce((rest, letter) => rest.replace(letter, ""), other);
  return [...one, ...extra].sort().join("");
}

/** This uses `spell` and not `typedLetters`, because a Greek word may end in a final sigma. */
export function readWord(text: string, options: SearchRules): string {
  return checkLetters(withoutSeparators(spell(text, options)), options);
}

export function checkWord(
  word: string,
  { rules, isWord }: Pick<SearchContext, "rules" | "isWord">,
): void {
  const { minLength, letters: size, reuse } = rules;
  if (word.length < minLength) throw new Mistake("wordTooShort", { minLength });
  if (!isUsable(word, rules)) throw new Mistake("wordTooLong", { size, reuse: String(reuse) });
  if (!isWord(word)) throw new Mistake("wordNotListed");
}

function checkHeld(
  held: string,
  without: string,
  apart: string,
  { alphabet, exclude, rules }: SearchContext,
): void {
  if (held.length > rules.letters)
    throw new Mistake("asksTooMany", { size: rules.letters, count: held.length });
  for (const one of held) {
    const letter = capitals(one, alphabet);
    if (without.includes(one)) throw new Mistake("askedAndLeftOut", { letter });
    if (exclude.includes(one)) throw new Mistake("excludedLetter", { letter });
  }
  if (apart && firstOutside(apart, held) === undefined) {
    throw new Mistake("askedAndApart", {
      letters: [...capitals(letterSet(apart), alphabet)].join(", "),
    });
  }
}

function readLimits(view: View): Limit[] {
  const between = (column: Limit["column"], from: string, to: string): Limit => {
    const [min, max] = [readNumber(from) ?? 0, readNumber(to) ?? Infinity];
    if (min <= max) return { column, min, max };
    throw new Mistake("crossedLimits", { column, min, max });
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
  // Separators of thousands are dropped, as in 1,000, 1.000 and 1'000.
  const digits = text.replace(/[\s,]|[.'’](?=\d{3}\b)/g, "");
  if (digits === "") return null;
  if (/^\d+$/.test(digits)) return Number(digits);
  throw new Mistake("notANumber", { text });
}
