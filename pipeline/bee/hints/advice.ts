// Where a player stands in one of the Times's puzzles, and which words are likely to be left. What
// the hints page says is exact. Whatever it does not say is estimated from our words.
import { PANGRAM_BONUS, POOL_SIZE } from "../../rules/bee.ts";
import { counted, formatNumber } from "../../rules/wording.ts";
import type { Candidate } from "./candidates.ts";
import { covers, isWhole } from "./check-page.ts";
import { type Counts, countWords, type Places, pointsIn } from "./counts.ts";
import type { HintsPage } from "./hints-page.ts";
import { chooseWords, RoomLeft } from "./room.ts";

export interface Game {
  letters: string;
  candidates: readonly Candidate[];
  /** Whether the list tells common words from the rest. */
  hasCommon: boolean;
  /** The words that the Times accepted, and those that it refused. */
  found: readonly string[];
  struck?: readonly string[];
  /** As `checkHintsPage` gave it. */
  page?: HintsPage;
  /** The puzzle's points, as the player typed them. */
  typedTotal?: number;
}

export interface Advice {
  found: Counts;
  total: number;
  /** A sentence that says which total this is. */
  basis: string;
  left: Counts;
  /** The parts of `left` that are the Times's own. */
  exact: Record<"words" | "points" | "pangrams" | "cells" | "starts", boolean>;
  /** The words that we expect to be left, the likeliest first. */
  likely: string[];
  /** Other words that the hints page leaves room for. */
  unlikely: string[];
  /** The Times's cells and starts that no word of ours fills, and the pangrams likewise. */
  unknown: { places: Places; pangrams: number };
  /** Found words that the hints page has no room for. */
  surplus: string[];
  /** Other found words that are neither in the list nor in SCOWL. */
  strangers: string[];
  /** Why the total cannot be right, if it cannot. */
  warning?: string;
}

/** A puzzle has a pangram, at least. */
const LEAST_TOTAL = POOL_SIZE + PANGRAM_BONUS;

export function advise(game: Game): Advice {
  const { letters, page = {} } = game;
  const room = new RoomLeft(page, letters);
  const [taken, surplus]: string[][] = [[], []];
  for (const word of game.found) (room.take(word) ? taken : surplus).push(word);
  const placed = countWords(taken);
  const gone = new Set([...game.found, ...(game.struck ?? [])]);
  const open = game.candidates.filter((one) => !gone.has(one.word) && room.fits(one.word));
  const [cells, starts] = [{ ...room.cells }, { ...room.starts }];

  const chosen = chooseWords(open, room);
  const expected = countWords([...chosen]);
  const whereUnsaid = (side: "cells" | "starts"): Places =>
    only(expected[side], (place) => !covers(page[side], page, place[0]));
  const less = (all: number | undefined, part: number, otherwise: number): number =>
    all === undefined ? otherwise : Math.max(0, all - part);
  const left: Counts = {
    words: less(page.words, placed.words, expected.words + room.unfilled()),
    points: expected.points,
    pangrams: less(page.pangrams, placed.pangrams, expected.pangrams),
    perfect: page.perfect === undefined ? null : less(page.perfect, placed.perfect, 0),
    cells: only({ ...cells, ...whereUnsaid("cells") }),
    starts: only({ ...starts, ...whereUnsaid("starts") }),
  };
  if (page.cells) {
    // A grid does not say which words are pangrams, but one of them is.
    if (page.pangrams === undefined && placed.pangrams === 0) left.pangrams ||= 1;
    left.points = pointsIn(left.cells) + left.pangrams * PANGRAM_BONUS;
  }

  const found = countWords(game.found);
  const { isKnown, ...total } = chooseTotal(game, found.points, placed.points + left.points);
  if (isKnown) left.points = less(total.total, placed.points, 0);
  const known = new Set(game.candidates.map(({ word }) => word));
  const offered = open.filter(({ masked }) => !masked).map(({ word }) => word);
  return {
    found,
    ...total,
    left,
    exact: {
      words: page.words !== undefined,
      points: isKnown,
      pangrams: page.pangrams !== undefined,
      cells: [...letters].every((letter) => covers(page.cells, page, letter)),
      starts: [...letters].every((letter) => covers(page.starts, page, letter)),
    },
    likely: offered.filter((word) => chosen.has(word)),
    unlikely: offered.filter((word) => !chosen.has(word)),
    unknown: {
      places: only({ ...room.cells, ...room.starts }),
      pangrams: page.pangrams === undefined ? 0 : room.pangrams,
    },
    surplus,
    strangers: taken.filter((word) => !known.has(word)),
  };
}

function only(places: Places, keep = (place: string): boolean => places[place] > 0): Places {
  return Object.fromEntries(Object.entries(places).filter(([place]) => keep(place)));
}

type Total = Pick<Advice, "total" | "basis" | "warning"> & { isKnown: boolean };

function chooseTotal(game: Game, earned: number, estimate: number): Total {
  const { page = {}, typedTotal: typed, candidates, hasCommon } = game;
  const short = (total: number): string | undefined =>
    total < earned
      ? `The total cannot be ${formatNumber(total)}: your words make ${formatNumber(earned)}.`
      : undefined;
  if (page.points !== undefined) {
    const total = page.points;
    const differs = (typed ?? total) !== total;
    const warning = differs ? "The total that you typed is not the hints page's." : short(total);
    const basis = `Of the Times's ${counted(total, "point")}.`;
    return { total, basis, warning, isKnown: true };
  }

  let warning: string | undefined;
  if (typed !== undefined) {
    warning = short(typed);
    if (typed < LEAST_TOTAL) {
      warning ??= `The total cannot be ${typed}: a pangram alone makes ${LEAST_TOTAL}.`;
    }
    if (!warning) {
      // The Times has a few words that we lack, so only a total far above ours is suspect.
      const most = countWords([...new Set([...candidates.map((c) => c.word), ...game.found])]);
      if (typed > most.points * 1.5) {
        warning = `Check that total: all the words we know make ${formatNumber(most.points)}.`;
      }
      const basis = `Of the ${counted(typed, "point")} that you typed.`;
      return { total: typed, basis, warning, isKnown: true };
    }
  }
  const source = isWhole(page.cells, page)
    ? "the Times's grid and our guess at its pangrams"
    : `our ${hasCommon ? "common words" : "words"} and yours`;
  const total = Math.max(estimate, earned);
  const basis = `Of about ${counted(total, "point")}, by ${source}.`;
  return { total, basis, warning, isKnown: false };
}
