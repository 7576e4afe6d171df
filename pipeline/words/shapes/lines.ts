// Splits a list into lines, and drops its comments, underlines and title. Every shape but JSON starts here.

import { checkEntries, MAX_ENTRIES } from "../../files/limits.ts";
import { isComment } from "../../files/rows.ts";
import { quoted } from "../../rules/wording.ts";
import type { Entry } from "../entries.ts";
import { caseOf, hasSpace, isHeading, isStopWord, isWordHeading, mostly } from "../patterns.ts";
import type { Source } from "./columns.ts";

/** A comment after two slashes, a Markdown fence, or a row of empty cells. */
const NOTHING = /^\s*(\/\/|`{3,}\w*\s*$)|^([\s\p{Cf},;|]|"")*$/u;
/** Comments as other programs write them. */
const OTHER_COMMENT = /^\s*(;+ [^;]*$|%+ |-- |\/\*.*\*\/$)/;
/** The heading "#" before other headings, which is no comment. */
const NUMBER_HEADING = /^\s*"?#"?[,;|\t]/;

/** A comment at the end of a line. If a tab or a closing quote follows, the # is inside a cell. */
const COMMENT = /\s(#(?!\d)|\/\/)[^\t"]{0,999}("[^"]*"[^\t"]*){0,9}$/;
const UNDERLINE = /^\s*[-=*_~]{3,}\s*$|^[-+=|: ]+$/;
const ABOUT_A_LIST = /\s(word ?)?lists?\b|\swords\b|dictionary\b.|\sedition\b|©|https?:/i;

export function splitLines(text: string, { name, column, isAddOrRemoveFile }: Source) {
  const all = text.split(/\r\n|[\n-\r\cZ\x85\u2028\u2029]/, 4 * MAX_ENTRIES + 1);
  checkEntries(all.length / 4, name);
  const lines: Entry[] = [];
  const notices: string[] = [];
  let underlined = 0;
  for (let at = 0; at < all.length; at++) {
    const kind = kindOf(all[at].slice(0, 999));
    if (kind === "entry") lines.push({ text: all[at].replace(COMMENT, ""), line: at + 1 });
    if (kind === "underline" && lines.length < 200) underlined = lines.length;
    // In a file that is typed by hand, "-- blog" may have been meant as a word.
    if (kind === "other comment" && isAddOrRemoveFile)
      notices.push(takenForComment(all[at], at + 1, name));
    checkEntries(lines.length, name);
  }
  const title = lines.splice(0, titleLength(lines.slice(0, 700), underlined));
  const top = lines.slice(0, 500).map(({ text }) => text.trim());
  if (column === undefined && isCaption(top)) title.push(...lines.splice(0, 1));
  return { title, lines, notices: notices.slice(0, 10) };
}

function kindOf(line: string): "entry" | "nothing" | "other comment" | "underline" {
  // Nearly every line passes this test, and needs none of the others.
  if (/^[a-z\d]/i.test(line)) return "entry";
  if (NOTHING.test(line) || (isComment(line) && !NUMBER_HEADING.test(line))) return "nothing";
  if (OTHER_COMMENT.test(line)) return "other comment";
  if (!UNDERLINE.test(line)) return "entry";
  // The line under a Markdown table's header does not end a title.
  return line.includes("|") ? "nothing" : "underline";
}

function takenForComment(text: string, line: number, name: string): string {
  return `Line ${line} of ${name}, ${quoted(text)}, was read as a comment. If it is one, start it with #.`;
}

const firstWordCase = (text: string): string => caseOf(text.match(/\p{L}+/u)?.[0] ?? "");
const styleOf = (text: string): string => `${firstWordCase(text)} ${hasSpace(text)}`;

/** True for "Our word list", but not for a definition such as "AGENDA a list of items". */
const mentionsList = (text: string): boolean =>
  ABOUT_A_LIST.test(text) && !isStopWord(text.split(/\s+/, 2)[1] ?? "");

/** A title ends at an underline or an empty line, and speaks of a list or is unlike the lines below. */
function titleLength(lines: Entry[], underlined: number): number {
  const texts = lines.map(({ text }) => text.slice(0, 999).trim());
  const gaps = lines.flatMap(({ line }, at) => (lines[at + 1]?.line > line + 1 ? at + 1 : []));
  const isTitle = (end: number): boolean => {
    const title = texts.slice(0, end);
    const body = texts.slice(end);
    const bodyStyles = new Set(body.map(styleOf));
    // Above lower-case words, a lone capitalized one is left to the rule for names.
    const isSetOff = end === underlined || body.every((text) => firstWordCase(text) === "upper");
    const isTitleLine = (text: string): boolean =>
      bodyStyles.has(styleOf(text))
        ? mentionsList(text) || (isWordHeading(text) && body.length > 1 && gaps[1] !== 2)
        : (isSetOff && body.length > 1) || isHeading(text) || / |^\[.*\]$/.test(text);
    return body.length > 0 && (end > 8 ? mostly(title, isTitleLine) : title.every(isTitleLine));
  };
  return [underlined, gaps[0] <= 8 ? gaps[0] : 0].find((end) => end > 0 && isTitle(end)) ?? 0;
}

/** A title with nothing to set it off: "Club word list", "rank word count" or YAML's "words:". */
function isCaption([first, ...rest]: string[]): boolean {
  if (rest.length === 0 || !/ |:$/.test(first) || /[,;|\t]\S/.test(first)) return false;
  const isAboveCapitals = rest.every((text) => firstWordCase(text) === "upper");
  const isTitle = firstWordCase(first) === "mixed" && (isAboveCapitals || mentionsList(first));
  return isTitle || /^\S+:$/.test(first) || first.split(/ +/, 99).every(isHeading);
}
