// The fast path. Most lists are one lower-case word a line and nothing else, which one scan
// proves. It gives exactly what the full reader would, and leaves to it anything to report.
import { isWordHeading } from "./clues.ts";
import { MAX_ENTRIES, MAX_WORD_LENGTH } from "./limits.ts";

/** The list's words, sorted, or null if the text is not such a list. */
export function readPlainList(text: string, alphabet: string): string[] | null {
  if (new RegExp(`[^${alphabet}\\r\\n]`).test(text)) return null;
  const lines = text.includes("\r") ? text.replaceAll("\r\n", "\n") : text;
  if (lines.includes("\r")) return null;
  const words = lines.trim().split("\n", MAX_ENTRIES + 1);
  if (words.length > MAX_ENTRIES || isWordHeading(words[0])) return null;
  return isClean(words) || isClean(words.sort()) ? words : null;
}

/** Whether the words ascend strictly, so that none is empty or repeated, and none is too long. */
function isClean(words: string[]): boolean {
  let previous = "";
  for (const word of words) {
    if (word <= previous || word.length > MAX_WORD_LENGTH) return false;
    previous = word;
  }
  return true;
}
