// Finds a puzzle's answers, marks them, and says which of them count toward a rank.
import { type Answer, answerOf, isPangram, keyOf, type Rules } from "../rules/bee.ts";
import type { BoardOptions } from "./board.ts";
import { KeyTrie } from "./keys.ts";

/** What is known of words besides their points. */
export interface Marks {
  /** Null if the list does not tell common words from the rest. */
  common: ReadonlySet<string> | null;
  masked: ReadonlySet<string>;
  rude: ReadonlySet<string>;
  /** The words that an add file marks as a bonus only. */
  bonus: ReadonlySet<string>;
  spellings: ReadonlyMap<string, string[]>;
}

export interface MarkedAnswer extends Answer {
  /** True of every word if the list does not say which are common. */
  common: boolean;
  masked: boolean;
  rude: boolean;
  bonus: boolean;
  /** Absent if the list writes the word only as it is typed. */
  spellings?: string[];
}

export function markAnswer(word: string, marks: Marks, rules: Rules): MarkedAnswer {
  const { points, pangram } = answerOf(word, rules);
  return {
    word,
    points,
    pangram,
    common: marks.common?.has(word) ?? true,
    masked: marks.masked.has(word),
    rude: marks.rude.has(word),
    bonus: marks.bonus.has(word),
    spellings: marks.spellings.get(word),
  };
}

/** Every spelling that the list has for the word, as in "schon / schön". */
export function spelled({ word, spellings }: { word: string; spellings?: string[] }): string {
  return spellings?.join(" / ") ?? word;
}

/** No hint offers such a word, and no puzzle that we pick has one for a pangram. */
export function isOffensive({ masked, rude }: Pick<MarkedAnswer, "masked" | "rude">): boolean {
  return masked || rude;
}

/** The pools that have an offensive pangram. */
export function findOffensivePools(
  words: readonly string[],
  { masked, rude }: Pick<Marks, "masked" | "rude">,
  rules: Rules,
): Set<string> {
  const offensive = words.filter((word) => masked.has(word) || rude.has(word));
  const pangrams = offensive.filter((word) => isPangram(word, rules));
  return new Set(pangrams.map((word) => keyOf(word, rules)));
}

export function mayCount(answer: MarkedAnswer): boolean {
  return !isOffensive(answer) && !answer.bonus;
}

/**
 * The words that count toward a rank: those that an editor has vetted, or else the common ones, if
 * the puzzle has any. The rest are a bonus.
 */
export function countedAnswers(
  answers: readonly MarkedAnswer[],
  vetted?: readonly string[],
): MarkedAnswer[] {
  const fit = answers.filter(mayCount);
  const ranked = fit.filter(({ word, common }) => vetted?.includes(word) ?? common);
  return vetted || ranked.length > 0 ? ranked : fit;
}

/**
 * Indexes usable words. The function that it returns gives the entries of a pool's words, in the
 * words' order. A word's entry is made once, and shared by its pools.
 */
export function indexPools<Entry>(
  words: readonly string[],
  { alphabet, rules }: Omit<BoardOptions, "exclude">,
  entryOf: (word: string) => Entry,
): (letters: string) => Entry[] {
  const trie = new KeyTrie(alphabet, rules);
  const wordsByNode = trie.groupByNode(words);
  const entries: Entry[] = Array(words.length);
  return (letters) => {
    const found: number[] = [];
    for (const node of trie.findSubsets(letters)) {
      for (const at of wordsByNode[node]) found.push(at);
    }
    return Array.from(new Int32Array(found).sort(), (at) => (entries[at] ??= entryOf(words[at])));
  };
}

/** The same for a puzzle's answers, or with no center, for a whole pool's. */
export function indexAnswers(
  words: readonly string[],
  marks: Marks,
  options: Omit<BoardOptions, "exclude">,
): (letters: string, center?: string) => MarkedAnswer[] {
  const answersOf = indexPools(words, options, (word) => markAnswer(word, marks, options.rules));
  return (letters, center = "") => answersOf(letters).filter(({ word }) => word.includes(center));
}
