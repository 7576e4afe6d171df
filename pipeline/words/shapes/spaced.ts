// Lines with no separator but spaces. Three questions are asked of the whole file, in turn: do
// most lines start with a number or a bullet, do most end with a number, and do most still hold a
// space? What most lines have is taken off. What only a few have makes those lines phrases.
import {
  caseOf,
  hasSpace,
  isHeading,
  isSmallWord,
  isTag,
  isWordLike,
  mostly,
  unquote,
} from "../clues.ts";
import { type Entry, PLAIN_SHAPE, type Shaped } from "../entries.ts";
import { isAboveCapitals, mentionsList, takeLoneHeader } from "./title.ts";

const NUMBER = String.raw`[([#]?[-+−]?\d[\d.,'’_]{0,40}(?:[eE][-+]?\d+)?[%kKM]?[)\]:]?`;
const LEADER = new RegExp(
  String.raw`^(?:(?:[-*+•·–]|${NUMBER})\s+|\d+[.)](?=\p{L})){1,8}(?=\S)`,
  "u",
);
const COUNT = new RegExp(String.raw`(?<=\S)(?:\s+${NUMBER}){1,8}$`, "u");

const LINES_JUDGED = 2000;
const TOKENS_JUDGED = 100;

export function readSpaced(lines: Entry[], name: string): Shaped {
  let entries = lines.map(({ text, line }) => ({ text: unquote(text), line }));
  const extras: string[] = [];
  const takeOff = (pattern: RegExp, extra: string): void => {
    if (!mostly(entries, ({ text }) => pattern.test(text))) return;
    entries = entries.map(({ text, line }) => ({ text: unquote(text.replace(pattern, "")), line }));
    extras.push(extra);
  };
  const headings = entries.splice(0, isHeader(entries) ? 1 : 0);
  takeOff(LEADER, "a number or bullet before it");
  takeOff(COUNT, "a count after it");

  const describe = (): string =>
    extras.length > 0 ? `${PLAIN_SHAPE} with ${extras.join(" and ")}` : PLAIN_SHAPE;
  if (!hasDefinitions(entries)) {
    const isLone = extras.length + headings.length === 0;
    return { shape: describe(), entries, headings, ...(isLone && takeLoneHeader(entries, name)) };
  }
  if (isTitleOfDefinitions(entries)) headings.push(...entries.splice(0, 1));
  const rows = entries.slice(0, LINES_JUDGED).map(({ text }) => tokensOf(text));
  const isLast = isWordLast(rows);
  extras.push(`a definition ${isLast ? "before" : "after"} it`);
  return {
    shape: describe(),
    entries: entries.map(({ text, line }) => ({
      text: unquote(isLast ? lastToken(text) : tokensOf(text, 1)[0].replace(/[,:;]$/, "")),
      line,
    })),
    headings,
    notices: isLast || looksDefined(rows) ? [] : [firstWordsOnly(name)],
  };
}

function tokensOf(text: string, limit = TOKENS_JUDGED): string[] {
  return text.split(/\s+/, limit);
}

function lastToken(text: string): string {
  return text.slice(-1000).split(/\s+/).at(-1) ?? "";
}

/** "word count" or "rank word frequency", or the "words:" of a YAML list. */
function isHeader([first, ...rest]: Entry[]): boolean {
  if (rest.length === 0) return false;
  const tokens = tokensOf(first.text);
  if (tokens.length > 1) return tokens.every(isHeading);
  return first.text.endsWith(":") && LEADER.test(rest[0].text);
}

function hasDefinitions(entries: Entry[]): boolean {
  if (entries.length !== 1) return mostly(entries, ({ text }) => hasSpace(text));
  // One line makes no majority: "ice cream" is a phrase, and "neocon a conservative" is not.
  const [first, ...rest] = tokensOf(entries[0].text);
  if (rest.length === 0 || caseOf(first) === "mixed") return false;
  return caseOf(first) !== caseOf(rest.join("")) || isSmallWord(rest[0]) || !isWordLike(rest[0]);
}

/** Among definitions a title would give its first word, so one is sought even with no gap below. */
function isTitleOfDefinitions(entries: Entry[]): boolean {
  const [first, ...rest] = entries.slice(0, LINES_JUDGED).map(({ text }) => tokensOf(text, 1)[0]);
  return (
    isAboveCapitals(first, rest) || (caseOf(first) === "mixed" && mentionsList(entries[0].text))
  );
}

/** The word comes first, unless lines start like definitions or end in the only capitals. */
function isWordLast(rows: string[][]): boolean {
  const lasts = rows.map((row) => row[row.length - 1]);
  if (rows.length < 2 || new Set(lasts).size <= rows.length / 2) return false;
  if (!mostly(lasts, (last) => isWordLike(last) && !isTag(last))) return false;
  return mostly(rows, (row) => {
    const [first, last] = [row[0], row[row.length - 1]];
    if (caseOf(first) === "upper" && first.length > 1) return false;
    const opensDefinition = row.length > 1 && (isSmallWord(first) || isTag(first));
    return opensDefinition || (row.length > 2 && caseOf(last) === "upper");
  });
}

/** False for prose, for a list of phrases, and for a list with several words on each line. */
function looksDefined(rows: string[][]): boolean {
  const smallStarts = rows.filter(([first]) => isSmallWord(first)).length;
  if (smallStarts > Math.max(2, rows.length / 20)) return false;
  const isMoreWords = ([first, ...rest]: string[]): boolean =>
    rest.every(
      (token) =>
        isWordLike(token) &&
        caseOf(token) === caseOf(first) &&
        !isSmallWord(token) &&
        !isTag(token),
    );
  return !mostly(rows, isMoreWords);
}

function firstWordsOnly(name: string): string {
  return (
    `Only the first word on each line of ${name} was read, and the rest taken for a definition. ` +
    "To read every word, pass --column all."
  );
}
