// Reads the words that a player has found, as pasted from a game or typed.
import { firstOutside } from "../../rules/alphabet.ts";
import { MIN_WORD_LENGTH, type Puzzle } from "../../rules/bee.ts";
import { type Spelling, spell } from "../../rules/letters.ts";

export type Refusal = "not only letters" | "other letters" | "too short" | "no center letter";

export interface FoundWords {
  /** Those that keep the rules, whether or not our list has them. Each once, in the order given. */
  words: string[];
  refused: { word: string; reason: Refusal }[];
}

/** What the Times's game shows around the words, and is copied along with them. */
const LABELS = /you have found \d+ words?|\((?:perfect )?pangram\)/gi;

/** A hyphen, an apostrophe or a digit does not end a word: `re-enter` is not ENTER. */
const WORD = /[\p{L}\p{M}]+(?:[-‐‑'’ʼ·_\d]+[\p{L}\p{M}]+)*/gu;

/** The rule that a word breaks, if any. It must be spelled as the list is. */
export function whyRefused(word: string, { letters, center }: Puzzle): Refusal | null {
  if (/[^\p{L}\p{M}]/u.test(word)) return "not only letters";
  if (firstOutside(word, letters) !== undefined) return "other letters";
  if (word.length < MIN_WORD_LENGTH) return "too short";
  return word.includes(center) ? null : "no center letter";
}

export function readFoundWords(text: string, puzzle: Puzzle, spelling: Spelling): FoundWords {
  const found: FoundWords = { words: [], refused: [] };
  for (const word of new Set(spell(text, spelling).replace(LABELS, " ").match(WORD))) {
    const reason = whyRefused(word, puzzle);
    if (reason) found.refused.push({ word, reason });
    else found.words.push(word);
  }
  return found;
}
