// Decides which entries are words. An entry is kept whole or dropped whole, never cut.
import { ENGLISH } from "../rules/alphabet.ts";
import { type Spelling, spell, withoutInvisibles } from "../rules/letters.ts";
import { caseOf, hasSpace, mostly } from "./clues.ts";
import type { Entry } from "./entries.ts";
import { MAX_WORD_LENGTH } from "./limits.ts";
import { type SkipReason, SkipTally } from "./skipped.ts";
import { sortWords } from "./sort-words.ts";

export interface Cleaning extends Spelling {
  keepCapitalized: boolean;
}

export interface Cleaned {
  /** Distinct and sorted. */
  words: string[];
  tally: SkipTally;
  /** How many words had a 12dicts mark taken off. */
  marked: number;
}

/** 12dicts flags a word with one or two of these. A repeated sign, as in C++, is no such mark. */
const MARKS = /(?<=\p{L}\p{M}?\p{L}\p{M}?)([%!&#<>^=+~*$])(?!\1)[%!&#<>^=+~*$]?$/u;

/** No run of accents or marks can shrink an entry this long to a word. */
const HOPELESS_LENGTH = 8 * MAX_WORD_LENGTH;

export function cleanEntries(entries: readonly Entry[], cleaning: Cleaning): Cleaned {
  const dropsNames = !cleaning.keepCapitalized && isMostlyLowerCase(entries);
  // Most entries pass this one test, and need none of the others.
  const takesCapitals = !dropsNames && cleaning.alphabet === ENGLISH;
  const plain = new RegExp(`^[${cleaning.alphabet}]+$`, takesCapitals ? "i" : "");
  const kept: Entry[] = [];
  const spelled: string[] = [];
  const tally = new SkipTally();
  let marked = 0;

  const toWord = (text: string): { word: string } | { reason: SkipReason } => {
    if (text.length > HOPELESS_LENGTH) return { reason: hasSpace(text) ? "phrase" : "long" };
    if (plain.test(text)) return { word: text.toLowerCase() };
    const visible = withoutInvisibles(text).trim();
    const bare = visible.replace(MARKS, "");
    const word = spell(bare, cleaning);
    const reason = faultOf(word) ?? (dropsNames && caseOf(bare) !== "lower" ? "name" : null);
    if (reason) return { reason };
    if (!plain.test(word)) return { reason: "alphabet" };
    if (bare !== visible) marked++;
    return { word };
  };

  for (const entry of entries) {
    const result = toWord(entry.text);
    if ("reason" in result) tally.add(result.reason, entry);
    else if (result.word.length > MAX_WORD_LENGTH) tally.add("long", entry);
    else {
      kept.push(entry);
      spelled.push(result.word);
    }
  }
  const { words, repeats } = sortWords(spelled, cleaning.alphabet);
  for (const index of repeats) tally.add("duplicate", kept[index]);
  return { words, tally, marked };
}

function isMostlyLowerCase(entries: readonly Entry[]): boolean {
  const cased = entries.filter(({ text }) => /[\p{Ll}\p{Lu}]/u.test(text));
  return mostly(cased, ({ text }) => caseOf(text) === "lower");
}

function faultOf(text: string): SkipReason | null {
  if (hasSpace(text)) return "phrase";
  if (!/\p{L}/u.test(text)) return "symbol";
  if (/['’‘ʼ`´′]/.test(text)) return "apostrophe";
  if (/[\p{Pd}−]/u.test(text)) return "hyphen";
  return /^\p{M}|[^\p{L}\p{M}]/u.test(text) ? "symbol" : null;
}
