// A puzzle's answers as readers meet them: which words they are, and which of them ranks go by.
import { type Answer, answerOf, type Rules } from "../rules/bee.ts";
import type { BoardOptions } from "./board.ts";
import { Keys } from "./keys.ts";

/** What is known of words besides their points. */
export interface Marks {
  /** Null if the list does not tell common words from the rest. */
  common: ReadonlySet<string> | null;
  masked: ReadonlySet<string>;
  rude: ReadonlySet<string>;
  /** Those that an add file marks as a bonus only. */
  bonus: ReadonlySet<string>;
  spellings: ReadonlyMap<string, string[]>;
}

export interface MarkedAnswer extends Answer {
  /** True of every word, if the list does not tell. */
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

/** The word as the list writes it, in all its ways. */
export function spelled({ word, spellings }: { word: string; spellings?: string[] }): string {
  return spellings?.join(" / ") ?? word;
}

/** No hint offers such a word, and no puzzle that we pick has one for a pangram. */
export function isOffensive({ masked, rude }: Pick<MarkedAnswer, "masked" | "rude">): boolean {
  return masked || rude;
}

export function mayCount(answer: MarkedAnswer): boolean {
  return !isOffensive(answer) && !answer.bonus;
}

/**
 * The words that ranks go by: those that an editor has vetted, or else the common ones, if the
 * puzzle has any. The rest are a bonus.
 */
export function rankedAnswers(
  answers: readonly MarkedAnswer[],
  vetted?: readonly string[],
): MarkedAnswer[] {
  const fit = answers.filter(mayCount);
  const ranked = fit.filter(({ word, common }) => vetted?.includes(word) ?? common);
  return vetted || ranked.length > 0 ? ranked : fit;
}

/**
 * Indexes usable words, so that a pool finds its own, in their order, without scanning them all.
 * A word's entry is made once, and shared by its pools.
 */
export function indexPools<Entry>(
  words: readonly string[],
  { alphabet, rules }: Omit<BoardOptions, "exclude">,
  entryOf: (word: string) => Entry,
): (letters: string) => Entry[] {
  const entries: Entry[] = Array(words.length);
  const keys = new Keys(alphabet, rules, words.length);
  const nodes = words.map((word) => keys.add(word));
  // The words of a key form a list, from its last to its first.
  const last = new Int32Array(keys.size).fill(-1);
  const before = nodes.map((node, at) => {
    const previous = last[node];
    last[node] = at;
    return previous;
  });
  return (letters) => {
    const found: number[] = [];
    for (const node of keys.within.subarray(0, keys.findWithin(letters))) {
      for (let at = last[node]; at >= 0; at = before[at]) found.push(at);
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
