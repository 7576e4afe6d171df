// Decides which entries are words. An entry is kept whole or dropped whole, never cut.

import { MAX_WORD_LENGTH } from "../files/limits.ts";
import { ENGLISH } from "../rules/alphabet.ts";
import { lowerCase, type Spelling, spell, withoutInvisibles } from "../rules/letters.ts";
import { caseOf, hasSpace, mostly } from "./clues.ts";
import type { Entry } from "./entries.ts";
import { type Skipped, skip } from "./skipped.ts";
import { sortWords } from "./sort-words.ts";
import type { Spellings } from "./word-list.ts";

export interface Cleaning extends Spelling {
  keepCapitalized?: boolean;
  /** Whether the entries are those of an add or remove file. */
  isChange?: boolean;
}

/** 12dicts flags a word with one or two of these. A repeated sign, as in C++, is no such mark. */
const MARKS = /(?<=\p{L}\p{M}?\p{L}\p{M}?)([%!&#<>^=+~*$])(?!\1)[%!&#<>^=+~*$]?$/u;

/** Before a word, it says that no rank needs it. */
export const BONUS_MARK = "~";

/** `words` are distinct and sorted, and `marked` counts those that lost a 12dicts mark. */
export function cleanEntries(entries: readonly Entry[], cleaning: Cleaning) {
  // Forms such as dell'Isonzo can outnumber a dictionary's words, and say nothing of its case.
  const cased = entries.filter(({ text }) => /[\p{Ll}\p{Lu}]/u.test(text) && !/['’-]/.test(text));
  const dropsNames = !cleaning.keepCapitalized && mostly(cased, (e) => caseOf(e.text) === "lower");
  // Most entries pass this one test, and need none of the others.
  const takesCapitals = !dropsNames && cleaning.alphabet === ENGLISH;
  const plain = new RegExp(`^[${cleaning.alphabet}]+$`, takesCapitals ? "i" : "");
  const [kept, spelled, forms, bonus]: [Entry[], ...string[][]] = [[], [], [], []];
  const skipped: Skipped[] = [];
  let marked = 0;

  /** The word, and how it is written. */
  const toWord = (text: string): [string, string?] | Skipped["reason"] => {
    // No run of accents or marks can shrink an entry this long to a word.
    if (text.length > 8 * MAX_WORD_LENGTH) return hasSpace(text) ? "phrase" : "long";
    if (plain.test(text)) return [text.toLowerCase()];
    const visible = withoutInvisibles(text).trim();
    const bare = visible.replace(MARKS, "");
    const word = spell(bare, cleaning);
    const reason = faultOf(word) ?? (dropsNames && caseOf(bare) !== "lower" ? "name" : null);
    if (reason || !plain.test(word)) return reason ?? "alphabet";
    if (bare !== visible) marked++;
    return [word, lowerCase(bare.normalize("NFKC"), cleaning.alphabet)];
  };

  for (const entry of entries) {
    const isBonus = cleaning.isChange && entry.text.startsWith(BONUS_MARK);
    const read = entry.isEmpty ? "blank" : toWord(isBonus ? entry.text.slice(1) : entry.text);
    if (typeof read === "string") skip(skipped, read, entry);
    else if (read[0].length > MAX_WORD_LENGTH) skip(skipped, "long", entry);
    else {
      kept.push(entry);
      spelled.push(read[0]);
      forms.push(read[1] ?? read[0]);
      if (isBonus) bonus.push(read[0]);
    }
  }
  const { words, repeats } = sortWords(spelled, cleaning.alphabet);
  for (const index of repeats) skip(skipped, "duplicate", kept[index]);
  const rows = { words: spelled, lines: kept.map(({ line }) => line) };
  return { words, skipped, marked, rows, bonus, spellings: gatherSpellings(spelled, forms) };
}

function gatherSpellings(words: string[], forms: string[]): Spellings {
  const spellings: Spellings = new Map();
  for (let at = 0; at < words.length; at++) {
    if (forms[at] !== words[at]) spellings.set(words[at], []);
  }
  for (let at = 0; spellings.size > 0 && at < words.length; at++) {
    const known = spellings.get(words[at]);
    if (known && !known.includes(forms[at])) known.push(forms[at]);
  }
  return spellings;
}

function faultOf(text: string): Skipped["reason"] | null {
  if (hasSpace(text)) return "phrase";
  if (!/\p{L}/u.test(text)) return "symbol";
  if (/['’‘ʼ`´′]/.test(text)) return "apostrophe";
  if (/[\p{Pd}−]/u.test(text)) return "hyphen";
  return /^\p{M}|[^\p{L}\p{M}]/u.test(text) ? "symbol" : null;
}
