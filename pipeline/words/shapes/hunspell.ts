// A Hunspell dictionary: a count, then a stem a line, with its affix flags after a slash. Rule: two
// of a count, the name .dic and flags; or flags on most lines. "km/h" has no flags.
import { InputError } from "../../rules/input-error.ts";
import { mostly } from "../clues.ts";
import type { Entry } from "../entries.ts";
import { checkEntries } from "../limits.ts";
import { readBytes } from "../text-file.ts";
import type { Shaped, Source } from "./columns.ts";

const SHAPE = "Hunspell dictionary";

const isCount = (line?: Entry): boolean => /^\s*\d+\s*$/.test(line?.text ?? "");
const isFlagged = ({ text }: Entry): boolean =>
  /^\s*[^\s/,;|]+\/\p{Ll}*[\p{Lu}\d][^\s/]*(\s|$)/u.test(text);

/** Flags may follow a stem, or notes on its grammar. */
function stemOf({ text, line }: Entry): Entry {
  return {
    text: text
      .trimStart()
      .split(/(?<!\\)\/|\t| [a-z]{2}:/, 1)[0]
      .trim(),
    line,
  };
}

export async function affixEncoding(affixFile: string): Promise<string | undefined> {
  const text = Buffer.from(await readBytes(affixFile)).toString("latin1");
  return text.match(/^\W*SET\s+(?:microsoft-)?(\S+)/m)?.[1];
}

export async function readHunspell(lines: Entry[], source: Source): Promise<Shaped | null> {
  const { name, affixFile, expandAffixes } = source;
  const head = lines.slice(0, 5000);
  const [hasCount, flagged] = [isCount(lines[0]), head.filter(isFlagged).length];
  const fits = /\.dic(\.gz)?$/i.test(name)
    ? hasCount || flagged > 0
    : mostly(head, isFlagged) || (hasCount && !isCount(lines[1]) && flagged >= head.length / 5);
  if (!fits) return null;
  const headings = lines.slice(0, hasCount ? 1 : 0);
  // In this format, a line that starts with a tab is a comment.
  const body = lines.slice(headings.length).filter(({ text }) => !text.startsWith("\t"));
  if (expandAffixes) {
    if (!affixFile) throw new InputError(`--expand-affixes needs the .aff file beside ${name}.`);
    return { shape: `${SHAPE}, expanded`, entries: await expand(body, affixFile, name), headings };
  }
  const notice = `Only the stems in ${name} count. For their other forms, pass --expand-affixes.`;
  const notices = body.some(({ text }) => text.includes("/")) ? [notice] : [];
  return { shape: SHAPE, entries: body.map(stemOf), headings, notices };
}

async function expand(lines: Entry[], affixFile: string, name: string): Promise<Entry[]> {
  // The library wants a dictionary's path too, but only its rules are used.
  const { HunspellReader } = await import("hunspell-reader");
  const { aff } = await HunspellReader.createFromFiles(affixFile, affixFile).catch((error) => {
    throw new InputError(`The .aff file of ${name} cannot be read (${error.message}). Fix it.`);
  });
  const [entries, forbidden]: [Entry[], Set<string>] = [[], new Set()];
  for (const { text, line } of lines) {
    // The library would cut a stem at a space or at a slash of its own.
    const stem = stemOf({ text, line });
    const forms = /[\s/]/.test(stem.text) ? null : aff.applyRulesToDicEntry(text.trim());
    if (!forms) entries.push(stem);
    for (const { word, flags } of forms ?? []) {
      if (flags.isForbiddenWord) forbidden.add(word);
      else if (!flags.isOnlyAllowedInCompound) entries.push({ text: word, line });
    }
    checkEntries(entries.length, name);
  }
  return entries.filter(({ text }) => !forbidden.has(text));
}
