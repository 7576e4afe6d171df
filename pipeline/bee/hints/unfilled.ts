// The cells, starts and points that a player has yet to fill, and the words that best fill them.
import { answerOf, BEE, isPangram, isPerfectPangram, wordPoints } from "../../rules/bee.ts";
import type { Candidate } from "./candidates.ts";
import { covers } from "./check-page.ts";
import { cellOf, type Slots, startOf, wordsInSlots } from "./counts.ts";
import type { HintsPage } from "./hints-page.ts";
import { heaviestMatching } from "./matching.ts";

/** Added to a word's log odds, so that filling a slot beats leaving it empty. */
const FILLING_BONUS = 6;

/** The least that a pangram scores. */
export const PANGRAM_POINTS = wordPoints(BEE.letters, true, BEE);

/** What the hints page still has room for. A figure that the page does not give is Infinity. */
export class Unfilled {
  readonly cells: Slots;
  readonly starts: Slots;
  words: number;
  pangrams: number;
  points = Infinity;
  /** Every puzzle has a pangram, whether or not the page says how many. */
  lacksPangram = true;
  #perfect: number;
  #lettersOf: Record<"cells" | "starts", string[]>;

  constructor(page: HintsPage, letters: string) {
    this.cells = { ...page.cells };
    this.starts = { ...page.starts };
    this.words = page.words ?? Infinity;
    this.pangrams = page.pangrams ?? Infinity;
    this.#perfect = page.perfect ?? Infinity;
    const covered = (slots?: Slots): string[] =>
      [...letters].filter((letter) => covers(slots, page, letter));
    this.#lettersOf = { cells: covered(page.cells), starts: covered(page.starts) };
  }

  /** Whether the page gives the counts of the words that start with this letter. */
  limits(letter: string): boolean {
    return this.#lettersOf.cells.includes(letter) || this.#lettersOf.starts.includes(letter);
  }

  roomIn(slot: string): number {
    const side = /\d/.test(slot) ? "cells" : "starts";
    return this.#lettersOf[side].includes(slot[0]) ? (this[side][slot] ?? 0) : Infinity;
  }

  fits(word: string): boolean {
    const { points, pangram } = answerOf(word, BEE);
    if (pangram && this.pangrams < 1) return false;
    // Enough points must be left for the pangram that is still missing.
    const keptBack =
      this.lacksPangram && !pangram && this.points >= PANGRAM_POINTS ? PANGRAM_POINTS : 0;
    if (points + keptBack > this.points) return false;
    if (isPerfectPangram(word, BEE) && this.#perfect < 1) return false;
    return Math.min(this.words, this.roomIn(cellOf(word)), this.roomIn(startOf(word))) > 0;
  }

  /** Counts the word as found, or returns false if there is no room for it. */
  take(word: string): boolean {
    if (!this.fits(word)) return false;
    this.words--;
    const { points, pangram } = answerOf(word, BEE);
    this.points -= points;
    if (pangram) this.pangrams--;
    if (pangram) this.lacksPangram = false;
    if (isPerfectPangram(word, BEE)) this.#perfect--;
    if (cellOf(word) in this.cells) this.cells[cellOf(word)]--;
    if (startOf(word) in this.starts) this.starts[startOf(word)]--;
    return true;
  }

  /** How many words its cells or starts still lack. */
  wordsLacking(): number {
    return Math.max(wordsInSlots(this.cells), wordsInSlots(this.starts));
  }
}

/** Takes pangrams first, then the best matching for each letter, and then any words still needed. */
export function chooseWords(open: readonly Candidate[], unfilled: Unfilled): Set<string> {
  const chosen = new Set<string>();
  const take = (word: string): unknown => unfilled.take(word) && chosen.add(word);
  const usable = (): Candidate[] =>
    open.filter(({ word }) => !chosen.has(word) && unfilled.fits(word));

  for (const { word } of usable().filter(({ word }) => isPangram(word, BEE))) {
    if (unfilled.lacksPangram || Number.isFinite(unfilled.pangrams)) take(word);
  }
  const rest = usable();
  for (const letter of new Set(rest.map(({ word }) => word[0]))) {
    if (!unfilled.limits(letter)) continue;
    const edges = rest
      .filter(({ word }) => word[0] === letter)
      .map(({ word, chance }) => ({
        word,
        weight: Math.log(chance / (1 - chance)) + FILLING_BONUS,
      }));
    for (const word of heaviestMatching(edges, (slot) => unfilled.roomIn(slot))) take(word);
  }
  const isCounted = Number.isFinite(unfilled.words);
  for (const { word, common } of usable()) {
    const isNeeded = isCounted ? unfilled.words > unfilled.wordsLacking() : common;
    if (isNeeded && !unfilled.limits(word[0])) take(word);
  }
  return chosen;
}
