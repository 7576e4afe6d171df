// Checks that a pasted hints page fits its puzzle and adds up, and works out figures that it lacks.
import { firstOutside } from "../../rules/alphabet.ts";
import { BEE, type Puzzle } from "../../rules/bee.ts";
import { InputError } from "../../rules/input-error.ts";
import { capitals } from "../../rules/letters.ts";
import { counted } from "../../rules/wording.ts";
import { lengthOf, pointsIn, type Slots, sum, wordsInSlots } from "./counts.ts";
import type { HintsPage } from "./hints-page.ts";

/** Whether these are the slots of all the puzzle's words. */
export function isWhole(slots: Slots | undefined, { words }: HintsPage): slots is Slots {
  return slots !== undefined && wordsInSlots(slots) === words;
}

/** Whether the slots give a letter's counts. A paste may be cut short: rows C to G omit A and T. */
export function covers(slots: Slots | undefined, page: HintsPage, letter: string): boolean {
  const letters = Object.keys(slots ?? {}).map((slot) => slot[0]);
  const isWithin = letters.some((one) => one <= letter) && letters.some((one) => one >= letter);
  return isWithin || isWhole(slots, page);
}

export function isOtherPuzzle({ puzzle: named }: HintsPage, puzzle: Puzzle): boolean {
  return !!named && (named.letters !== puzzle.letters || named.center !== puzzle.center);
}

/** The page, with the figures that follow from its others. Throws an InputError if it is wrong. */
export function checkHintsPage(page: HintsPage, puzzle: Puzzle, alphabet: string): HintsPage {
  const upper = (text: string): string => capitals(text, alphabet);
  const name = ({ letters, center }: Puzzle): string =>
    `${upper(letters)}, center ${upper(center)}`;
  if (page.puzzle && isOtherPuzzle(page, puzzle)) {
    throw new InputError(`These hints are for ${name(page.puzzle)}, not ${name(puzzle)}.`);
  }
  const slots = Object.keys({ ...page.cells, ...page.starts });
  const outside = firstOutside(slots.join("").replace(/\d/g, ""), puzzle.letters);
  if (outside) {
    throw new InputError(
      `These hints are for other letters: ${upper(puzzle.letters)} has no ${upper(outside)}.`,
    );
  }
  const fault = page.fault ?? wordsFault(page, puzzle, upper) ?? pointsFault(page);
  if (fault) throw new InputError(`${fault} Copy the hints again.`);

  if (!isWhole(page.cells, page)) return page;
  const plain = pointsIn(page.cells);
  if (page.points !== undefined) return { ...page, pangrams: pangramsFor(page.points - plain) };
  if (page.pangrams === undefined) return page;
  return { ...page, points: plain + page.pangrams * BEE.pangramBonus };
}

const pangramsFor = (bonus: number): number => bonus / BEE.pangramBonus;

function wordsFault(
  page: HintsPage,
  { letters }: Puzzle,
  upper: (text: string) => string,
): string | undefined {
  const { words = Infinity, cells = {}, starts = {} } = page;
  for (const letter of letters) {
    const inGrid = wordsInSlots(cells, letter);
    const inList = wordsInSlots(starts, letter);
    if (inGrid === inList || !covers(cells, page, letter) || !covers(starts, page, letter))
      continue;
    return (
      `The grid has ${counted(inGrid, "word")} starting with ${upper(letter)}, ` +
      `but the two-letter list has ${inList}.`
    );
  }
  for (const [name, slots] of Object.entries({ grid: cells, "two-letter list": starts })) {
    const isComplete = [...letters].every((letter) => covers(slots, page, letter));
    const count = wordsInSlots(slots);
    if (count > words || (isComplete && count < (page.words ?? 0))) {
      return `The page says ${counted(words, "word")}, but its ${name} has ${count}.`;
    }
  }
}

function pointsFault(page: HintsPage): string | undefined {
  const { cells, points, pangrams, words = 1 } = page;
  if (points !== undefined && points < words) {
    return `${counted(words, "word")} cannot make only ${counted(points, "point")}.`;
  }
  if (!isWhole(cells, page)) return;
  const long = sum(Object.entries(cells).map(([at, n]) => (lengthOf(at) < BEE.letters ? 0 : n)));
  if ((pangrams ?? 0) > long) {
    return `The page says ${counted(pangrams ?? 0, "pangram")}, but its grid has room for ${long}.`;
  }
  if (points === undefined) return;
  const plain = pointsIn(cells);
  const implied = pangramsFor(points - plain);
  const fits = Number.isInteger(implied) && implied >= 0 && implied <= long;
  if (fits && implied === (pangrams ?? implied)) return;
  const made =
    pangrams === undefined
      ? `${plain}, and ${BEE.pangramBonus} for each pangram`
      : plain + pangrams * BEE.pangramBonus;
  return `The page says ${counted(points, "point")}, but its grid makes ${made}.`;
}
