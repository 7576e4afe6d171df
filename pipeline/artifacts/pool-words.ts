import { letterSet } from "../rules/alphabet.ts";

/** Indexes the usable words, so that a page finds a pool's words without scanning the list. */
export function indexPoolWords(words: readonly string[]): (letters: string) => string[] {
  const bySet = new Map<string, string[]>();
  for (const word of words) {
    const set = letterSet(word);
    const group = bySet.get(set);
    if (group) group.push(word);
    else bySet.set(set, [word]);
  }
  return (letters) => {
    const subsets = [""];
    const found: string[] = [];
    for (const letter of letters) {
      for (let index = subsets.length - 1; index >= 0; index--) {
        const subset = subsets[index] + letter;
        subsets.push(subset);
        for (const word of bySet.get(subset) ?? []) found.push(word);
      }
    }
    return found.sort();
  };
}
