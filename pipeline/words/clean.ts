// Decides which entries are words. An entry is kept whole or dropped whole, never cut.
import { ENGLISH } from "../rules/alphabet.ts";
import { type Spelling, spell, withoutInvisibles } from "../rules/letters.ts";
import { caseOf, hasSpace, mostly } from "./clues.ts";
import type { Entry } from "./entries.ts";
import { MAX_WORD_LENGTH } from "./limits.ts";
import { type Skipped, skip } from "./skipped.ts";
import { sortWords } from "./sort-words.ts";

export interface Cleaning extends Spelling {
  keepCapitalized?: boolean;
}

/** 12dicts flags a word with one or two of these. A repeated sign, as in C++, is no such mark. */
const MARKS = /(?<=\p{L}\p{M}?\p{L}\p{M}?)([%!&#<>^=+~*$])(?!\1)[%!&#<>^=+~*$]?$/u;

/** `words` are distinct and sorted, and `marked` counts those that lost a 12dicts mark. */
export function cleanEntries(entries: readonly Entry[], cleaning: Cleaning) {
  const cased = entries.filter(({ text }) => /[\p{Ll}\p{Lu}]/u.test(text));
  const dropsNames = !cleaning.keepCapitalized && mostly(cased, (e) => caseOf(e.text) === "lower");
  // Most entries pass this one test, and need none of the others.
  const takesCapitals = !dropsNames && cleaning.alphabet === ENGLISH;
  const plain = new RegExp(`^[${cleaning.alphabet}]+$`, takesCapitals ? "i" : "");
  const [kept, spelled]: [Entry[], string[]] = [[], []];
  const skipped: Skipped[] = [];
  let marked = 0;

  const toWord = (text: string): string | { reason: Skipped["reason"] } => {
    // No run of accents or marks can shrink an entry this long to a word.
    if (text.length > 8 * MAX_WORD_LENGTH) return { reason: hasSpace(text) ? "phrase" : "long" };
    if (plain.test(text)) return text.toLowerCase();
    const visible = withoutInvisibles(text).trim();
    const bare = visible.replace(MARKS, "");
    const word = spell(bare, cleaning);
    const reason = faultOf(word) ?? (dropsNames && caseOf(bare) !== "lower" ? "name" : null);
    if (reason || !plain.test(word)) return { reason: reason ?? "alphabet" };
    if (bare !== visible) marked++;
    return word;
  };

  for (const entry of entries) {
    const word = entry.isEmpty ? ({ reason: "empty" } as const) : toWord(entry.text);
    if (typeof word !== "string") skip(skipped, word.reason, entry);
    else if (word.length > MAX_WORD_LENGTH) skip(skipped, "long", entry);
    else kept[spelled.push(word) - 1] = entry;
  }
  const { words, repeats } = sortWords(spelled, cleaning.alphabet);
  for (const index of repeats) skip(skipped, "duplicate", kept[index]);
  return { words, skipped, marked, rows: { words: spelled, lines: kept.map(({ line }) => line) } };
}

function faultOf(text: string): Skipped["reason"] | null {
  if (hasSpace(text)) return "phrase";
  if (!/\p{L}/u.test(text)) return "symbol";
  if (/['’‘ʼ`´′]/.test(text)) return "apostrophe";
  if (/[\p{Pd}−]/u.test(text)) return "hyphen";
  return /^\p{M}|[^\p{L}\p{M}]/u.test(text) ? "symbol" : null;
}

/**
 * Whether words are being lost to a wrong encoding. Latin-1, where it was only the default, is
 * wrong if it cannot write the alphabet, or if it gives signs inside words or long runs of accents.
 */
export function isGarbled(text: string, alphabet: string, isDefault: boolean): boolean {
  if (!isDefault) return /\uFFFD|[\cA-\cE]/.test(text);
  const odd = text.slice(0, 2 ** 20).match(/[a-z]?[^\0-~\s‘’“”«»–—…•][^\s!-@]{0,9}/gi) ?? [];
  const signs = odd.filter((word) =>
    /[À-ÿ]{4}|^þÿ|Ã[^ -~]|\p{L}[\x80-\x9F¡-¿×÷]|[¡-¿]\p{L}/u.test(word),
  );
  return /[^a-zß-ÿœ]/.test(alphabet) || signs.length > odd.length / 10;
}
