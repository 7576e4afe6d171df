// The words of SCOWL that hints need, beside the list's own.
import { packWords } from "../artifacts/front-coding.ts";
import { CERTAIN_LEVEL } from "../bee/hints/candidates.ts";
import { isUsable } from "../rules/bee.ts";
import { splitWords, type WordList } from "../words/word-list.ts";
import { findMaskedWords } from "./masking/masked-words.ts";
import type { Settings } from "./settings.ts";

/** Each word's level. A word that the list lacks is left out if it would be masked. */
export async function findLevels(
  list: WordList & { scowlLevels?: (() => Promise<Map<string, number>>) | null },
  settings: Settings,
  isWanted: (word: string) => boolean,
): Promise<Map<string, number>> {
  const wanted = [...((await list.scowlLevels?.()) ?? [])].filter(([word]) => isWanted(word));
  const levels = new Map(wanted);
  const unlisted = new Set(levels.keys());
  for (const word of splitWords(list.text)) {
    if (unlisted.delete(word) && (levels.get(word) as number) <= CERTAIN_LEVEL) levels.delete(word);
  }
  const text = [...unlisted].sort().join("\n");
  for (const word of await findMaskedWords({ ...list, text }, settings)) levels.delete(word);
  return levels;
}

/** The same as an artifact, for the browser. */
export async function findHintWords(
  list: WordList,
  settings: Settings,
): Promise<{ levels: { level: number; packed: string }[] }> {
  const levels = await findLevels(list, settings, isUsable);
  const words = [...levels.keys()].sort();
  return {
    levels: [...new Set(levels.values())]
      .sort((a, b) => a - b)
      .map((level) => {
        const ofLevel = words.filter((word) => levels.get(word) === level);
        return { level, packed: packWords(ofLevel, () => false) };
      }),
  };
}
