// The words that might be among the Times's answers, and how likely each is.
import { accepts, BEE, type Puzzle } from "../../rules/bee.ts";
import { isOffensive, type MarkedAnswer } from "../answers.ts";

export interface Candidate {
  word: string;
  /** The share of such words that the Times accepts. */
  chance: number;
  /** Whether it is in the list, is not masked, and is common if any word is. */
  common: boolean;
  /** A hint says only that such a word fits, until the player asks to see it. */
  offensive: boolean;
}

/** A list's word at this SCOWL level or below is as good as certain, so its level is not needed. */
export const CERTAIN_LEVEL = 40;

// Measured on 1,500 of the Times's puzzles, by SCOWL level. See docs/internals/coach.md.
const COMMON: Record<number, number> = { 50: 0.93, 55: 0.6, 60: 0.62 };
const UNCOMMON: Record<number, number> = { 70: 0.18 };
const UNLISTED: Record<number, number> = { 50: 0.59, 55: 0.21, 60: 0.56, 70: 0.1 };
const OTHERWISE = { common: 0.99, uncommon: 0.14, unlisted: 0.64 };
/** What an offensive word's chance is multiplied by. This was measured on 300 puzzles. */
const IF_OFFENSIVE = { rude: 0.7, masked: 0.05 };

/**
 * The list's answers and SCOWL's, the likeliest first, and then the shortest, which gives away the
 * least. `levels` is empty for a list that is not built in.
 */
export function findCandidates(
  puzzle: Puzzle,
  answers: readonly MarkedAnswer[],
  levels: ReadonlyMap<string, number>,
): Candidate[] {
  const candidates = answers.map((answer) => {
    const { word, common } = answer;
    const level = levels.get(word) ?? 0;
    const chance = common
      ? (COMMON[level] ?? OTHERWISE.common)
      : (UNCOMMON[level] ?? OTHERWISE.uncommon);
    if (!isOffensive(answer)) return { word, chance, common, offensive: false };
    const share = IF_OFFENSIVE[answer.masked ? "masked" : "rude"];
    return { word, chance: chance * share, common: common && !answer.masked, offensive: true };
  });
  const listed = new Set(answers.map(({ word }) => word));
  for (const [word, level] of levels) {
    if (!accepts(puzzle, word, BEE) || listed.has(word)) continue;
    const chance = UNLISTED[level] ?? OTHERWISE.unlisted;
    candidates.push({ word, chance, common: false, offensive: false });
  }
  return candidates.sort(
    (a, b) => b.chance - a.chance || a.word.length - b.word.length || (a.word < b.word ? -1 : 1),
  );
}
