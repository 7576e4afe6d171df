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
    for (const letter of letters) subsets.push(...subsets.map((subset) => subset + letter));
    return subsets.flatMap((subset) => bySet.get(subset) ?? []).sort();
  };
}
