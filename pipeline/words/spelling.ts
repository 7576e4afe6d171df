// How an entry is spelled in the list's alphabet: lower case, composed, and folded if asked.
import { foldAccents } from "../rules/accents.ts";
import { capitals, letterSet, MAX_ALPHABET_SIZE } from "../rules/alphabet.ts";
import { DEFAULT_EXCLUDE } from "../rules/bee.ts";
import { InputError } from "../rules/input-error.ts";
import { typedLetters } from "../rules/typed-letters.ts";
import { quoted } from "./entries.ts";

export interface Spelling {
  alphabet: string;
  foldAccents: boolean;
}

/** Printers' ligatures, as copied from a PDF, and full-width letters. */
const TYPOGRAPHIC = /[\uFB00-\uFB06\uFF21-\uFF5A]/g;

/** Reads an alphabet as people type it: any order or case, with ranges such as a-z. */
export function parseAlphabet(text: string): string {
  const spelledOut = text.normalize("NFC").replace(/(?<!-)(\p{L})-(\p{L})(?!-)/gu, spellRange);
  const cased = spelledOut.includes("İ") ? lowerTurkish(spelledOut) : spelledOut;
  // Lower-casing a whole string would make its last Σ a final sigma.
  const alphabet = letterSet(typedLetters(cased.replaceAll("Σ", "σ")));
  const stranger = [...alphabet].find((letter) => letter.length > 1 || !/\p{L}/u.test(letter));
  if (stranger !== undefined) {
    throw new InputError(
      `The alphabet holds ${quoted(stranger)}, which cannot be a letter of a pool. Take it out.`,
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

/** The letters that standard pools leave out. By default S, if the alphabet has it. */
export function parseExclude(text: string | undefined, alphabet: string): string {
  if (text === undefined) return alphabet.includes(DEFAULT_EXCLUDE) ? DEFAULT_EXCLUDE : "";
  const letters = speller({ alphabet, foldAccents: false })(text);
  if (letters === "none") {
    throw new InputError('To exclude no letter, pass --exclude "". "none" would be N, O and E.');
  }
  const exclude = letterSet(typedLetters(letters));
  const stranger = [...exclude].find((letter) => !alphabet.includes(letter));
  if (stranger === undefined) return exclude;
  throw new InputError(
    `${quoted(stranger)} cannot be excluded, as it is not in the alphabet. ` +
      `Choose among ${capitals(alphabet)}.`,
  );
}

/** Gives a function that spells text as the list does. */
export function speller({ alphabet, foldAccents: folds }: Spelling): (text: string) => string {
  const lower = alphabet.includes("ı") ? lowerTurkish : (text: string) => text.toLowerCase();
  const hasOneSigma = alphabet.includes("σ") && !alphabet.includes("ς");
  return (text) => {
    const plain = text.replace(TYPOGRAPHIC, (letter) => letter.normalize("NFKC"));
    const composed = lower(plain.normalize("NFC")).normalize("NFC");
    const word = hasOneSigma ? composed.replaceAll("ς", "σ") : composed;
    return folds ? foldAccents(word, alphabet) : word;
  };
}

function lowerTurkish(text: string): string {
  return text.replaceAll("İ", "i").replaceAll("I", "ı").toLowerCase();
}

function spellRange(range: string, first: string, last: string): string {
  const [from, to] = [first.charCodeAt(0), last.charCodeAt(0)];
  if (to < from) throw new InputError(`The range ${range} runs backward. Write ${last}-${first}.`);
  return Array.from({ length: to - from + 1 }, (_, i) => String.fromCharCode(from + i)).join("");
}
