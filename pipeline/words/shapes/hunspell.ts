// A Hunspell dictionary: a count, then a stem a line, with its affix flags after a slash.
import { mostly } from "../clues.ts";
import type { Entry, Shaped } from "../entries.ts";

const COUNT_LINE = /^\s*\d+\s*$/;
const FLAGGED = /^[^\s/,;|]+\/[^\s/]+(\s|$)/;

/** The flags, or the notes on grammar that may follow a stem. */
const AFTER_STEM = /(?<!\\)\/|\t| [a-z]{2}:/;

const LINES_JUDGED = 5000;

export function isHunspell(lines: Entry[], name: string): boolean {
  const head = lines.slice(0, LINES_JUDGED);
  const hasCount = head.length > 0 && COUNT_LINE.test(head[0].text);
  const isNamedSo = /\.dic(\.gz)?$/i.test(name);
  if (hasCount && isNamedSo) return true;
  return hasCount || isNamedSo ? head.some(isFlagged) : mostly(head, isFlagged);
}

export function readHunspell(lines: Entry[], name: string): Shaped {
  const headings = lines.slice(0, COUNT_LINE.test(lines[0].text) ? 1 : 0);
  // In this format, a line that starts with a tab is a comment.
  const stems = lines.slice(headings.length).filter(({ text }) => !text.startsWith("\t"));
  const notice =
    `${name} is a Hunspell dictionary, and only its stems are counted: no plurals or other ` +
    "forms made by affixes. To count those, expand it with Hunspell's unmunch first.";
  return {
    shape: "Hunspell dictionary",
    entries: stems.map(({ text, line }) => ({
      text: text.trim().split(AFTER_STEM, 1)[0].trim(),
      line,
    })),
    headings,
    notices: stems.some(isFlagged) ? [notice] : [],
  };
}

function isFlagged({ text }: Entry): boolean {
  return FLAGGED.test(text.trimStart());
}
