// Reads a pool and a center as people type them: any case or order, with or without separators.
import { firstOutside } from "./alphabet.ts";
import { centersOf, keyOf, type Rules } from "./bee.ts";
import { Mistake } from "./input-error.ts";
import { capitals, type Spelling, spellLetters, withoutInvisibles } from "./letters.ts";

const SEPARATORS = /[\s,;.|/·_"'‘’“”()[\]-]/gu;

/**
 * "center G", "with center letter: G", or the word alone while its letter is yet to be typed. It
 * knows the word for "center" in each of our catalogs.
 */
const NAMED_CENTER =
  /(?<!\p{L})(?:with )?(?:cent(?:er|re|ro)|mitte)(?: letter)?(?: is)?(?:[\s:=[(]+(\p{L})(?!\p{L})|(?<=\p{L}\P{L}+\p{L}+)[\s:=]*$)/giu;

/** [G], (G), *G*, G*, *G, and "G:" at the start. */
const MARKED_CENTER =
  /[[(]\s*(\p{L})\s*[\])]|\*+(\p{L})\*+|(\p{L})\*(?!\p{L}\*)|(?<!\p{L})\*(\p{L})|^\s*(\p{L})\s*:/gu;

/** All that decides what is a pool. */
export interface PoolSpelling extends Spelling {
  rules: Rules;
}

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

export function checkLetters(letters: string, { alphabet }: Spelling): string {
  const letter = firstOutside(letters, alphabet);
  if (letter === undefined) return letters;
  throw new Mistake("notALetter", { letter, alphabet: capitals(alphabet, alphabet) });
}

/** The pool's letters, sorted. A pangram stands for its pool. */
export function parsePool(text: string, spelling: PoolSpelling): string {
  const { alphabet, rules } = spelling;
  const typed = checkLetters(typedLetters(text, spelling), spelling);
  const letters = keyOf(typed, rules);
  const size = rules.letters;
  const count = letters.length;
  if (count === size) return letters;

  const values = { size, count, reuse: String(rules.reuse), gap: Math.abs(size - count) };
  if (count > size) throw new Mistake("tooManyLetters", values);
  if (count === typed.length) throw new Mistake("tooFewLetters", values);
  const repeated = [...typed].find((letter, index) => typed.indexOf(letter) < index) as string;
  throw new Mistake("repeatedLetter", { ...values, letter: capitals(repeated, alphabet) });
}

export function parseCenter(text: string, letters: string, spelling: Spelling): string {
  const { alphabet } = spelling;
  const center = typedLetters(text, spelling);
  if (center.length === 1 && letters.includes(center)) return center;
  const choices = [...capitals(centersOf(letters), alphabet)].join(", ");
  if (center.length !== 1) throw new Mistake("centerNotOneLetter", { text, choices });
  throw new Mistake("centerNotInPool", { letter: capitals(center, alphabet), choices });
}

/** Takes the center out of the text. Marks on several letters make none of them the center. */
export function splitCenter(text: string): { rest: string; center: string | null } {
  const centers: string[] = [];
  const take = (...groups: (string | undefined)[]): string => {
    // `replace` passes the whole match first, and its offset and the text last.
    centers.push(...groups.slice(1, -2).filter((letter) => letter !== undefined));
    return " ";
  };
  const plain = withoutInvisibles(text).normalize("NFC");
  const rest = plain.replace(NAMED_CENTER, take).replace(MARKED_CENTER, take);
  if (new Set(centers).size === 1) return { rest, center: centers[0] };
  return { rest: centers.join("") + rest, center: null };
}

/**
 * Rewrites a text that has the form of `name`, with a mark that `splitCenter` reads. If the name is
 * "{letters}, midden {center}", then "graniet, midden g" becomes "[g] graniet".
 */
export function withCenterMarked(text: string, name: string): string {
  const pattern = name
    .trim()
    .replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")
    .replace(/\s+/g, "\\s+")
    .replace("\\{letters\\}", "(?<letters>[\\p{L}\\p{M}]{2,})")
    .replace("\\{center\\}", "(?<center>\\p{L})");
  const { letters, center } = text.trim().match(new RegExp(`^${pattern}$`, "iu"))?.groups ?? {};
  return letters && center ? `[${center}] ${letters}` : text;
}

/** A pool whose center may be marked or named in the text. A `given` center overrides that. */
export function parsePuzzle(
  text: string,
  spelling: PoolSpelling,
  given?: string | null,
): TypedPuzzle {
  const { rest, center: marked } = splitCenter(text);
  const isWhole =
    keyOf(typedLetters(rest, spelling), spelling.rules).length >= spelling.rules.letters;
  const letters = parsePool(isWhole ? rest : (marked ?? "") + rest, spelling);
  const center = given ?? marked;
  return { letters, center: center === null ? null : parseCenter(center, letters, spelling) };
}
