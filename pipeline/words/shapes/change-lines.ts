// An add or remove file, as typed by hand. A line is a word, a phrase or words separated by commas,
// unless it is clearly a word with its count or definition. A phrase is never cut to its first word.
import { InputError } from "../../rules/input-error.ts";
import { quoted } from "../../rules/wording.ts";
import type { Entry } from "../entries.ts";
import { hasSpace, mostly } from "../patterns.ts";
import type { Shaped, Source } from "./columns.ts";
import { withoutLoneHeader } from "./lone-header.ts";
import { COUNT, NUMBER_OR_BULLET } from "./one-a-line.ts";
import { PUNCTUATION, partsOf } from "./several-a-line.ts";

const BULLET = /^([-*+•·–]\s+|\d+[.)]\s*(?=\p{L}))/u;

const DEFINITION = new RegExp(
  [
    /( ?[:=]| [-–—] | [([<]|\t(?=\S+ ))(?=.*[\p{L}\d]).*/u, // "blog: a diary" or "blog (n)"
    /(?<=^\p{Lu}{2,64}) +\p{Ll}.*/u, // "BLOG online diary"
    / (?<=^\p{L}+ )(an?|to)( \S+){3}.*/u, // "blog a diary on the web"
  ]
    .map(({ source }) => source)
    .join("|"),
  "u",
);

/** "neocon a conservative" may be a phrase like "once a week", and "game 12" like "catch 22". */
const withoutDoubtful = (text: string): string =>
  text
    .replace(NUMBER_OR_BULLET, "")
    .replace(COUNT, "")
    .replace(/^(\p{L}+) (an?|to) .+/u, "$1");

export function readChangeLines(
  lines: Entry[],
  { name, isAddOrRemoveFile }: Source,
): Shaped | null {
  if (!isAddOrRemoveFile) return null;
  const whole = lines.map(({ text }) => text.trim().replace(BULLET, ""));
  const clear = whole.map((text) => text.replace(DEFINITION, ""));
  const bare = clear.map(withoutDoubtful);
  // The doubtful lines are phrases, unless they are most of the file and no other line is one.
  const hasPhrase = bare.some((text) => /[^\s,;|] +[^\s,;|]/.test(text));
  const areMost = mostly(clear, (text) => text !== withoutDoubtful(text));
  const texts = areMost && !hasPhrase ? bare : clear;
  const rows = texts.map((text) => partsOf(text, PUNCTUATION));
  if (mayHaveReasons(rows)) {
    const { text, line } = lines[rows.findIndex(({ length }) => length > 1)];
    throw new InputError(
      `Line ${line} of ${name} is ${quoted(text)}. Is its second part a word too, or a note? ` +
        'Write one word a line, or head the columns, as in "word,reason".',
    );
  }
  // A line such as "::blog" has nothing before its sign. It is kept whole, so that it is reported.
  const entries = lines.flatMap((entry, at) =>
    rows[at].length > 0 ? rows[at].map((text) => ({ text, line: entry.line })) : entry,
  );
  const cut = whole.find((text, at) => text !== texts[at] && rows[at].length > 0);
  const shape = cut ? `words with counts or definitions, as in ${quoted(cut)}` : "words";
  return withoutLoneHeader({ shape, entries }, name);
}

/** Whether lines such as "apple,obscure" could each be a word and a note, and not several words. */
function mayHaveReasons(rows: string[][]): boolean {
  const wide = rows.filter(({ length }) => length > 1);
  if (wide.length < 2 || wide.some(({ length }) => length !== wide[0].length)) return false;
  const later = wide.flatMap((row) => row.slice(1));
  return wide[0].length === 2 || later.some(hasSpace) || new Set(later).size < later.length;
}
