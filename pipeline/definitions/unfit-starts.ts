// Finds the first letters of harmless words that read as an offensive word, such as JEW in JEWEL.

import type { UnfitStarts } from "../artifacts/definition-shards.ts";
import { lettersShown } from "../bee/hints/steps.ts";
import type { OffensiveWords } from "./screen.ts";

/** Model-labelled: pieces of English words that offend though the rules below would pass them. */
const PIECES = /nigg|^(?:nig|fuc|fuk|cun|kik)$/;

/** From this length on, an offensive word is recognized with a letter more or less, as in SHITT. */
const SHORTEST_LOOSE_MATCH = 4;

export function findUnfitStarts(
  words: readonly string[],
  { masked, rude }: OffensiveWords,
): UnfitStarts {
  const offensive = new Set([...masked, ...rude]);
  const listed = new Set(words);
  const cutShort = new Set([
    ...masked.map((word) => word.slice(0, -2)),
    ...[...offensive].map((word) => word.slice(0, -1)),
  ]);
  const isNear = (start: string): boolean =>
    (start.length >= SHORTEST_LOOSE_MATCH && cutShort.has(start)) ||
    (start.length > SHORTEST_LOOSE_MATCH && offensive.has(start.slice(0, -1)));
  // A start that is a harmless word of the list is safe: nobody reads WHITE as WHITEY.
  const isUnfit = (start: string): boolean =>
    offensive.has(start) || PIECES.test(start) || (isNear(start) && !listed.has(start));

  const starts = new Set<string>();
  for (const word of words) {
    if (offensive.has(word)) continue;
    const half = lettersShown(word, "half", () => true);
    const shown = lettersShown(word, "half", (start) => !isUnfit(start));
    for (let length = half; length > shown; length--) starts.add(word.slice(0, length));
  }
  return { format: 1, starts: [...starts].sort() };
}
