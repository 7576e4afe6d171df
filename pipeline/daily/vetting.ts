// Checks and refreshes the answers that an editor has written in a row of the schedule.

import { countedAnswers, type MarkedAnswer, mayCount } from "../bee/answers.ts";
import { firstOutside } from "../rules/alphabet.ts";
import { accepts, isPangram, keyOf, type Puzzle, type Refusal, whyRefused } from "../rules/bee.ts";
import { spell } from "../rules/letters.ts";
import type { PoolSpelling } from "../rules/typed-letters.ts";

export interface ScheduleRow extends Puzzle {
  day: number;
  line: number;
  /** The entries in its cell of answers, as the editor wrote them. */
  entries: string[];
  /** The words among them that the puzzle accepts. Without any, the day follows the list. */
  vetted?: string[];
}

/** Why an entry does not count toward a rank. */
export type Fault = Refusal | "not in the list" | "offensive" | "bonus";

/**
 * True if the editor has changed a row's letters, and left the answers to the old ones: a pangram
 * of another pool, and words of that pool alone.
 */
function isForOtherLetters(
  { letters }: Puzzle,
  entries: string[],
  spelling: PoolSpelling,
): boolean {
  const { rules } = spelling;
  const words = entries.map((entry) => spell(entry, spelling));
  const pangram = words.find((word) => isPangram(word, rules));
  if (pangram === undefined || keyOf(pangram, rules) === letters) return false;
  return words.every((word) => firstOutside(word, pangram) === undefined);
}

export function findVetted(
  puzzle: Puzzle,
  entries: string[],
  spelling: PoolSpelling,
): string[] | undefined {
  const vetted = entries
    .map((entry) => spell(entry, spelling))
    .filter((word) => accepts(puzzle, word, spelling.rules));
  return vetted.length === 0 || isForOtherLetters(puzzle, entries, spelling) ? undefined : vetted;
}

/** `answers` are the list's answers to the puzzle. Null if the word counts. */
export function whyNotCounted(
  word: string,
  puzzle: Puzzle,
  answers: readonly MarkedAnswer[],
  { rules }: PoolSpelling,
): Fault | null {
  const answer = answers.find((listed) => listed.word === word);
  if (!answer) return whyRefused(word, puzzle, rules) ?? "not in the list";
  if (mayCount(answer)) return null;
  return answer.bonus ? "bonus" : "offensive";
}

interface Refreshed {
  entries: string[];
  added: string[];
  dropped: string[];
}

/**
 * A row's entries, brought up to date with the list. A word that the cell lacks may have been
 * struck, so only the words in `named`, those of the add file, are added. A cell that is empty, or
 * is for other letters, has not been vetted, and is filled in full.
 */
export function refreshEntries(
  row: ScheduleRow,
  answers: readonly MarkedAnswer[],
  named: ReadonlySet<string>,
  spelling: PoolSpelling,
): Refreshed {
  const { entries } = row;
  const isUnvetted = entries.length === 0 || isForOtherLetters(row, entries, spelling);
  const wanted = isUnvetted
    ? countedAnswers(answers)
    : answers.filter((answer) => row.vetted && mayCount(answer) && named.has(answer.word));
  const written = new Set(entries.map((entry) => spell(entry, spelling)));
  const added = wanted.map(({ word }) => word).filter((word) => !written.has(word));
  const dropped = entries.filter((entry) =>
    whyNotCounted(spell(entry, spelling), row, answers, spelling),
  );
  const kept = entries.filter((entry) => !dropped.includes(entry));
  // An empty cell would make the day follow the list, and so bring back the struck words.
  if (kept.length + added.length === 0) return { entries, added: [], dropped: [] };
  return { entries: [...kept, ...added], added, dropped };
}
