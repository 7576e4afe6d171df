import { counted } from "../rules/wording.ts";
import { type Entry, excerpt } from "./entries.ts";
import { MAX_WORD_LENGTH } from "./limits.ts";

/** What each reason is called, for one entry and for several. */
const REASONS = {
  heading: ["title, header or total", "titles, headers or totals"],
  duplicate: ["duplicate", "duplicates"],
  name: ["name", "names"],
  phrase: ["phrase", "phrases"],
  apostrophe: ["word with an apostrophe", "words with an apostrophe"],
  hyphen: ["hyphenated word", "hyphenated words"],
  alphabet: [
    "word with an accent or a letter outside the alphabet",
    "words with an accent or a letter outside the alphabet",
  ],
  symbol: ["entry with a digit or a symbol", "entries with a digit or a symbol"],
  blank: ["row with no word in its column", "rows with no word in their column"],
  long: [`word of over ${MAX_WORD_LENGTH} letters`, `words of over ${MAX_WORD_LENGTH} letters`],
} as const;

export type SkipReason = keyof typeof REASONS;

export interface Skipped {
  reason: SkipReason;
  count: number;
  /** The first few. */
  examples: Entry[];
}

const MAX_EXAMPLES = 3;

export class SkipTally {
  private readonly byReason = new Map<SkipReason, Skipped>();

  add(reason: SkipReason, { text, line }: Entry): void {
    const skipped = this.byReason.get(reason) ?? { reason, count: 0, examples: [] };
    if (skipped.count++ === 0) this.byReason.set(reason, skipped);
    if (skipped.count <= MAX_EXAMPLES) skipped.examples.push({ text: excerpt(text), line });
  }

  /** The most frequent reason first. */
  list(): Skipped[] {
    return [...this.byReason.values()].sort((a, b) => b.count - a.count);
  }
}

/** Whether the list is poorer for it. A duplicate or a heading is no loss. */
export function isLoss({ reason }: Skipped): boolean {
  return reason !== "duplicate" && reason !== "heading";
}

/** "3 names". */
export function countSkipped({ reason, count }: Skipped): string {
  const [one, several] = REASONS[reason];
  return counted(count, one, several);
}
