// The words that might be among the Times's answers, and how likely each is.
import { accepts, type Puzzle } from "../../rules/bee.ts";

export interface Candidate {
  word: string;
  /** The share of such words that the Times accepts. */
  chance: number;
  /** Whether it counts toward our own total: it is in the list, and common if any word is. */
  common: boolean;
  /** No hint offers a masked word. */
  masked: boolean;
}

/** A list's word at this SCOWL level or below is as good as certain, so its level is not needed. */
export const CERTAIN_LEVEL = 40;

// Measured on 1,500 of the Times's puzzles, by SCOWL level. See docs/coach.md.
const COMMON: Record<number, number> = { 50: 0.93, 55: 0.6, 60: 0.62 };
const UNCOMMON: Record<number, number> = { 70: 0.18 };
const UNLISTED: Record<number, number> = { 50: 0.59, 55: 0.21, 60: 0.56, 70: 0.1 };
const OTHERWISE = { common: 0.99, uncommon: 0.14, unlisted: 0.64 };

/**
 * The list's answers and SCOWL's, the likeliest first, and then the shortest, which gives away the
 * least. `levels` is empty for a list that is not built in.
 */
export function findCandidates(
  puzzle: Puzzle,
  answers: readonly Omit<Candidate, "chance">[],
  levels: ReadonlyMap<string, number>,
): Candidate[] {
  const candidates = answers.map(({ word, common, masked }) => {
    const level = levels.get(word) ?? 0;
    const chance = common
      ? (COMMON[level] ?? OTHERWISE.common)
      : (UNCOMMON[level] ?? OTHERWISE.uncommon);
    return { word, chance, common, masked };
  });
  const listed = new Set(answers.map(({ word }) => word));
  for (const [word, level] of levels) {
    if (!accepts(puzzle, word) || listed.has(word)) continue;
    const chance = UNLISTED[level] ?? OTHERWISE.unlisted;
    candidates.push({ word, chance, common: false, masked: false });
  }
  return candidates.sort(
    (a, b) => b.chance - a.chance || a.word.length - b.word.length || (a.word < b.word ? -1 : 1),
  );
}
