// One board with all that the leaderboard shows of it, as columns by puzzle number.

import { letterSet } from "../../rules/alphabet.ts";
import { isPangram, POOL_SIZE, wordPoints } from "../../rules/bee.ts";
import { placesOf } from "../../rules/places.ts";
import { RANK_PERCENTS, threshold } from "../../rules/ranks.ts";
import { findBingos } from "../bingo.ts";
import { type BoardOptions, solveBoard } from "../board.ts";
import { leaderboardOrder } from "../leaderboard.ts";
import type { Order, Sort } from "./view.ts";

export class RankedBoard {
  readonly pools: string[];
  /** `letters` and `center` hold numbers that sort as the letters do. */
  readonly columns: Record<Sort, ArrayLike<number>>;
  /** 1 where one pangram alone reaches Genius. */
  readonly genius: ArrayLike<number>;
  private readonly byScore: Int32Array;
  private readonly orders = new Map<string, Int32Array>();

  constructor(words: readonly string[], options: BoardOptions) {
    const board = solveBoard(words, options);
    const { pools, scores } = board;
    const byPuzzle = (value: (pool: number, puzzle: number) => number): Float64Array =>
      new Float64Array(scores.length).map((_, puzzle) => value(poolOf(puzzle), puzzle));
    const spreads = pools.map((_, pool) => {
      const centers = scores.subarray(pool * POOL_SIZE, (pool + 1) * POOL_SIZE);
      return Math.max(...centers) / Math.min(...centers);
    });
    const best = bestPangramPoints(words);

    this.pools = pools;
    const places = placesOf(scores);
    this.byScore = leaderboardOrder(board, places);
    this.columns = {
      place: places,
      letters: byPuzzle((pool) => pool),
      center: byPuzzle((pool, puzzle) => pools[pool].charCodeAt(puzzle % POOL_SIZE)),
      score: scores,
      words: board.wordCounts,
      pangrams: byPuzzle((pool) => board.pangramCounts[pool]),
      perfect: byPuzzle((pool) => board.perfectCounts[pool]),
      bingo: findBingos(words, pools, options.alphabet),
      spread: byPuzzle((pool) => spreads[pool]),
    };
    this.genius = byPuzzle((pool, puzzle) =>
      Number((best.get(pools[pool]) ?? 0) >= threshold(RANK_PERCENTS.Genius, scores[puzzle])),
    );
  }

  /** The puzzle numbers by one column. Ties keep the leaderboard's own order. */
  sorted(sort: Sort, order: Order): Int32Array {
    if (sort === "score" && order === "desc") return this.byScore;
    const key = `${sort} ${order}`;
    const [column, sign] = [this.columns[sort], order === "asc" ? 1 : -1];
    const puzzles =
      this.orders.get(key) ?? this.byScore.slice().sort((a, b) => sign * (column[a] - column[b]));
    this.orders.set(key, puzzles);
    return puzzles;
  }
}

export function poolOf(puzzle: number): number {
  return Math.floor(puzzle / POOL_SIZE);
}

function bestPangramPoints(words: readonly string[]): Map<string, number> {
  const best = new Map<string, number>();
  for (const word of words.filter(isPangram)) {
    const letters = letterSet(word);
    best.set(letters, Math.max(best.get(letters) ?? 0, wordPoints(word.length, true)));
  }
  return best;
}
