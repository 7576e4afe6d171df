// The puzzle of a day. Each day puts the pools in an order of its own, by a hash of the day and the
// pool alone, and takes the first that makes a good puzzle. So a change to the list matters only if
// it spoils that very puzzle, or makes a good one of a pool that the day puts before it.
import type { MarkedAnswer, Puzzle } from "../rules/bee.ts";
import { Random } from "../rules/random.ts";

export interface OfferedPuzzle extends Puzzle {
  answers: readonly MarkedAnswer[];
}

export interface Choices {
  /** The pools to choose from, each with a pangram. */
  pools: Iterable<string>;
  puzzlesOf(letters: string): OfferedPuzzle[];
}

/** A pool is first in line on one day in this many, which keeps it from coming back sooner. */
const CYCLE_DAYS = 180;

/** What a puzzle's common words must meet, best first. The first is the size of the Times's. */
const STANDARDS = [
  { minWords: 20, maxWords: 60, minPoints: 60, maxPoints: 300, minPangrams: 1 },
  { minWords: 10, maxWords: 120, minPoints: 0, maxPoints: Infinity, minPangrams: 1 },
  { minWords: 0, maxWords: Infinity, minPoints: 0, maxPoints: Infinity, minPangrams: 0 },
];

/** A standard that fewer pools meet would give the same few puzzles day after day. */
const ENOUGH_POOLS = 7;

/** The date on the player's own calendar, as days since 1970. */
export function localDay(now: Date): number {
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / 86_400_000;
}

/** Null if the list has no pool, or none without a masked pangram. */
export function dailyPuzzle({ pools, puzzlesOf }: Choices, day: number): Puzzle | null {
  const isDue = (letters: string): boolean => draw(0, letters) % CYCLE_DAYS === day % CYCLE_DAYS;
  const inLine = [...pools]
    .map((letters) => ({ letters, turn: draw(day, letters) - (isDue(letters) ? 2 ** 32 : 0) }))
    .sort((a, b) => a.turn - b.turn || (a.letters < b.letters ? -1 : 1));

  let good: Puzzle[] = [];
  for (const standard of STANDARDS) {
    good = [];
    for (const { letters } of inLine) {
      const [first] = puzzlesOf(letters)
        .filter((puzzle) => meets(puzzle, standard))
        .sort((a, b) => draw(day, letters + a.center) - draw(day, letters + b.center));
      if (first) good.push({ letters, center: first.center });
      if (good.length === ENOUGH_POOLS) return good[0];
    }
  }
  return good[0] ?? null;
}

function meets({ answers }: OfferedPuzzle, standard: (typeof STANDARDS)[number]): boolean {
  if (answers.some(({ pangram, masked }) => pangram && masked)) return false;
  const words = answers.filter(({ common, masked }) => common && !masked);
  const points = words.reduce((sum, answer) => sum + answer.points, 0);
  return (
    words.length >= standard.minWords &&
    words.length <= standard.maxWords &&
    points >= standard.minPoints &&
    points <= standard.maxPoints &&
    words.filter(({ pangram }) => pangram).length >= standard.minPangrams
  );
}

function draw(day: number, text: string): number {
  return new Random(day, ...[...text].map((letter) => letter.charCodeAt(0))).below(2 ** 32);
}
