// Finds the sign that parts a table's columns. It must be in most rows, and leave a column of
// words: the commas in "GAME to play, to bet" and in "game 9,120" do not.
import Papa from "papaparse";
import { hasSpace, isNumber, isWordLike, mostly, unquote } from "../clues.ts";
import type { Entry } from "../entries.ts";
import { columnsOf } from "./word-column.ts";

export interface Separator {
  sign: string;
  shape: string;
  /** True for signs that stand between a word and its meaning. */
  wordFirst?: boolean;
}

const SEPARATORS: Separator[] = [
  { sign: "\t", shape: "TSV" },
  { sign: ";", shape: "CSV with semicolons" },
  { sign: "|", shape: "CSV with bars" },
  { sign: ",", shape: "CSV" },
  ...[":", "=", " - ", " – ", " — "].map((sign) => {
    return { sign, shape: `columns separated by "${sign.trim()}"`, wordFirst: true };
  }),
];

const PHRASE = /^\p{L}[\p{L}\p{M}'’. -]{0,200}$/u;

/** A word or a number and then more, as in "GAME v" or "game (n)" or "1. game". */
const STARTS_WITH_ITS_WORD = /^(\p{Lu}{2,}\s.*\p{Ll}|\p{L}+\s+[^\p{L}\s]|\d[\d.,)]*\s+\p{L})/u;

/** Excel's way to name the separator, on a line of its own. */
export function declaredSeparator(line: Entry | undefined): Separator | undefined {
  const sign = line?.text.match(/^"?sep=(.)"?/i)?.[1];
  return SEPARATORS.find((separator) => separator.sign === sign);
}

/** Of the signs that would do, the one whose column of words is farthest to the left. */
export function findSeparator(lines: Entry[]): Separator | undefined {
  const text = lines.map((line) => line.text.slice(0, 10_000)).join("\n");
  const fitting = SEPARATORS.filter(({ sign }) => text.includes(sign))
    .map((separator) => ({ separator, column: wordColumn(text, separator.sign) }))
    .filter(({ column }) => column >= 0);
  return fitting.sort((a, b) => a.column - b.column)[0]?.separator;
}

function wordColumn(text: string, sign: string): number {
  const raw = Papa.parse<string[]>(text, { delimiter: sign, newline: "\n" }).data;
  // A tab with nothing on one side is only indentation.
  const isSplit = (row: string[]): boolean =>
    (sign === "\t" ? row.filter((cell) => cell.trim() !== "") : row).length > 1;
  // Half will do, as a title may sit above a very short table.
  if (mostly(raw, (row) => !isSplit(row))) return -1;
  const split = raw.filter(isSplit);
  const columns = columnsOf(split.map((row) => row.map(unquote)));
  const index = columns.findIndex((cells) => mostly(cells, isWordLike));
  if (index < 0) {
    const isTable = sign === "\t" || columns.some((cells) => mostly(cells, isNumber));
    return isTable ? columns.findIndex((cells) => mostly(cells, (cell) => PHRASE.test(cell))) : -1;
  }
  const isSentence = (row: string[]): boolean =>
    STARTS_WITH_ITS_WORD.test(row[0]) ||
    (",;".includes(sign) && hasSpace(row[0].trim()) && row[1].startsWith(" "));
  return index > 0 && sign !== "\t" && mostly(split, isSentence) ? -1 : index;
}
