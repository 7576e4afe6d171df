// Where a player stands in one of the Times's puzzles, and which words are likely to be left. What
// the hints page says is exact. Whatever it does not say is estimated from our words.
import { answerOf, BEE } from "../../rules/bee.ts";
import { counted, formatNumber } from "../../rules/wording.ts";
import type { Candidate } from "./candidates.ts";
import { covers, isWhole } from "./check-page.ts";
import { type Counts, countWords, pointsIn, type Slots, sum } from "./counts.ts";
import type { HintsPage } from "./hints-page.ts";
import { chooseWords, PANGRAM_POINTS, Unfilled } from "./unfilled.ts";

export interface PlayerState {
  letters: string;
  candidates: readonly Candidate[];
  /** The words that the Times accepted. */
  found: readonly string[];
  /** The words that it refused. */
  struck?: readonly string[];
  /** As `checkHintsPage` gave it. */
  page?: HintsPage;
  /** The puzzle's points, as the player typed them. */
  typedTotal?: number;
}

export interface Advice {
  found: Counts;
  total: number;
  /** False if the points reach the total only because a word, or the total, is wrong. */
  hasRank: boolean;
  /** A sentence that says which total this is. */
  basis: string;
  left: Counts;
  /** The parts of `left` that are the Times's own. */
  exact: Record<"words" | "points" | "pangrams" | "cells" | "starts", boolean>;
  /** The words that we expect to be left, the likeliest first. Some may be offensive. */
  likely: string[];
  /** Other words that the hints page leaves room for. */
  unlikely: string[];
  /** The words in `likely` that the Times more often refuses than accepts. */
  longShots: string[];
  /** The offensive words in `likely` and `unlikely`. */
  withheld: string[];
  /** The Times's cells and starts that no word of ours fills, and the pangrams that we lack. */
  unknown: { slots: Slots; pangrams: number };
  /** Found words that the hints page has no room for. */
  surplus: string[];
  /** Other found words that are neither in the list nor in SCOWL. */
  unknownWords: string[];
  /** Why the total cannot be right, if it cannot. */
  warning?: string;
}

/** The Times has some words that we lack. This was measured like the chances in candidates.ts. */
const FOR_UNKNOWN_WORDS = 1.04;

export function advise(game: PlayerState): Advice {
  const { letters, page = {}, typedTotal = Infinity } = game;
  const { points: stated = typedTotal } = page;
  const unfilled = new Unfilled(page, letters);
  const taken: string[] = [];
  const surplus: string[] = [];
  for (const word of game.found) (unfilled.take(word) ? taken : surplus).push(word);
  const found = countWords(game.found, BEE);
  const placed = countWords(taken, BEE);
  const { given, basis, warning } = chooseTotal(game, found.points);
  if (given !== undefined) unfilled.points = Math.max(0, given - placed.points);
  const { points: pointsLeft, lacksPangram } = unfilled;
  const gone = new Set([...game.found, ...(game.struck ?? [])]);
  const open = game.candidates.filter(({ word }) => !gone.has(word) && unfilled.fits(word));
  // These are copied because `chooseWords` counts them down.
  const cells = { ...unfilled.cells };
  const starts = { ...unfilled.starts };

  const chosen = chooseWords(open, unfilled);
  const expected = countWords([...chosen], BEE);
  const estimated = (side: "cells" | "starts"): Slots =>
    keepSlots(expected[side], (slot) => !covers(page[side], page, slot[0]));
  const remaining = (all: number | undefined, part: number, otherwise: number): number =>
    all === undefined ? otherwise : Math.max(0, all - part);
  const left: Counts = {
    words: remaining(page.words, placed.words, expected.words + unfilled.wordsLacking()),
    points: expected.points,
    pangrams: remaining(page.pangrams, placed.pangrams, expected.pangrams),
    perfect: page.perfect === undefined ? null : remaining(page.perfect, placed.perfect, 0),
    cells: keepSlots({ ...cells, ...estimated("cells") }),
    starts: keepSlots({ ...starts, ...estimated("starts") }),
  };
  if (page.pangrams === undefined && lacksPangram && pointsLeft >= PANGRAM_POINTS)
    left.pangrams ||= 1;
  if (given !== undefined) left.points = pointsLeft;
  else if (page.cells) left.points = pointsIn(left.cells) + left.pangrams * BEE.pangramBonus;
  else if (!page.starts && page.words === undefined) {
    const points = sum(open.map(({ word, chance }) => chance * answerOf(word, BEE).points));
    left.points = Math.max(
      Math.round(FOR_UNKNOWN_WORDS * points),
      lacksPangram ? PANGRAM_POINTS : 0,
    );
  }
  if (page.words === undefined && left.points > 0) left.words ||= 1;

  const known = new Set(wordsOf(game.candidates));
  const total = given ?? Math.max(placed.points + left.points, found.points);
  return {
    found,
    total,
    hasRank: found.points < total || (surplus.length === 0 && found.points <= stated),
    basis,
    warning,
    left,
    exact: {
      words: page.words !== undefined,
      points: given !== undefined,
      pangrams: page.pangrams !== undefined,
      cells: [...letters].every((letter) => covers(page.cells, page, letter)),
      starts: [...letters].every((letter) => covers(page.starts, page, letter)),
    },
    ...groupWords(open, chosen),
    unknown: {
      slots: keepSlots({ ...unfilled.cells, ...unfilled.starts }),
      pangrams: page.pangrams === undefined ? 0 : unfilled.pangrams,
    },
    surplus,
    unknownWords: taken.filter((word) => !known.has(word)),
  };
}

function groupWords(
  open: readonly Candidate[],
  chosen: ReadonlySet<string>,
): Pick<Advice, "likely" | "unlikely" | "longShots" | "withheld"> {
  const likely = open.filter(({ word }) => chosen.has(word));
  return {
    likely: wordsOf(likely),
    unlikely: wordsOf(open).filter((word) => !chosen.has(word)),
    longShots: wordsOf(likely.filter(({ chance }) => chance < 0.5)),
    withheld: wordsOf(open.filter(({ offensive }) => offensive)),
  };
}

const wordsOf = (candidates: readonly Candidate[]): string[] => candidates.map(({ word }) => word);

function keepSlots(slots: Slots, keep = (slot: string): boolean => slots[slot] > 0): Slots {
  return Object.fromEntries(Object.entries(slots).filter(([slot]) => keep(slot)));
}

/** The total that the player has given, if it can be right. */
function chooseTotal(
  game: PlayerState,
  earned: number,
): Pick<Advice, "basis" | "warning"> & { given?: number } {
  const { page = {}, typedTotal: typed, candidates } = game;
  const ifTooLow = (total: number): string | undefined =>
    total < earned
      ? `Your words make ${counted(earned, "point")}, but the total is ${formatNumber(total)}. Check both.`
      : undefined;
  if (page.points !== undefined) {
    const total = page.points;
    const differs = (typed ?? total) !== total;
    const warning = differs ? "The total that you typed is not the hints page's." : ifTooLow(total);
    const basis = `Of the Times's ${counted(total, "point")}.`;
    return { given: total, basis, warning };
  }

  let warning: string | undefined;
  if (typed !== undefined) {
    warning = ifTooLow(typed);
    if (typed < PANGRAM_POINTS) {
      warning ??= `The total cannot be ${typed}: a pangram alone makes ${PANGRAM_POINTS}.`;
    }
    if (!warning) {
      // The Times has a few words that we lack, so only a total far above ours is suspect.
      const most = countWords([...new Set([...wordsOf(candidates), ...game.found])], BEE);
      if (typed > most.points * 1.5) {
        warning = `Check that total: all the words we know make ${formatNumber(most.points)}.`;
      }
      const basis = `Of the ${counted(typed, "point")} that you typed.`;
      return { given: typed, basis, warning };
    }
  }
  const source = isWhole(page.cells, page)
    ? "the Times's grid and our guess at its pangrams"
    : "the chance that the Times accepts each of our words";
  return { basis: `The total is an estimate, from ${source}.`, warning };
}
