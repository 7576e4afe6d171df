import { MAX_WORD_LENGTH } from "../files/limits.ts";
import { excerpt } from "../rules/wording.ts";
import type { Entry } from "./entries.ts";

const COLUMN_REMEDY = "If the words are in another column, or in several, choose with --column.";

/** What each reason is called, for one entry and for several, and the way to keep such entries. */
export const REASONS = {
  heading: ["title, header or total", "titles, headers or totals"],
  duplicate: ["duplicate", "duplicates"],
  name: ["name", "names", "To keep the capitalized entries, pass --keep-capitalized."],
  phrase: ["phrase", "phrases", COLUMN_REMEDY],
  apostrophe: ["word with an apostrophe", "words with an apostrophe"],
  hyphen: ["hyphenated word", "hyphenated words"],
  alphabet: [
    "word with an accent or a letter outside the alphabet",
    "words with an accent or a letter outside the alphabet",
    "To keep the accented words, pass --fold-accents, or give the letters with --alphabet.",
  ],
  symbol: ["entry with a digit or a symbol", "entries with a digit or a symbol", COLUMN_REMEDY],
  blank: ["row with no word in its column", "rows with no word in their column", COLUMN_REMEDY],
  long: [`word of over ${MAX_WORD_LENGTH} letters`, `words of over ${MAX_WORD_LENGTH} letters`],
};

export interface Skipped {
  reason: keyof typeof REASONS;
  count: number;
  /** The first few, fit to print. */
  examples: Entry[];
  /** Every entry, as it was written, unless the reason is no loss. */
  lost: Entry[];
}

/** Counts an entry under its reason. The most frequent reason stays first. */
export function skip(all: Skipped[], reason: Skipped["reason"], entry: Entry): void {
  const { text, line } = entry;
  let skipped = all.find((one) => one.reason === reason);
  if (!skipped) {
    skipped = { reason, count: 0, examples: [], lost: [] };
    all.push(skipped);
  }
  if (++skipped.count <= 3) skipped.examples.push({ text: excerpt(text), line });
  if (isLoss(skipped)) skipped.lost.push(entry);
  const previous = all[all.indexOf(skipped) - 1];
  if (previous && previous.count < skipped.count) all.sort((a, b) => b.count - a.count);
}

/** Whether a word may have been lost. A duplicate or a heading is no loss. */
export function isLoss({ reason }: Skipped): boolean {
  return reason !== "duplicate" && reason !== "heading";
}
