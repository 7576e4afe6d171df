// How a diff is written: for a terminal, or for a pull request that anyone may read.
import { ENGLISH } from "../../../rules/alphabet.ts";
import { rowLetters } from "../../../rules/row.ts";
import { excerpt, formatNumber } from "../../../rules/wording.ts";
import { formatTable } from "../../output.ts";

export interface Style {
  heading(text: string): string;
  table(headings: string[], rows: (string | number)[][]): string;
  bullets(items: string[]): string;
  /** These three escape a user's text, so that it cannot act as markup or a control code. */
  name(text: string): string;
  word(text: string): string;
  row(text: string): string;
}

const LONGEST_TEXT = 200;

const printable = (text: string): string => excerpt(text, LONGEST_TEXT);

export const TEXT_STYLE: Style = {
  heading: (text) => `${text}\n${"-".repeat(text.length)}`,
  table: formatTable,
  bullets: (items) => items.join("\n"),
  name: printable,
  word: printable,
  row: printable,
};

export function markdownStyle(masked: string[], alphabet = ENGLISH): Style {
  const hidden = new Set(masked);
  return {
    heading: (text) => `### ${text}`,
    table: markdownTable,
    bullets: (items) => items.map((item) => `- ${item}`).join("\n"),
    name: code,
    word: (text) => code(hidden.has(text) ? hide(text, [text], alphabet) : text),
    row: (text) => code(hide(text, masked, alphabet)),
  };
}

/** In a code span, nothing is a link, a mention or a tag. Only ` and | could end the span. */
function code(text: string): string {
  return `\`${printable(text).replace(/[`|]/g, "'")}\``;
}

/** Hides all but the first letter of each of the words, wherever it appears. */
function hide(text: string, words: string[], alphabet: string): string {
  const letters = text.split("");
  const lower = rowLetters(text, alphabet);
  for (const word of words.filter(Boolean)) {
    for (let at = lower.indexOf(word); at >= 0; at = lower.indexOf(word, at + 1)) {
      letters.fill("•", at + 1, at + word.length);
    }
  }
  return letters.join("");
}

function markdownTable(headings: string[], rows: (string | number)[][]): string {
  const rule = headings.map((_, column) => (typeof rows[0][column] === "number" ? "--:" : "---"));
  const asText = (cell: string | number): string =>
    typeof cell === "number" ? formatNumber(cell) : cell;
  return [headings, rule, ...rows].map((row) => `| ${row.map(asText).join(" | ")} |`).join("\n");
}
