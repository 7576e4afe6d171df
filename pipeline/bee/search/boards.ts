// Answers any view of the leaderboard from the words alone. It keeps each board that it has solved
// and each order that it has sorted, so a keystroke costs only one pass over the puzzles. It runs in
// a browser's worker, at build time for the first rows, and on the command line.
import { firstOutside } from "../../rules/alphabet.ts";
import { firstLacking, type Puzzle } from "../../rules/bee.ts";
import { attempt, Mistake } from "../../rules/input-error.ts";
import type { ScoreCounts } from "../../rules/places.ts";
import { emptyPage, type Page, pageOf } from "./pages.ts";
import { RankedBoard } from "./ranked-board.ts";
import { readSearch, type Search, type SearchRules } from "./read-search.ts";
import { DEFAULT_VIEW, type Sort, type View } from "./view.ts";

export type Line = Puzzle & Record<Exclude<Sort, keyof Puzzle>, number>;

export interface ScoredPage extends Page<Line> {
  /** The scores of the matches on all the pages, and of the lines with no search. */
  scores: Record<"matches" | "all", ScoreCounts>;
}

export class Boards {
  private readonly solved = new Map<string, RankedBoard>();
  private readonly counted = new Map<string, ScoreCounts>();

  constructor(
    private readonly list: Record<"words" | "common", readonly string[]>,
    private readonly options: SearchRules,
  ) {}

  /** A search with a mistake gives a page with no lines. */
  page(view: View): ScoredPage {
    const board = this.board(view);
    const all = this.allScores(view);
    const chosen = attempt(() => this.choose(view));
    if (chosen instanceof Mistake)
      return { ...emptyPage(this.total(view), chosen), scores: { all, matches: [] } };
    const puzzles = keepChosen(board.sorted(view.sort, view.order), chosen);
    const page = pageOf(puzzles, this.total(view), view.page);
    const lines = page.lines.map((puzzle) => lineAt(board, puzzle));
    return { ...page, lines, scores: { all, matches: countChosen(board, chosen) } };
  }

  /** How many lines the view would have with no search. */
  total(view: View): number {
    const { pools, scores } = this.board(view).board;
    return view.pools ? pools.length : scores.length;
  }

  /** The lines of all the view's pages. Throws the Mistake in a search that has one. */
  lines(view: View): Line[] {
    const board = this.board(view);
    const puzzles = keepChosen(board.sorted(view.sort, view.order), this.choose(view));
    return Array.from(puzzles, (puzzle) => lineAt(board, puzzle));
  }

  private allScores({ all, common, pools }: View): ScoreCounts {
    const key = `${all} ${common} ${pools}`;
    const view = { ...DEFAULT_VIEW, all, common, pools };
    const counts = this.counted.get(key) ?? countChosen(this.board(view), this.choose(view));
    this.counted.set(key, counts);
    return counts;
  }

  private board({ all, common }: View): RankedBoard {
    const key = `${all} ${common}`;
    const board =
      this.solved.get(key) ??
      new RankedBoard(common ? this.list.common : this.list.words, this.boardOptions(all));
    this.solved.set(key, board);
    return board;
  }

  private boardOptions(all: boolean): SearchRules {
    return { ...this.options, exclude: all ? "" : this.options.exclude };
  }

  /** By puzzle, 1 if it matches. */
  private choose(view: View): Uint8Array {
    const search = readSearch(view, {
      ...this.boardOptions(view.all),
      isWord: (word) => this.list.words.includes(word),
      isCommon: (word) => this.list.common.includes(word),
    });
    const board = this.board(view);
    const chosen = new Uint8Array(board.centers.length);
    board.board.pools.forEach((letters, pool) => {
      if (poolMatches(letters, search)) chooseCenters(board, pool, search, view, chosen);
    });
    return chosen;
  }
}

/** A typed array's `filter` would make a keystroke noticeably slower. */
function keepChosen(puzzles: Int32Array, chosen: Uint8Array): Int32Array {
  const kept = new Int32Array(puzzles.length);
  let count = 0;
  for (let i = 0; i < puzzles.length; i++) if (chosen[puzzles[i]]) kept[count++] = puzzles[i];
  return kept.subarray(0, count);
}

/** Equal scores are neighbors in the board's order, so this needs no Map, unlike `countScores`. */
function countChosen(board: RankedBoard, chosen: Uint8Array): ScoreCounts {
  const counts: ScoreCounts = [];
  for (const puzzle of keepChosen(board.sorted("score", "desc"), chosen)) {
    const score = board.columns.score[puzzle];
    const last = counts.at(-1);
    if (last?.[0] === score) last[1]++;
    else counts.push([score, 1]);
  }
  return counts;
}

function poolMatches(letters: string, { held, without, apart }: Search): boolean {
  if (firstLacking(held, letters)) return false;
  for (const letter of without) if (letters.includes(letter)) return false;
  return apart === "" || firstOutside(apart, letters) !== undefined;
}

/** Marks the pool's puzzles that match or, with one line per pool, only the best of them. */
function chooseCenters(
  { board: { starts }, centers: centerOf, columns, genius }: RankedBoard,
  pool: number,
  { centers, limits }: Search,
  view: View,
  chosen: Uint8Array,
): void {
  let best = -1;
  for (let puzzle = starts[pool]; puzzle < starts[pool + 1]; puzzle++) {
    if (centers && !centers.includes(centerOf[puzzle])) continue;
    if (view.genius && !genius[puzzle]) continue;
    if (!limits.every(({ column, min, max }) => within(columns[column][puzzle], min, max)))
      continue;
    if (!view.pools) chosen[puzzle] = 1;
    if (best < 0 || columns.score[puzzle] > columns.score[best]) best = puzzle;
  }
  if (best >= 0) chosen[best] = 1;
}

function within(value: number, min: number, max: number): boolean {
  return min <= value && value <= max;
}

function lineAt({ board, centers, columns }: RankedBoard, puzzle: number): Line {
  return {
    place: columns.place[puzzle],
    letters: board.pools[board.poolOf[puzzle]],
    center: centers[puzzle],
    score: columns.score[puzzle],
    words: columns.words[puzzle],
    pangrams: columns.pangrams[puzzle],
    perfect: columns.perfect[puzzle],
    bingo: columns.bingo[puzzle],
    spread: columns.spread[puzzle],
  };
}
