import type { Entry } from "../entries.ts";
import { MAX_ENTRIES, tooManyEntries } from "../limits.ts";

const [LINE_FEED, RETURN, DOS_END] = [0x0a, 0x0d, 0x1a];

/** Not comments: the heading `#` before a separator, and a row whose first cell is empty. */
const COMMENT_LINE = /^(#(?![,;|\t])|\/\/|```|;+ [^;]*$|%+ |-- |\/\*.*\*\/$)/;
const COMMENT_START = /\s(#(?!\d)|\/\/)/;

/** A row of empty cells, or only invisible characters. */
const EMPTY_LINE = /^[\s\p{Cf},;|"]{0,4096}$/u;

/** The lines that hold something, without their comments. Any kind of line end will do. */
export function splitLines(text: string, name: string): Entry[] {
  const lines: Entry[] = [];
  let [start, line] = [0, 1];
  for (let end = 0; end <= text.length; end++) {
    const code = end < text.length ? text.charCodeAt(end) : LINE_FEED;
    if (!isLineEnd(code)) continue;
    const content = end > start ? withoutComment(text.slice(start, end)) : "";
    if (content !== "" && lines.push({ text: content, line }) > MAX_ENTRIES) {
      throw tooManyEntries(name);
    }
    if (code !== RETURN || text.charCodeAt(end + 1) !== LINE_FEED) line++;
    start = end + 1;
  }
  return lines;
}

function isLineEnd(code: number): boolean {
  if (code <= DOS_END) return (code >= LINE_FEED && code <= RETURN) || code === DOS_END;
  return code === 0x85 || code === 0x2028 || code === 0x2029;
}

function withoutComment(line: string): string {
  if (COMMENT_LINE.test(line.trimStart())) return "";
  // A lone quote may be closing a cell of several lines.
  if (EMPTY_LINE.test(line) && !isInQuotes(line)) return "";
  const start = line.search(COMMENT_START);
  if (start < 0) return line;
  const isInCell = line.includes("\t", start + 1) || isInQuotes(line.slice(0, start));
  return isInCell || (line.endsWith('"') && isInQuotes(line)) ? line : line.slice(0, start);
}

function isInQuotes(text: string): boolean {
  let isOpen = false;
  for (let at = text.indexOf('"'); at >= 0; at = text.indexOf('"', at + 1)) isOpen = !isOpen;
  return isOpen;
}
