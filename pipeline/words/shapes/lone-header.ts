// In a list with one column, the first line "word" may be a header or a word.
import { quoted } from "../../rules/wording.ts";
import { caseOf, isHeading, isNumber, isWordHeading } from "../patterns.ts";
import type { Shaped } from "./columns.ts";

/** It is a header only if the file's extension, its case or the list's order shows that. */
export function withoutLoneHeader(shaped: Shaped, name: string): Shaped {
  const [first = "", ...rest] = shaped.entries.slice(0, 500).map(({ text }) => text);
  const isSpreadsheet = /\.[ct]sv(\.gz)?$/i.test(name);
  if (!(isSpreadsheet ? isHeading(first) : isWordHeading(first))) return shaped;

  const differs = (text: string): boolean => caseOf(text) !== caseOf(first) || isNumber(text);
  const standsOut = rest.length > 1 && rest.every(differs);
  const isSorted = rest.length >= 20 && rest.every((text, at) => at === 0 || rest[at - 1] <= text);
  if (standsOut || (isWordHeading(first) && (isSpreadsheet || (isSorted && first > rest[0])))) {
    return { ...shaped, headings: shaped.entries.splice(0, 1) };
  }
  if (first < rest[0]) return shaped;
  const doubt = `${name} starts with ${quoted(first)}, which was read as a word.`;
  return { ...shaped, notices: [`${doubt} If it is a header, put # before it.`] };
}
