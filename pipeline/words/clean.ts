// Decides which entries are words. An entry is kept whole or dropped whole, never cut.

import { MAX_WORD_LENGTH } from "../files/limits.ts";
import { ENGLISH } from "../rules/alphabet.ts";
import { lowerCase, type Spelling, spell, withoutInvisibles } from "../rules/letters.ts";
import type { Entry } from "./entries.ts";
import { caseOf, hasSpace } from "./patterns.ts";
import { type Skipped, skip } from "./skipped.ts";
import { sortWords } from "./sort-words.ts";
import type { Spellings } from "./word-list.ts";

export interface Cleaning extends Spelling {
  keepCapitalized?: boolean;
  /** Whether the entries are those of an add or remove file. */
  isAddOrRemoveFile?: boolean;
}

/** 12dicts flags a word with one or two of these. A repeated sign, as in C++, is no such mark. */
const MARKS = /(?<=\p{L}\p{M}?\p{L}\p{M}?)([%!&#<>^=+~*$])(?!\1)[%!&#<>^=+~*$]?$/u;

/** In an add file, "~word" is a bonus word: it scores, but no rank requires it. */
export const BONUS_MARK = "~";

/** `words` are distinct and sorted, and `marked` counts those that lost a 12dicts mark. */
export function cleanEntries(entries: readonly Entry[], cleaning: Cleaning) {
  const dropsNames = !cleaning.keepCapitalized && isMostlyLower(entries);
  // Most entries pass this one test, and need none of the others.
  const takesCapitals = !dropsNames && cleaning.alphabet === ENGLISH;
  const plain = new RegExp(`^[${cleaning.alphabet}]+$`, takesCapitals ? "i" : "");
  const kept: Entry[] = [];
  const spelled: string[] = [];
  /** By index in `spelled`, the words that the file writes differently, as with accents. */
  const forms = new Map<number, string>();
  const bonus: string[] = [];
  const skipped: Skipped[] = [];
  let marked = 0;

  /** The word and, if it may differ, how the file writes it. Or else the reason to skip the entry. */
  const toWord = (text: string): { word: string; form?: string } | Skipped["reason"] => {
    // No run of accents or marks can shrink an entry this long to a word.
    if (text.length > 8 * MAX_WORD_LENGTH) return hasSpace(text) ? "phrase" : "long";
    if (text.length <= MAX_WORD_LENGTH && plain.test(text)) return { word: text.toLowerCase() };
    const visible = withoutInvisibles(text).trim();
    const bare = visible.replace(MARKS, "");
    const word = spell(bare, cleaning);
    const reason = faultOf(word) ?? (dropsNames && caseOf(bare) !== "lower" ? "name" : null);
    if (reason || !plain.test(word)) return reason ?? "alphabet";
    if (word.length > MAX_WORD_LENGTH) return "long";
    if (bare !== visible) marked++;
    return { word, form: lowerCase(bare.normalize("NFKC"), cleaning.alphabet) };
  };

  for (const entry of entries) {
    const isBonus = cleaning.isAddOrRemoveFile && entry.text.startsWith(BONUS_MARK);
    const read = entry.isEmpty ? "blank" : toWord(isBonus ? entry.text.slice(1) : entry.text);
    if (typeof read === "string") {
      skip(skipped, read, entry);
      continue;
    }
    if (read.form && read.form !== read.word) forms.set(spelled.length, read.form);
    kept.push(entry);
    spelled.push(read.word);
    if (isBonus) bonus.push(read.word);
  }
  const { words, repeats } = sortWords(spelled, cleaning.alphabet);
  for (const index of repeats) skip(skipped, "duplicate", kept[index]);
  const rows = { words: spelled, lines: kept.map(({ line }) => line) };
  return { words, skipped, marked, rows, bonus, spellings: gatherSpellings(spelled, forms) };
}

/** Forms such as dell'Isonzo can outnumber a dictionary's words, so they are not counted. */
function isMostlyLower(entries: readonly Entry[]): boolean {
  let lead = 0;
  for (let at = 0; at < entries.length && lead <= entries.length - at; at++) {
    const { text } = entries[at];
    if (!/[\p{Ll}\p{Lu}]/u.test(text) || /['’-]/.test(text)) continue;
    lead += caseOf(text) === "lower" ? 1 : -1;
  }
  return lead > 0;
}

function gatherSpellings(words: string[], forms: Map<number, string>): Spellings {
  const spellings: Spellings = new Map();
  for (const at of forms.keys()) spellings.set(words[at], []);
  for (let at = 0; spellings.size > 0 && at < words.length; at++) {
    const known = spellings.get(words[at]);
    const form = forms.get(at) ?? words[at];
    if (known && !known.includes(form)) known.push(form);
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
