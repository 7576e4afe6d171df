import { CHAIN_START_LENGTH, chainTo, previousSteps } from "../../../pipeline/rules/chain.ts";
import { hasWord } from "../../../pipeline/rules/tile-game.ts";
import type { FetchedList } from "../../components/use-field.ts";

export type Finding =
  | { kind: "chain"; steps: string[] }
  /**
   * The word has no chain. These are the most steps that lead to it, from a word that is too long
   * to start one.
   */
  | { kind: "stuck"; steps: string[] }
  | { kind: "stranger"; letter: string }
  | { kind: "short" | "unlisted" };

/** A word's chain, or why it has none. Of several chains, one with no masked step is chosen. */
export function findChain(
  word: string,
  { words, alphabet, masked }: FetchedList & { alphabet: string },
): Finding {
  const isWord = (text: string): boolean => hasWord(words, text);
  const letter = [...word].find((typed) => !alphabet.includes(typed));
  if (letter !== undefined) return { kind: "stranger", letter };
  if (word.length < CHAIN_START_LENGTH) return { kind: "short" };
  if (!isWord(word)) return { kind: "unlisted" };

  const isPolite = (text: string): boolean => text === word || (isWord(text) && !masked.has(text));
  const chain = chainTo(word, isPolite) ?? chainTo(word, isWord);
  if (chain) return { kind: "chain", steps: chain.steps };
  return { kind: "stuck", steps: longestRun(word, isWord) };
}

/** Shrinks the word a letter at a time, keeping one way down to each word of each length. */
function longestRun(word: string, isWord: (text: string) => boolean): string[] {
  let runs = [[word]];
  for (;;) {
    const shorter = new Map<string, string[]>();
    for (const run of runs) {
      for (const step of previousSteps(run[0]).filter(isWord)) shorter.set(step, [step, ...run]);
    }
    if (shorter.size === 0) return runs[0];
    runs = [...shorter.values()];
  }
}
