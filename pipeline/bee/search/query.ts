// The leaderboard as the command line and the library ask for it: a view, and then a sample or a
// page of its lines. See docs/reference/leaderboard.md.
import type { PuzzleScore } from "../../rules/bee.ts";
import { InputError } from "../../rules/input-error.ts";
import { Random } from "../../rules/random.ts";
import { counted } from "../../rules/wording.ts";
import { DEFAULT_LIMIT } from "../leaderboard.ts";
import type { Boards, Line } from "./boards.ts";
import { PAGE_SIZE, type Page, pageOf } from "./pages.ts";
import { PRESETS } from "./presets.ts";
import { COLUMN_NAMES, DEFAULT_VIEW, ORDERS, usualOrder, type View } from "./view.ts";

type Limits = Record<`${"min" | "max"}${"Score" | "Words" | "Pangrams"}`, number>;

/** A view's fields, with the limits as numbers. Each one that is given overrides the preset's. */
export interface Query extends Partial<Omit<View, keyof Limits> & Limits> {
  preset?: string;
  /** How many lines a page has. */
  limit?: number;
  /** Picks this many of the matches at random, each from another pool. */
  sample?: number;
  seed?: number;
  /** Pools to leave out. */
  skip?: readonly string[];
}

export interface FoundPuzzle extends PuzzleScore {
  place: number;
  perfectCount: number;
  bingo: boolean;
  spread: number;
}

export function viewOf(query: Query): View {
  const view = { ...DEFAULT_VIEW };
  if (query.preset !== undefined) {
    const names = PRESETS.map(({ name }) => name);
    const chosen = choose("preset", query.preset, names);
    Object.assign(view, PRESETS[names.indexOf(chosen)].changes);
  }
  for (const [field, usual] of Object.entries(DEFAULT_VIEW)) {
    const given = query[field as keyof View];
    if (given === undefined) continue;
    Object.assign(view, { [field]: typeof usual === "string" ? String(given) : given });
  }
  view.sort = choose("sort", view.sort, COLUMN_NAMES);
  if (query.sort !== undefined) view.order = query.order ?? usualOrder(view.sort);
  view.order = choose("order", view.order, ORDERS);
  return view;
}

/** A sample never has one of the `offensive` pools. */
export function runQuery(boards: Boards, query: Query, offensive: ReadonlySet<string>): Page<Line> {
  const { sample, seed = 1, page } = query;
  if (sample === undefined && query.seed !== undefined) {
    throw new InputError("A seed only chooses a sample. Say how many puzzles to sample, too.");
  }
  const view = viewOf(query);
  const skipped = new Set(query.skip);
  const matches = boards.lines(view).filter(({ letters }) => !skipped.has(letters));
  const isSorted = query.sort !== undefined || query.order !== undefined;
  let lines = matches;
  if (sample !== undefined) {
    const picked = pick(matches, sample, seed, offensive);
    lines = isSorted ? matches.filter((line) => picked.has(line)) : [...picked];
  }
  const size = query.limit ?? sample ?? (page === undefined ? DEFAULT_LIMIT : PAGE_SIZE);
  return { ...pageOf(lines, boards.total(view), view.page, size), matches: matches.length };
}

/** A line, under the names that a puzzle's figures have in JSON. */
export function foundPuzzle(line: Line): FoundPuzzle {
  const { letters, center, score, place, spread } = line;
  const { words: wordCount, pangrams: pangramCount, perfect: perfectCount } = line;
  const bingo = line.bingo === 1;
  return { letters, center, score, wordCount, pangramCount, perfectCount, bingo, spread, place };
}

/** The same matches and seed give the same pick, whatever their order. */
function pick(
  matches: Line[],
  count: number,
  seed: number,
  offensive: ReadonlySet<string>,
): Set<Line> {
  const key = ({ letters, center }: Line): string => letters + center;
  const alphabetical = [...matches].sort((a, b) => (key(a) < key(b) ? -1 : 1));
  const byPool = new Map<string, Line>();
  for (const line of new Random(seed).shuffled(alphabetical)) {
    if (offensive.has(line.letters)) continue;
    if (byPool.size < count && !byPool.has(line.letters)) byPool.set(line.letters, line);
  }
  if (byPool.size === count) return new Set(byPool.values());
  throw new InputError(
    `A sample of ${count} needs as many pools, and the matches have ${counted(byPool.size, "pool")}. ` +
      "Ask for fewer, or loosen the filters.",
  );
}

/** The name that was given, in any case, and with spaces or underscores for its hyphens. */
function choose<Name extends string>(what: string, given: string, names: readonly Name[]): Name {
  const plain = String(given).trim().toLowerCase();
  const name = names.find((one) => one === plain.replace(/[\s_]+/g, "-"));
  if (name) return name;
  throw new InputError(`There is no ${what} "${given}". Choose one of ${names.join(", ")}.`);
}
