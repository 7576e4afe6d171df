// Reading has two halves. A shape (lines, table, JSON, Hunspell) picks the entries out of a file,
// and cleaning decides which entries are words.

/** A piece of a file, as written. */
export interface Entry {
  text: string;
  /** Counted from 1. In a JSON document, the number of the item. */
  line: number;
}

/** A column's heading, its number counted from 1, or "all". */
export type Column = string | number;

export interface Source {
  /** What messages call the file. Its extension is a hint, where the content leaves a doubt. */
  name: string;
  column?: Column;
}

export interface Shaped {
  /** How the file is laid out, in a few words for the user. */
  shape: string;
  entries: Entry[];
  /** Titles, headers and totals, which give no word. */
  headings?: Entry[];
  /** Rows that have nothing where the word should be. */
  blanks?: Entry[];
  /** Doubts that the user must hear of, as whole sentences. */
  notices?: string[];
  unit?: "item";
}

export const PLAIN_SHAPE = "one word a line";

export function wantsAllColumns({ column }: Source): boolean {
  return String(column).toLowerCase() === "all";
}

const LONGEST_QUOTE = 40;

/** A user's text, made short and safe to print in a terminal. */
export function excerpt(text: string, length = LONGEST_QUOTE): string {
  const short = text.length > length ? `${text.slice(0, length)}…` : text;
  return short.replace(/\s/g, " ").replace(/[\p{Cc}\p{Cf}\p{Cs}]/gu, "\uFFFD");
}

export function quoted(text: string): string {
  return `"${excerpt(text)}"`;
}
