// Finds the lines at the top of a file that are about the list, and not in it.
import {
  caseOf,
  hasSpace,
  isHeading,
  isSmallWord,
  isWordHeading,
  mostly,
  unquote,
} from "../clues.ts";
import { type Entry, quoted, type Shaped } from "../entries.ts";

const MAX_TITLE_LINES = 8;
const MAX_PREAMBLE_LINES = 200;
const LINES_COMPARED = 500;

/** A list this long is not in order by chance. */
const TELLING_LENGTH = 20;

const RULE = /^\s*[-=*_~]{3,200}\s*$/;
const ABOUT_A_LIST = /\s(word ?)?lists?\b|\swords\b|dictionary\b.|\sedition\b|©|https?:/i;

/** How many of the lines are a title, set off by a rule or an empty line. */
export function titleLength(lines: Entry[]): number {
  const head = lines.slice(0, MAX_PREAMBLE_LINES + LINES_COMPARED);
  const rule = head.findLastIndex(({ text }) => RULE.test(text));
  if (rule >= 0 && rule < MAX_PREAMBLE_LINES && isTitle(head, rule, rule + 1)) return rule + 1;
  const gap = head.findIndex(({ line }, index) => head[index + 1]?.line > line + 1) + 1;
  return gap > 0 && gap <= MAX_TITLE_LINES && isTitle(head, gap, gap) ? gap : 0;
}

function isTitle(lines: Entry[], end: number, bodyStart: number): boolean {
  const texts = lines.map(({ text }) => text.slice(0, 1000).trim());
  const title = texts.slice(0, end).filter((text) => !RULE.test(text));
  const body = texts.slice(bodyStart);
  const forms = new Set(body.map(formOf));
  const isUnlikeBody = (text: string): boolean => !forms.has(formOf(text));
  const isProse = (text: string): boolean =>
    / /.test(text) && (isUnlikeBody(text) || mentionsList(text));
  // Above lower-case words, a capitalized one is left to the rule for names.
  const isLabel = (text: string): boolean =>
    isUnlikeBody(text)
      ? isHeading(text.replace(/:$/, "")) || /^\[.*\]$/.test(text) || isAboveCapitals(text, body)
      : isWordHeading(text) && lines[bodyStart + 1]?.line === lines[bodyStart].line + 1;
  const isAboutList = (text: string): boolean => isProse(text) || isLabel(text);
  if (body.length === 0) return false;
  // A license has its short lines too, and an underlined word is a title whatever it says.
  if (title.length > MAX_TITLE_LINES) return mostly(title, isAboutList);
  if (bodyStart > end && title.length === 1 && isUnlikeBody(title[0])) return true;
  return title.every(isAboutList);
}

/** Whether the text speaks of a list, other than as "AGENDA a list of items" does. */
export function mentionsList(text: string): boolean {
  return ABOUT_A_LIST.test(text) && !isSmallWord(text.split(/\s+/, 2)[1] ?? "");
}

/** Whether the text has a small letter among its capitals, and the lines below it have none. */
export function isAboveCapitals(text: string, below: string[]): boolean {
  const isUpper = (other: string): boolean => caseOf(other) === "upper" || !/\p{L}/u.test(other);
  return below.length > 1 && caseOf(text) === "mixed" && below.every(isUpper);
}

function formOf(text: string): string {
  return `${caseOf(text.match(/\p{L}+/u)?.[0] ?? "")} ${hasSpace(text)}`;
}

/**
 * Settles whether a lone column starts with a header. "word" is a word too, so it goes only if
 * something else gives it away: the file's extension, its case, or its place in a sorted list.
 */
export function takeLoneHeader(entries: Entry[], name: string): Omit<Shaped, "shape"> {
  const first = unquote(entries[0]?.text ?? "");
  const isSheet = /\.[ct]sv(\.gz)?$/i.test(name);
  if (!isHeading(first)) return { entries };
  const rest = entries.slice(1, LINES_COMPARED).map(({ text }) => text);
  const standsOut = rest.length > 1 && rest.every((text) => caseOf(text) !== caseOf(first));
  const isPlain = isWordHeading(first);
  const isHeader = isPlain
    ? isSheet || standsOut || breaksOrder(first, rest)
    : isSheet && standsOut;
  if (isHeader) return { entries: entries.slice(1), headings: [entries[0]] };
  if (!(isPlain || isSheet) || first < rest[0]) return { entries };
  const doubt = `${name} starts with ${quoted(first)}, which was read as a word.`;
  return { entries, notices: [`${doubt} If it is a header, put # before it.`] };
}

function breaksOrder(first: string, rest: string[]): boolean {
  const isSorted = rest.every((text, index) => index === 0 || rest[index - 1] <= text);
  return rest.length >= TELLING_LENGTH && isSorted && first > rest[0];
}
