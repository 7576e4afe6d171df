// For pages at build time. A browser script is given the masked words, or fetches them.
import { results } from "./results.ts";

const masked = new Set(results.masked.words);

export function isMasked(word: string): boolean {
  return masked.has(word);
}
