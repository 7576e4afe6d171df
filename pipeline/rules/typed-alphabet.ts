// Reads a list's alphabet, and the letters that its standard pools leave out, as people type them.
import { firstOutside, letterSet, MAX_ALPHABET_SIZE } from "./alphabet.ts";
import { DEFAULT_EXCLUDE } from "./bee.ts";
import { InputError } from "./input-error.ts";
import { capitals, FINAL_FORMS, lowerCase, withoutInvisibles } from "./letters.ts";
import { typedLetters, withoutSeparators } from "./typed-letters.ts";

const RANGE = /(?<!-)(\p{L})-(\p{L})(?!-)/gu;

/** Any order or case, with ranges such as a-z. A range leaves out final forms. */
export function parseAlphabet(text: string): string {
  const written = withoutInvisibles(text).normalize("NFC");
  // In an alphabet with İ, as in Turkish, a plain I is the capital of the dotless ı.
  const casing = written.includes("İ") ? "ı" : "";
  refuseLongLetter(findLongLetter(written, casing));
  const named = [...withoutSeparators(written.replace(RANGE, lettersInRange))];
  const alphabet = letterSet(named.map((letter) => lowerCase(letter, casing)).join(""));
  const unknown = [...alphabet].find((letter) => letter.length > 1 || !/\p{L}/u.test(letter));
  if (unknown !== undefined) {
    throw new InputError(
      `The alphabet holds ${JSON.stringify(unknown)}, which cannot be a letter of a pool. Take it out.`,
    );
  }
  if (alphabet === "" || alphabet.length > MAX_ALPHABET_SIZE) {
    throw new InputError(
      `An alphabet has 1 to ${MAX_ALPHABET_SIZE} letters, and this has ${alphabet.length}. ` +
        "Give the main ones, as in a-zäöüß, and let --fold-accents fold the rest.",
    );
  }
  return alphabet;
}

/**
 * Finds a letter that is written with several, as "ch" is in "a-z,ch". Unlike the "äöü" of "a-z,äöü",
 * it repeats letters. To name the same letters in both cases, as in "Aa" or "äöü ÄÖÜ", is no repeat.
 */
function findLongLetter(text: string, casing: string): string | undefined {
  const ranges = [...text.matchAll(RANGE)].map(([all, from, to]) => lettersInRange(all, from, to));
  const groups = groupsOf(text.replace(RANGE, " ")).sort((a, b) => a.length - b.length);
  const all = [...ranges, ...groups].map((group) => lowerCase(group, casing));
  return groups.find((group) => {
    const own = lowerCase(group, casing);
    const others = all.filter((other) => !other.startsWith(own)).join("");
    const repeats = [...own].filter((letter) => others.includes(letter)).length;
    if (group.length > 3) return repeats === own.length;
    return group.length > 1 && (repeats > 0 || isDoubled(group));
  });
}

function groupsOf(text: string): string[] {
  return text
    .split(/[\s,;|/]/)
    .map(withoutSeparators)
    .filter(Boolean);
}

function isDoubled(group: string): boolean {
  return /^(\p{L})\1$/u.test(group);
}

function refuseLongLetter(group: string | undefined): void {
  if (group === undefined) return;
  throw new InputError(
    `${JSON.stringify(group)} cannot be one letter, as a letter of a pool is a single character. ` +
      "Leave it out, or name each of its letters once, on its own.",
  );
}

/** The letters of a range, the same in either case, and written in the case of its first. */
function lettersInRange(range: string, first: string, last: string): string {
  const [from, to] = [first, last].map((letter) => letter.toLowerCase().codePointAt(0) as number);
  if (to < from) throw new InputError(`The range ${range} runs backward. Write ${last}-${first}.`);
  const letters = Array.from({ length: to - from + 1 }, (_, i) => String.fromCodePoint(from + i))
    .filter((letter) => /\p{L}/u.test(letter) && !(letter in FINAL_FORMS))
    .join("");
  return first === first.toLowerCase() ? letters : capitals(letters, "");
}

/** The letters that standard pools leave out. By default S, if the alphabet has it. */
export function parseExclude(text: string | undefined, alphabet: string): string {
  if (text === undefined) return alphabet.includes(DEFAULT_EXCLUDE) ? DEFAULT_EXCLUDE : "";
  if (text.toLowerCase() === "none") {
    throw new InputError('To exclude no letter, pass --exclude "". "none" would be N, O and E.');
  }
  const [range] = text.match(RANGE) ?? [];
  if (range && !/-.*-/.test(text)) {
    throw new InputError(`The range ${range} cannot be excluded. Name each letter, as in "xyz".`);
  }
  // "es" is E and S, but the "ch" of "s,ch" is meant as one letter.
  const groups = groupsOf(text.normalize("NFC"));
  refuseLongLetter(groups.find((one) => isDoubled(one) || (groups.length > 1 && one.length === 2)));
  const exclude = letterSet(typedLetters(text, { alphabet }));
  const unknown = firstOutside(exclude, alphabet);
  if (unknown === undefined) return exclude;
  throw new InputError(
    `${JSON.stringify(unknown)} cannot be excluded, as it is not in the alphabet. ` +
      `Choose among ${capitals(alphabet, alphabet)}.`,
  );
}
