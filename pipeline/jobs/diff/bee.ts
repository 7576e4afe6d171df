// What a change of list does to the standard leaderboard.
import type { Results } from "../../artifacts/schemas.ts";
import { indexPools } from "../../bee/answers.ts";
import { centersOf, isPangram } from "../../rules/bee.ts";
import { byPlace, placingOf, puzzlesOf, type ScoredPuzzle } from "../../rules/places.ts";

/** A pool that was gained or lost, shown as its best puzzle. */
export interface PoolChange extends ScoredPuzzle {
  /** The pangrams that came or went with the pool. It is empty if an option caused the change. */
  pangrams: string[];
}

interface Leader extends ScoredPuzzle {
  place: number;
  /** Null if the puzzle is new. */
  oldScore: number | null;
  oldPlace: number | null;
}

export interface BeeDiff {
  /** The highest scores first. */
  pools: { gained: PoolChange[]; lost: PoolChange[] };
  /** The puzzles on both boards whose score differs, the largest move first. */
  moved: (ScoredPuzzle & { oldScore: number })[];
  topTen: Leader[];
}

type Side = Pick<Results, "bee" | "places" | "options" | "rules">;

const TOP = 10;

export function compareBee(
  before: Side,
  after: Side,
  words: { added: string[]; removed: string[] },
): BeeDiff {
  const old = new Map(before.bee.pools.map((pool) => [pool.letters, pool]));
  const puzzles = after.bee.pools.flatMap(puzzlesOf).map((puzzle) => {
    const at = centersOf(puzzle.letters).indexOf(puzzle.center);
    return { ...puzzle, oldScore: old.get(puzzle.letters)?.scores[at] ?? null };
  });
  const placeIn = (side: Side, score: number | null): number | null =>
    score === null ? null : (placingOf(side.places.full, score)?.place ?? null);
  return {
    pools: {
      gained: poolsOnlyIn(after, before, words.added),
      lost: poolsOnlyIn(before, after, words.removed),
    },
    moved: puzzles
      .flatMap(({ oldScore, ...puzzle }) =>
        oldScore === null || oldScore === puzzle.score ? [] : [{ ...puzzle, oldScore }],
      )
      .sort(
        (a, b) => Math.abs(b.score - b.oldScore) - Math.abs(a.score - a.oldScore) || byPlace(a, b),
      ),
    topTen: puzzles
      .sort(byPlace)
      .slice(0, TOP)
      .map((puzzle) => ({
        ...puzzle,
        place: placeIn(after, puzzle.score) as number,
        oldPlace: placeIn(before, puzzle.oldScore),
      })),
  };
}

function poolsOnlyIn(side: Side, other: Side, words: string[]): PoolChange[] {
  const others = new Set(other.bee.pools.map(({ letters }) => letters));
  const pangramsOf = indexPools(
    words.filter((word) => isPangram(word, side.rules)),
    { ...side.options, rules: side.rules },
    (word) => word,
  );
  return side.bee.pools
    .filter(({ letters }) => !others.has(letters))
    .map((pool) => ({ ...puzzlesOf(pool).sort(byPlace)[0], pangrams: pangramsOf(pool.letters) }))
    .sort(byPlace);
}
