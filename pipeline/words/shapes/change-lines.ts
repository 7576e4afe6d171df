// An add or remove file, as typed by hand. Rule: a line is a word, a phrase or words separated by
// commas, unless it is clearly a word with its count or definition. No majority can cut a phrase.
import { InputError } from "../../rules/input-error.ts";
import { quoted } from "../../rules/wording.ts";
import { hasSpace, mostly } from "../clues.ts";
import type { Entry } from "../entries.ts";
import type { Shaped, Source } from "./columns.ts";
import { withoutLoneHeader } from "./header.ts";
import { PUNCTUATION, partsOf } from "./run.ts";
import { COUNT, LEADER } from "./spaced.ts";

const BULLET = /^([-*+•·–]\s+|\d+[.)]\s*(?=\p{L}))/u;

/** After a sign, in brackets, in small letters after capitals, or long and opening as one does. */
const DEFINITION =
  /( ?[:=]| [-–—] | [([<]|\t(?=\S+ ))(?=.*[\p{L}\d]).*|(?<=^\p{Lu}{2,64}) +\p{Ll}.*| (?<=^\p{L}+ )(an?|to)( \S+){3}.*/u;

/** "neocon a conservative" may be a phrase like "once a week", and "game 12" like "catch 22". */
const withoutDoubtful = (text: string): string =>
  text
    .replace(LEADER, "")
    .replace(COUNT, "")
    .replace(/^(\p{L}+) (an?|to) .+/u, "$1");

export function readChangeLines(lines: Entry[], { name, isChange }: Source): Shaped | null {
  if (!isChange) return null;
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

/** Several lines are pairs, or are of one length with phrases or repeats after their first words. */
function mayHaveReasons(rows: string[][]): boolean {
  const wide = rows.filter(({ length }) => length > 1);
  if (wide.length < 2 || wide.some(({ length }) => length !== wide[0].length)) return false;
  const later = wide.flatMap((row) => row.slice(1));
  return wide[0].length === 2 || later.some(hasSpace) || new Set(later).size < later.length;
}
