// The columns of the leaderboard of puzzles. The table and the "Sort by" menu are made from these.
// docs/internals/development.md has the steps for adding a column.
import type { Line } from "../../../pipeline/bee/search/boards.ts";
import { COLUMN_NAMES, type Sort } from "../../../pipeline/bee/search/view.ts";
import { messages } from "../../messages/messages.ts";
import { capitals, formatNumber, SITE, WORDS_LANG } from "../../setup.ts";

interface Column {
  heading: string;
  text(line: Line): string;
  /** The language of the cells, if they hold letters. */
  lang?: string;
  /** A phone shows such a column only while the table is sorted by it. */
  isWideOnly?: boolean;
}

const t = messages("board");
const headings = messages("columns");

const oneDecimal = new Intl.NumberFormat(SITE.locale, {
  minimumFractionDigits: 1,
  maximumFractionDigits: 1,
});

export const COLUMNS: Record<Sort, Column> = {
  place: { heading: headings.place(), text: (line) => formatNumber(line.place) },
  letters: { heading: headings.letters(), text: (line) => capitals(line.letters) },
  center: {
    heading: headings.center(),
    text: (line) => capitals(line.center),
    lang: WORDS_LANG,
    isWideOnly: true,
  },
  score: { heading: headings.score(), text: (line) => formatNumber(line.score) },
  words: { heading: headings.words(), text: (line) => formatNumber(line.words) },
  pangrams: { heading: headings.pangrams(), text: (line) => formatNumber(line.pangrams) },
  perfect: {
    heading: headings.perfect(),
    text: (line) => formatNumber(line.perfect),
    isWideOnly: true,
  },
  bingo: {
    heading: headings.bingo(),
    text: (line) => (line.bingo ? t.yes() : t.no()),
    isWideOnly: true,
  },
  spread: {
    heading: headings.spread(),
    text: (line) => `${oneDecimal.format(line.spread)}×`,
    isWideOnly: true,
  },
};

/** From left to right. Where no letter may be used twice, every pangram is perfect. */
export const SHOWN_COLUMNS = COLUMN_NAMES.filter((name) => SITE.rules.reuse || name !== "perfect");
