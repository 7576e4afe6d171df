// Tells a header from the first row of words. "word,count" is a header and "word,9120" is not.

import { quoted } from "../../rules/wording.ts";
import * as clues from "../clues.ts";
import { isNamed, type Shaped, type Source } from "./columns.ts";

const { caseOf, isHeading, isMissing, isNumber, isWordHeading, mostly } = clues;

/** The header's place among the first rows, or -1. Only a title may stand above it. */
export function findHeader(rows: string[][], column: Source["column"]): number {
  const isData = (cell: string): boolean => clues.isWordLike(cell) && caseOf(cell) !== "mixed";
  const top = rows.slice(0, Math.min(10, rows.findIndex((row) => row.some(isData)) + 1 || 10));
  const isAsked = (cell: string): boolean => isNamed(cell, column) && !isNumber(cell);
  const fits = (row: string[], at: number): boolean => isHeader(row, rows.slice(at + 1, 200));
  const sure = top.findIndex(
    (row, at) => row.some(isAsked) || (row.some(isWordHeading) && fits(row, at)),
  );
  const first = top.findIndex((row) => row.filter(Boolean).length > 1);
  return sure < 0 && first >= 0 && fits(top[first], first) ? first : sure;
}

/** Text over a column of numbers, two known headings, or short labels with one that stands out. */
function isHeader(row: string[], below: string[][]): boolean {
  const under = (at: number): string[] =>
    below.map((r) => r[at] ?? "").filter((c) => !isMissing(c));
  const overNumbers = row.filter((cell, at) => !isMissing(cell) && mostly(under(at), isNumber));
  if (overNumbers.some(isNumber)) return false;
  if (overNumbers.some((cell) => /^[\p{L}#%]\D*$/u.test(cell))) return true;
  const cells = row.filter(Boolean);
  const isLabel = (cell: string): boolean =>
    /^\D\S*( \S+)?$/.test(cell) && !clues.isTag(cell) && !clues.isSmallWord(cell.split(" ")[0]);
  const standsOut = (cell: string, at: number): boolean =>
    isWordHeading(cell) || (isHeading(cell) && under(at).every((c) => caseOf(c) !== caseOf(cell)));
  return (
    cells.length > 1 &&
    (cells.filter(isHeading).length > 1 || (cells.every(isLabel) && row.some(standsOut)))
  );
}

/** Over a lone column, "word" is a header only if the extension, its case or the order shows it. */
export function withoutLoneHeader(shaped: Shaped, name: string): Shaped {
  const [first = "", ...rest] = shaped.entries.slice(0, 500).map(({ text }) => text);
  const [isSheet, isPlain] = [/\.[ct]sv(\.gz)?$/i.test(name), isWordHeading(first)];
  if (!isPlain && !(isSheet && isHeading(first))) return shaped;
  const differs = (text: string): boolean => caseOf(text) !== caseOf(first) || isNumber(text);
  const standsOut = rest.length > 1 && rest.every(differs);
  const isSorted = rest.length >= 20 && rest.every((text, at) => at === 0 || rest[at - 1] <= text);
  if (standsOut || (isPlain && (isSheet || (isSorted && first > rest[0])))) {
    return { ...shaped, headings: shaped.entries.splice(0, 1) };
  }
  const doubt = `${name} starts with ${quoted(first)}, which was read as a word.`;
  const notices = [`${doubt} If it is a header, put # before it.`];
  return first < rest[0] ? shaped : { ...shaped, notices };
}
