// The puzzle of any day: the schedule's, or else one that we pick. For that, the good pools are dealt
// into a cycle of 180 turns by a hash of their letters, so that none comes back sooner, and each day
// draws among the pools of its turn. So a change to the list leaves all the other turns as they were.
import type { Puzzle } from "../rules/bee.ts";
import { Random } from "../rules/random.ts";
import type { GradedPuzzle } from "./grades.ts";
import { spanOn, spansOf } from "./spans.ts";

/** A pool is written with the centers that it may have, as in `aeglmpx:gl`. */
export interface Daily {
  cycle: string[][];
  /** In order. spans.ts says how long each stands. */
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

/** On a list too small for the whole cycle, a standard that fewer pools meet is no use. */
const FEWEST_POOLS = 7;

function draw(day: number, text: string): number {
  return new Random(day, ...[...text].map((letter) => letter.charCodeAt(0))).below(2 ** 32);
}

const lettersOf = (entry: string): string => entry.split(":")[0];

function first<T>(items: readonly T[], order: (item: T) => number): T {
  const turns = items.map(order);
  return items[turns.indexOf(Math.min(...turns))];
}

export function dealCycle(puzzles: readonly GradedPuzzle[]): Daily["cycle"] {
  const [best, good, all] = [0, 1, 2].map((standard) => {
    const centers = new Map<string, string>();
    for (const { letters, center, grade } of puzzles) {
      if (grade <= standard) centers.set(letters, (centers.get(letters) ?? "") + center);
    }
    return [...centers].map((entry) => entry.join(":"));
  });
  const enough = all.length >= CYCLE_DAYS ? CYCLE_DAYS : FEWEST_POOLS;
  const pools = [best, good].find(({ length }) => length >= enough) ?? all;
  const cycle = Array.from({ length: Math.min(CYCLE_DAYS, pools.length) }, (): string[] => []);
  for (const entry of pools) cycle[draw(0, lettersOf(entry)) % cycle.length].push(entry);
  cycle.forEach((turn, index) => {
    if (turn.length > 0) return;
    const spare = first(cycle.filter(({ length }) => length > 1).flat(), (entry) =>
      draw(index, lettersOf(entry)),
    );
    const home = cycle.find((other) => other.includes(spare)) as string[];
    turn.push(...home.splice(home.indexOf(spare), 1));
  });
  return cycle;
}

/** Null if the day is not scheduled and the list has no pool to pick. */
export function puzzleOn(
  { cycle, scheduled }: Omit<Daily, "end">,
  day: number,
): DailyPuzzle | null {
  const span = spanOn(spansOf(scheduled.map(([start]) => start)), day);
  const row = scheduled.find(([start]) => start === span?.day);
  const turn = cycle[day % cycle.length];
  const entry = row?.[1] ?? (turn && first(turn, (one) => draw(day, lettersOf(one))));
  if (!entry) return null;
  const [letters, centers] = entry.split(":");
  const center = first([...centers], (one) => draw(day, letters + one));
  return { letters, center, day: row?.[0] ?? day, isScheduled: row !== undefined };
}
