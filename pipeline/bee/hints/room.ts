// The room that a hints page has for words, and the words of ours that best fill it.
import { isPangram, isPerfectPangram } from "../../rules/bee.ts";
import type { Candidate } from "./candidates.ts";
import { covers } from "./check-page.ts";
import { cellOf, type Places, startOf, wordsIn } from "./counts.ts";
import type { HintsPage } from "./hints-page.ts";
import { heaviestMatching } from "./matching.ts";

/** Added to a word's log odds, so that filling a place beats leaving it empty. */
const FILLING_BONUS = 6;

/** What the hints page still has room for, as words are taken. What it does not say is no limit. */
export class RoomLeft {
  readonly cells: Places;
  readonly starts: Places;
  words: number;
  pangrams: number;
  #perfect: number;
  #lettersOf: Record<"cells" | "starts", string[]>;

  constructor(page: HintsPage, letters: string) {
    this.cells = { ...page.cells };
    this.starts = { ...page.starts };
    this.words = page.words ?? Infinity;
    this.pangrams = page.pangrams ?? Infinity;
    this.#perfect = page.perfect ?? Infinity;
    const covered = (places?: Places): string[] =>
      [...letters].filter((letter) => covers(places, page, letter));
    this.#lettersOf = { cells: covered(page.cells), starts: covered(page.starts) };
  }

  limits(letter: string): boolean {
    return this.#lettersOf.cells.includes(letter) || this.#lettersOf.starts.includes(letter);
  }

  in(place: string): number {
    const side = /\d/.test(place) ? "cells" : "starts";
    return this.#lettersOf[side].includes(place[0]) ? (this[side][place] ?? 0) : Infinity;
  }

  fits(word: string): boolean {
    if (isPangram(word) && this.pangrams < 1) return false;
    if (isPerfectPangram(word) && this.#perfect < 1) return false;
    return Math.min(this.words, this.in(cellOf(word)), this.in(startOf(word))) > 0;
  }

  /** False if there was no room. */
  take(word: string): boolean {
    if (!this.fits(word)) return false;
    this.words--;
    if (isPangram(word)) this.pangrams--;
    if (isPerfectPangram(word)) this.#perfect--;
    if (cellOf(word) in this.cells) this.cells[cellOf(word)]--;
    if (startOf(word) in this.starts) this.starts[startOf(word)]--;
    return true;
  }

  /** How many words its cells or starts still lack. */
  unfilled(): number {
    return Math.max(wordsIn(this.cells), wordsIn(this.starts));
  }
}

/** Takes from the room the words that best fill it. */
export function chooseWords(open: readonly Candidate[], room: RoomLeft): Set<string> {
  const chosen = new Set<string>();
  const take = (word: string): unknown => room.take(word) && chosen.add(word);
  const untaken = (): Candidate[] =>
    open.filter(({ word }) => !chosen.has(word) && room.fits(word));
  // The Times accepts no slur, so a masked word fills none of its places.
  const usable = (): Candidate[] => untaken().filter(({ masked }) => !masked);

  if (Number.isFinite(room.pangrams)) {
    for (const { word } of usable()) if (isPangram(word)) take(word);
  }
  const rest = usable();
  for (const letter of new Set(rest.map(({ word }) => word[0]))) {
    if (!room.limits(letter)) continue;
    const edges = rest
      .filter(({ word }) => word[0] === letter)
      .map(({ word, chance }) => ({
        word,
        weight: Math.log(chance / (1 - chance)) + FILLING_BONUS,
      }));
    for (const word of heaviestMatching(edges, (place) => room.in(place))) take(word);
  }
  const isCounted = Number.isFinite(room.words);
  for (const { word, common } of isCounted ? usable() : untaken()) {
    if (!room.limits(word[0]) && (isCounted ? room.words > room.unfilled() : common)) take(word);
  }
  return chosen;
}
