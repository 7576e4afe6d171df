// The leaderboard of words: its view, as in view.ts, and its pages. See docs/reference/leaderboard.md.
import { Mistake } from "../../rules/input-error.ts";
import { capitals } from "../../rules/letters.ts";
import type { Marks } from "../answers.ts";
import { solveBoard } from "../board.ts";
import { tableOfWords } from "../tables.ts";
import { rankWords, type WordValue } from "../word-values.ts";
import { type Page, pageOf } from "./pages.ts";
import { checkWord, readWord, type SearchRules } from "./read-search.ts";
import type { WordView } from "./view.ts";

export interface WordLine extends WordValue {
  masked: boolean;
  spellings?: string[];
}

export class WordBoard {
  /** The words that some standard puzzle accepts. */
  private readonly ranked: WordValue[];

  constructor(
    private readonly words: readonly string[],
    private readonly marks: Marks,
    private readonly options: SearchRules,
  ) {
    this.ranked = rankWords(words, solveBoard(words, options).pools, options).filter(
      ({ puzzles }) => puzzles,
    );
  }

  /** Throws the Mistake in a search that has one, or the reason why a word is not on the board. */
  page(view: WordView): Page<WordLine> {
    const page = pageOf(this.select(view), this.ranked.length, view.page);
    const { masked, spellings } = this.marks;
    const lines = page.lines.map((line) => ({
      ...line,
      masked: masked.has(line.word),
      spellings: spellings.get(line.word),
    }));
    return { ...page, lines };
  }

  csv(view: WordView): string {
    return tableOfWords(this.select(view), this.marks);
  }

  /** An exact match comes first. */
  private select(view: WordView): WordValue[] {
    const sought = readWord(view.find, this.options);
    const matches = this.ranked.filter(
      ({ word, pangram }) =>
        word.includes(sought) &&
        (pangram || !view.pangrams) &&
        (!view.common || this.marks.common?.has(word)),
    );
    if (sought && matches.length === 0) this.explain(sought, view);
    const exact = matches.findIndex(({ word }) => word === sought);
    if (exact > 0) matches.unshift(...matches.splice(exact, 1));
    return matches;
  }

  private explain(word: string, view: WordView): void {
    const { alphabet, exclude } = this.options;
    const excluded = [...word].find((letter) => exclude.includes(letter));
    if (excluded) throw new Mistake("excludedFromWords", { letter: capitals(excluded, alphabet) });
    checkWord(word, view.common, {
      ...this.options,
      isWord: () => this.words.includes(word),
      isCommon: () => this.marks.common?.has(word) ?? false,
    });
    throw new Mistake(
      this.ranked.some((value) => value.word === word) ? "wordNotAPangram" : "wordHasNoPool",
    );
  }
}
