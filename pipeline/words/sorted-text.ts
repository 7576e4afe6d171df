// The fastest path. A published list is often clean and in order already, and splitting it into
// words takes longer than scoring it. So it is checked where it lies, and split only on demand.
import { isHeading } from "./clues.ts";
import { MAX_ENTRIES, MAX_WORD_LENGTH } from "./limits.ts";

export interface SortedText {
  /** The words, joined by line feeds. */
  text: string;
  count: number;
}

/** Null unless each line is one word in the alphabet, and sorts after the line before. */
export function asSortedText(file: string, alphabet: string): SortedText | null {
  const text = (file.includes("\r") ? file.replaceAll("\r\n", "\n") : file).trimEnd();
  if (new RegExp(`[^${alphabet}\\n]`).test(text) || isHeading(text.split("\n", 1)[0])) return null;
  let count = 0;
  for (let start = 0, previous = 0; start <= text.length; count++) {
    const lineFeed = text.indexOf("\n", start);
    const end = lineFeed < 0 ? text.length : lineFeed;
    if (end === start || end - start > MAX_WORD_LENGTH) return null;
    if (start > 0 && !sortsAfter(text, previous, start, end)) return null;
    previous = start;
    start = end + 1;
  }
  return count > MAX_ENTRIES ? null : { text, count };
}

/** The earlier word needs no end: its line feed sorts before any letter. */
function sortsAfter(text: string, earlier: number, start: number, end: number): boolean {
  for (let i = 0; start + i < end; i++) {
    const difference = text.charCodeAt(start + i) - text.charCodeAt(earlier + i);
    if (difference !== 0) return difference > 0;
  }
  return false;
}
