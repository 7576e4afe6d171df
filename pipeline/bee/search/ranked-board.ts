// A board with every column that the leaderboard shows. Each column is indexed by puzzle number.
import { centersOf, isPangram, isUsable, keyOf, type Rules, wordPoints } from "../../rules/bee.ts";
import { placesOf } from "../../rules/places.ts";
import { geniusOf, threshold } from "../../rules/ranks.ts";
import { type Board, type BoardOptions, findBingos, solveBoard } from "../board.ts";
import { leaderboardOrder } from "../leaderboard.ts";
import type { Order, Sort } from "./view.ts";

export class RankedBoard {
  readonly board: Board;
  /** By puzzle, its center. */
  readonly centers: string;
  /** `letters` and `center` hold numbers that sort as the letters do. */
  readonly columns: Record<Sort, ArrayLike<number>>;
  /** 1 where one pangram alone reaches Genius. */
  readonly genius: ArrayLike<number>;
  private readonly byScore: Int32Array;
  private readonly orders = new Map<string, Int32Array>();

  constructor(words: readonly string[], options: BoardOptions) {
    const board = solveBoard(words, options);
    const { pools, starts, poolOf, scores } = board;
    const byPuzzle = (value: (pool: number, puzzle: number) => number): Float64Array =>
      new Float64Array(scores.length).map((_, puzzle) => value(poolOf[puzzle], puzzle));
    const spreads = pools.map((_, pool) => {
      const centerScores = scores.subarray(starts[pool], starts[pool + 1]);
      // Under some rules a center can score 0, and the ratio must stay finite.
      return Math.max(1, ...centerScores) / Math.max(1, Math.min(...centerScores));
    });
    const best = bestPangramPoints(words, options.rules);
    const [, geniusPercent] = geniusOf(options.rules);
    const places = placesOf(scores);

    this.board = board;
    this.centers = pools.map(centersOf).join("");
    this.byScore = leaderboardOrder(board, places);
    this.columns = {
      place: places,
      letters: poolOf,
      center: byPuzzle((_, puzzle) => this.centers.charCodeAt(puzzle)),
      score: scores,
      words: board.countWords(),
      pangrams: byPuzzle((pool) => board.pangramCounts[pool]),
      perfect: byPuzzle((pool) => board.perfectCounts[pool]),
      bingo: findBingos(
        words.filter((word) => isUsable(word, options.rules)),
        board,
        options,
      ),
      spread: byPuzzle((pool) => spreads[pool]),
    };
    this.genius = byPuzzle((pool, puzzle) =>
      Number((best.get(pools[pool]) ?? 0) >= threshold(geniusPercent, scores[puzzle])),
    );
  }

  /** The puzzle numbers by one column. Ties keep the leaderboard's own order. */
  sorted(sort: Sort, order: Order): Int32Array {
    if (sort === "score" && order === "desc") return this.byScore;
    const key = `${sort} ${order}`;
    const column = this.columns[sort];
    const sign = order === "asc" ? 1 : -1;
    const puzzles =
      this.orders.get(key) ?? this.byScore.slice().sort((a, b) => sign * (column[a] - column[b]));
    this.orders.set(key, puzzles);
    return puzzles;
  }
}

function bestPangramPoints(words: readonly string[], rules: Rules): Map<string, number> {
  const best = new Map<string, number>();
  for (const word of words.filter((word) => isPangram(word, rules))) {
    const letters = keyOf(word, rules);
    best.set(letters, Math.max(best.get(letters) ?? 0, wordPoints(word.length, true, rules)));
  }
  return best;
}
