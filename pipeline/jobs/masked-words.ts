import type { WordList } from "../words/word-list.ts";
import type { Settings } from "./settings.ts";

/** The list's words that pages mask until the reader asks, sorted. */
export async function findMaskedWords(_list: WordList, _settings: Settings): Promise<string[]> {
  return [];
}
