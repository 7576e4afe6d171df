// The puzzle of any day: the schedule's, or else an automatic one. Each good pool belongs to one day
// of a 180-day cycle, chosen by a hash of its letters, so no pool comes back sooner. A date picks one
// of the pools of its day in the cycle. A change to one pool therefore leaves the other days alone.
import type { Puzzle } from "../rules/bee.ts";
import { Random } from "../rules/random.ts";
import type { GradedPuzzle } from "./grades.ts";
import { type Span, spanOn, spansOf } from "./spans.ts";

/** A pool is written with the centers that it may have, as in `aeglmpx:gl`. */
export interface Daily {
  /** For each day of the cycle, its pools. */
  cycle: string[][];
  /** In order. spans.ts says how many days each lasts. */
  scheduled: [day: number, puzzle: string][];
  /** The day on which the last of them ends. */
  end: number;
}

export interface DailyPuzzle extends Puzzle {
  /** Its first day. */
  day: number;
  isScheduled: boolean;
}

const CYCLE_DAYS = 180;

/** If a list cannot fill the cycle, it uses the best grade that at least this many pools reach. */
const FEWEST_POOLS = 7;

function hash(seed: number, text: string): number {
  return new Random(seed, ...[...text].map((letter) => letter.charCodeAt(0))).below(2 ** 32);
}

const lettersOf = (entry: string): string => entry.split(":")[0];

function minBy<T>(items: readonly T[], measure: (item: T) => number): T {
  const values = items.map(measure);
  return items[values.indexOf(Math.min(...values))];
}

/** The pools that have puzzles of this grade or a better one, each with those puzzles' centers. */
function poolsUpTo(worstGrade: number, puzzles: readonly GradedPuzzle[]): string[] {
  const centers = new Map<string, string>();
  for (const { letters, center, grade } of puzzles) {
    if (grade <= worstGrade) centers.set(letters, (centers.get(letters) ?? "") + center);
  }
  return [...centers].map((entry) => entry.join(":"));
}

export function buildCycle(puzzles: readonly GradedPuzzle[]): Daily["cycle"] {
  const [best, good, all] = [0, 1, 2].map((grade) => poolsUpTo(grade, puzzles));
  const enough = all.length >= CYCLE_DAYS ? CYCLE_DAYS : FEWEST_POOLS;
  const pools = [best, good].find(({ length }) => length >= enough) ?? all;
  const cycle = Array.from({ length: Math.min(CYCLE_DAYS, pools.length) }, (): string[] => []);
  for (const entry of pools) cycle[hash(0, lettersOf(entry)) % cycle.length].push(entry);
  // A day that got no pool takes one from a day that got several.
  cycle.forEach((dayPools, day) => {
    if (dayPools.length > 0) return;
    const spares = cycle.filter(({ length }) => length > 1).flat();
    const spare = minBy(spares, (entry) => hash(day, lettersOf(entry)));
    const donor = cycle.find((other) => other.includes(spare)) as string[];
    dayPools.push(...donor.splice(donor.indexOf(spare), 1));
  });
  return cycle;
}

export function scheduledSpanOn(scheduled: Daily["scheduled"], day: number): Span | undefined {
  return spanOn(spansOf(scheduled.map(([start]) => start)), day);
}

/** Null if the day is not scheduled and the list has no pool to pick. */
export function puzzleOn(
  { cycle, scheduled }: Omit<Daily, "end">,
  day: number,
): DailyPuzzle | null {
  const span = scheduledSpanOn(scheduled, day);
  const row = scheduled.find(([start]) => start === span?.day);
  const pools = cycle[day % cycle.length];
  const entry = row?.[1] ?? (pools && minBy(pools, (one) => hash(day, lettersOf(one))));
  if (!entry) return null;
  const [letters, centers] = entry.split(":");
  const center = minBy([...centers], (one) => hash(day, letters + one));
  return { letters, center, day: row?.[0] ?? day, isScheduled: row !== undefined };
}
