// One word a line. A bullet, a number or a definition is removed if most lines have one. If only a
// few lines have one, they are skipped as phrases. A file that is mostly phrases is not this shape.

import type { Entry } from "../entries.ts";
import { caseOf, isStopWord, isTag, isWordLike, mostly, NUMBER, unquote } from "../patterns.ts";
import { type Column, isCategories, type Shaped, type Source } from "./columns.ts";
import { withoutLoneHeader } from "./lone-header.ts";

export const NUMBER_OR_BULLET = new RegExp(
  `^(?:(?:[-*+•·–]|${NUMBER})\\s+|\\d+[.)](?=\\p{L})){1,8}`,
  "u",
);
export const COUNT = new RegExp(`(?<=\\S)(?:\\s+${NUMBER}){1,8}$`, "u");

/** All that follows the word. In "ICE CREAM a dessert", both words in capitals are kept. */
const DEFINITION = /(?! \p{Lu}{2,}(?: \p{Lu}{2,}){0,4} \p{Ll})[,:;]?\s.*/su;

export function readOneALine(lines: Entry[], { name }: Source): Shaped | null {
  let entries = lines.map(({ text, line }) => ({ text: unquote(text), line }));
  const others: Column[] = [];
  const mostHave = (pattern: RegExp): boolean => mostly(entries, ({ text }) => pattern.test(text));
  const remove = (pattern: RegExp, label: string): void => {
    const whole = entries;
    const cell = ({ text }: Entry): string => text.match(pattern)?.[0].trim() ?? "";
    const cells = (): Entry[] => whole.map((entry) => ({ ...entry, text: cell(entry) }));
    const sample = whole.slice(0, 500).map(cell);
    others.push({ heading: "", label, names: [], sample, entries: cells });
    entries = whole.map(({ text, line }) => ({ text: unquote(text.replace(pattern, "")), line }));
  };
  if (mostHave(NUMBER_OR_BULLET)) remove(NUMBER_OR_BULLET, "the number or bullet before each word");
  if (mostHave(COUNT)) remove(COUNT, "the count after each word");
  const hasMore = mostHave(/\s/);
  if (hasMore && hasDefinitions(entries)) remove(DEFINITION, "the definitions");
  else if (hasMore && entries.length > 1) return null;
  const shaped = { shape: "one word a line", entries, others };
  return others.length > 0 ? shaped : withoutLoneHeader(shaped, name);
}

/** Whether half of the lines clearly define their first word. In prose, many would start with "the". */
function hasDefinitions(entries: Entry[]): boolean {
  const rows = entries.slice(0, 2000).map(({ text }) => text.split(/\s+/, 99));
  const firsts = rows.map(([first]) => first);
  const isProse =
    firsts.filter(isStopWord).length > Math.max(rows.length > 3 ? 2 : 1, rows.length / 20);
  const isUnclear = (row: string[]): boolean => row.length > 1 && !isDefined(row);
  return !isProse && !isCategories(firsts) && !mostly(rows, isUnclear);
}

function isDefined([word, ...rest]: string[]): boolean {
  if (word.endsWith(":")) return true;
  if (caseOf(word) === "upper" && caseOf(rest.join("")) !== "upper") return true;
  const isLink = (token: string): boolean => isStopWord(token) || /^(for|with|in|by)$/.test(token);
  const startsLikeDefinition = /^(an?|to|eine?|une?)$/i.test(rest[0]);
  const isSentence = rest.length > 2 && rest.some(isLink) && caseOf(rest.join("")) !== "mixed";
  return (
    startsLikeDefinition || isSentence || rest.some((token) => isTag(token) || !isWordLike(token))
  );
}
