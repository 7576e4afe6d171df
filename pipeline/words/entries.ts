// Reading has two halves. A shape picks the entries out of a file, and cleaning decides which
// entries are words.

/** A piece of a file, as written. */
export interface Entry {
  text: string;
  /** Counted from 1. In JSON, the number of the item. */
  line: number;
  /** Marks a row that has nothing in the column. The text is then the whole row. */
  isEmpty?: boolean;
}
