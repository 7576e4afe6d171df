// The leaderboard of words: its view, as in view.ts, and its pages. See docs/reference/leaderboard.md.
import { attempt, Mistake } from "../../rules/input-error.ts";
import { capitals } from "../../rules/letters.ts";
import type { Marks } from "../answers.ts";
import { solveBoard } from "../board.ts";
import { tableOfWords } from "../tables.ts";
import { rankWords, type WordValue } from "../word-values.ts";
import { emptyPage, type Page, pageOf } from "./pages.ts";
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

  page(view: WordView): Page<WordLine> {
    const sought = attempt(() => readWord(view.find, this.options));
    if (sought instanceof Mistake) return emptyPage(this.ranked.length, sought);
    const matches = this.select(view);
    const page = pageOf(matches, this.ranked.length, view.page);
    const { masked, spellings } = this.marks;
    const lines = page.lines.map((line) => ({
      ...line,
      masked: masked.has(line.word),
      spellings: spellings.get(line.word),
    }));
    if (sought === "" || matches[0]?.word === sought) return { ...page, lines };
    const { code, values } = this.whyMissing(sought, view);
    return { ...page, lines, mistake: { code, values } };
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
    const exact = matches.findIndex(({ word }) => word === sought);
    if (exact > 0) matches.unshift(...matches.splice(exact, 1));
    return matches;
  }

  /** A filter is blamed last, as turning it off helps only if nothing else keeps the word out. */
  private whyMissing(word: string, view: WordView): Mistake {
    const { alphabet, exclude } = this.options;
    const isWord = (): boolean => this.words.includes(word);
    const refusal = attempt(() => checkWord(word, { ...this.options, isWord }));
    if (refusal instanceof Mistake) return refusal;
    const excluded = [...word].find((letter) => exclude.includes(letter));
    if (excluded) return new Mistake("excludedFromWords", { letter: capitals(excluded, alphabet) });
    const value = this.ranked.find((one) => one.word === word);
    if (!value) return new Mistake("wordHasNoPool");
    return new Mistake(view.pangrams && !value.pangram ? "wordNotAPangram" : "wordNotCommon");
  }
}
