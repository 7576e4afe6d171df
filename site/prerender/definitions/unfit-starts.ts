// Finds the first letters of harmless words that read as an offensive word, such as JEW in JEWEL.
import { lettersShown } from "../../../pipeline/bee/hints/steps.ts";
import type { UnfitStarts } from "../../components/definitions/shards.ts";
import type { Offensive } from "./screen.ts";

/** Model-labelled: pieces of English words that offend though the rules below would pass them. */
const PIECES = /nigg|^(?:nig|fuc|fuk|cun|kik)$/;

/** An offensive word this long is still read with a letter more or less, as in SHITT and FAGGO. */
const SHORTEST_LOOSE_MATCH = 4;

export function findUnfitStarts(
  words: readonly string[],
  { masked, rude }: Offensive,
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
  // A harmless word reads as itself: WHITE is not taken for WHITEY.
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
