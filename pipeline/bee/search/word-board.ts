// The leaderboard of words: its view, as in view.ts, and its pages. See docs/leaderboard.md.
import { solveBoard } from "../board.ts";
import { rankWords, type WordValue } from "../word-values.ts";
import { type Page, pageOf } from "./pages.ts";
import { readWord, type SearchRules } from "./read-search.ts";
import type { WordView } from "./view.ts";

export interface WordLine extends WordValue {
  masked: boolean;
}

export class WordBoard {
  /** The words that some standard puzzle accepts. */
  private readonly ranked: WordValue[];
  private readonly common: Set<string>;
  private readonly masked: Set<string>;

  constructor(
    list: Record<"words" | "common" | "masked", readonly string[]>,
    private readonly options: SearchRules,
  ) {
    const { pools } = solveBoard(list.words, options);
    this.ranked = rankWords(list.words, pools, options.alphabet).filter(({ puzzles }) => puzzles);
    this.common = new Set(list.common);
    this.masked = new Set(list.masked);
  }

  /** The very word that is sought comes first. Throws an InputError for a mistaken search. */
  page(view: WordView): Page<WordLine> {
    const sought = readWord(view.find, this.options);
    const matches = this.ranked.filter(
      ({ word, pangram }) =>
        word.includes(sought) &&
        (pangram || !view.pangrams) &&
        (!view.common || this.common.has(word)),
    );
    const exact = matches.findIndex(({ word }) => word === sought);
    if (exact > 0) matches.unshift(...matches.splice(exact, 1));
    const page = pageOf(matches, this.ranked.length, view.page);
    const lines = page.lines.map((line) => ({ ...line, masked: this.masked.has(line.word) }));
    return { ...page, lines };
  }
}
