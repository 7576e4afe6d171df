// A Hunspell dictionary: a count, then a stem a line, with its affix flags after a slash. A file has
// this shape if it has two of these: a count, flags, the extension .dic. Flags on most lines will do too.
import { checkEntries } from "../../files/limits.ts";
import { InputError } from "../../rules/input-error.ts";
import { type Affixes, readAffixes } from "../affixes.ts";
import type { Entry } from "../entries.ts";
import { mostly } from "../patterns.ts";
import type { Shaped, Source } from "./columns.ts";

const SHAPE = "Hunspell dictionary";

const isCount = (line?: Entry): boolean => /^\s*\d+\s*$/.test(line?.text ?? "");
/** As in "game/SDG", but not "km/h". */
const isFlagged = ({ text }: Entry): boolean =>
  /^\s*[^\s/,;|]+\/\p{Ll}*[\p{Lu}\d][^\s/]*(\s|$)/u.test(text);

/** Cuts off the flags, and notes on grammar such as "po:adj". */
function stemOf({ text, line }: Entry): Entry {
  return {
    text: text
      .trimStart()
      .split(/(?<!\\)\/|\t| [a-z]{2}:/, 1)[0]
      .trim(),
    line,
  };
}

export async function readHunspell(lines: Entry[], source: Source): Promise<Shaped | null> {
  const { name, affixFile, expandAffixes } = source;
  const head = lines.slice(0, 5000);
  const hasCount = isCount(lines[0]);
  const flagged = head.filter(isFlagged).length;
  const fits = /\.dic(\.gz)?$/i.test(name)
    ? hasCount || flagged > 0
    : mostly(head, isFlagged) || (hasCount && !isCount(lines[1]) && flagged >= head.length / 5);
  if (!fits) return null;
  const headings = lines.slice(0, hasCount ? 1 : 0);
  // In this format, a line that starts with a tab is a comment.
  const body = lines.slice(headings.length).filter(({ text }) => !text.startsWith("\t"));
  if (expandAffixes) {
    if (!affixFile) throw new InputError(`--expand-affixes needs the .aff file beside ${name}.`);
    const entries = expand(body, await readAffixes(affixFile, source.encoding), name);
    return { shape: `${SHAPE}, expanded`, entries, headings };
  }
  const notice = `Only the stems in ${name} count. For their other forms, pass --expand-affixes.`;
  const notices = body.some(({ text }) => text.includes("/")) ? [notice] : [];
  return { shape: SHAPE, entries: body.map(stemOf), headings, notices };
}

function expand(lines: Entry[], affixes: Affixes, name: string): Entry[] {
  const entries: Entry[] = [];
  const forbidden = new Set<string>();
  for (const entry of lines) {
    const flags = /(?<!\\)\/(\S*)/.exec(entry.text.split("\t")[0])?.[1] ?? "";
    const { forms, areForbidden } = affixes.formsOf(stemOf(entry).text, flags);
    for (const text of forms) {
      if (areForbidden) forbidden.add(text);
      else entries.push({ text, line: entry.line });
    }
    checkEntries(entries.length, name);
  }
  return entries.filter(({ text }) => !forbidden.has(text));
}
