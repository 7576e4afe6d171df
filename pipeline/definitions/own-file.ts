// The shapes of a maintainer's file of definitions, documented in docs/reference/messages.md.
import * as z from "zod";
import { parseJson } from "../files/json-syntax.ts";
import { checkJson } from "../files/limits.ts";
import { declaredSeparator, isComment, type NumberedLine, SEPARATORS } from "../files/rows.ts";
import { findColumns, readTable } from "../files/table.ts";
import { InputError } from "../rules/input-error.ts";
import { quoted } from "../rules/wording.ts";
import { isNumber, isWordLike } from "../words/patterns.ts";

type Entry = [word: string, definition: string];

/** What headers and keys call the two columns. */
const HEADINGS = {
  word: /^(word|headword|term|entry|lemma|mot|wort|parola|woord|słowo|palabra|kelime|слово)s?$/,
  definition: /^(d[eé]finition|definición|def|meaning|gloss|sense|bedeutung)s?$/,
};

/** What follows the first word of a line. Spaces count only if nothing else does. */
const SEPARATOR = /^ *(?:"[^"]*"|[\p{L}\p{M}\p{N}\p{Cf}]+)(?: *([\t,;|:=–—]|(?<= )-)|( )+\S)/u;

const TABLE = {
  headings: HEADINGS,
  isHeader: (cells: string[]) => !Object.values(findColumns(cells, HEADINGS)).includes(-1),
};

export function parseDefinitions(text: string, name: string): Entry[] {
  if (/^\s*[[{]/.test(text)) return fromJson(text, name);
  // Comments are emptied and not removed, so that the lines keep their numbers.
  const lines = text
    .split(/\r\n?|\n/)
    .map((line) => (isComment(line) || declaredSeparator(line) ? "" : line.trimEnd()));
  const top = readTable(lines.slice(0, 20).join("\n"), name, { ...TABLE, allowStrayQuotes: true });
  const separator = top.header ? top.separator : commonestSeparator(lines);
  if (SEPARATORS.includes(separator)) return fromTable(text, separator, name);

  const entry = new RegExp(`^\\s*(\\S.*?)${separator === "-" ? " -" : separator}(.*)`, "s");
  return lines.flatMap((line, index): Entry[] => {
    const [, word, definition] = entry.exec(line) ?? [];
    if (word) return index === 0 && isFirstHeader([word, definition]) ? [] : [[word, definition]];
    if (/\S\s+\S/.test(line)) throw noSeparator(name, { line: index + 1, text: line }, separator);
    return line ? [[line, ""]] : [];
  });
}

function commonestSeparator(lines: string[]): string {
  const counts = new Map([["\t", 0]]);
  for (const line of lines) {
    const [, mark, space] = SEPARATOR.exec(line) ?? [];
    // A phrase before a mark looks like a word before a space, so a mark weighs more.
    if (mark ?? space) counts.set(mark ?? space, (counts.get(mark ?? space) ?? 0) + (mark ? 3 : 1));
  }
  return [...counts].sort((a, b) => b[1] - a[1])[0][0];
}

/** In the first row, "Wort,Erklärung" is a header too. "Wort,ein Ausdruck" is an entry. */
function isFirstHeader(cells: string[]): boolean {
  const { word, definition } = findColumns(cells, HEADINGS);
  return word >= 0 && (definition >= 0 || !cells.some((cell) => /\S\s+\S/.test(cell)));
}

function fromTable(text: string, sign: string, name: string): Entry[] {
  // Between tabs, quotes that do not wrap a cell are part of its text.
  const table = readTable(text, name, {
    ...TABLE,
    separator: sign,
    allowStrayQuotes: sign === "\t",
  });
  const { data, separator } = table;
  const lone = data.find(({ cells }) => cells.length === 1 && /\S\s+\S/.test(cells[0]));
  if (lone) throw noSeparator(name, lone, separator);

  const entry = table.rows.find(({ kind, cells }) => kind === "title" && isEntry(cells));
  if (entry) {
    throw new InputError(
      `Line ${entry.line} of ${name} looks like an entry, but line ${table.header?.line} looks like ` +
        'the header. Move the header to the top, or put "#" before the line that is no entry.',
    );
  }

  const rows = data.map(({ cells }) => cells);
  const header = table.header?.cells ?? (isFirstHeader(rows[0] ?? []) ? rows.shift() : undefined);
  const width = (cells: string[]): number => cells.findLastIndex((cell) => cell.trim()) + 1;
  const hasMoreColumns = header
    ? width(header) > 2
    : rows.some((cells) => width(cells) > 2 && (separator === "\t" || isNumber(cells[2]))) ||
      (rows.every(({ length }) => length > 2) && rows.some((cells) => width(cells) > 2));
  const { word, definition } = findColumns(header ?? [], HEADINGS);
  if (!hasMoreColumns && word < 1) {
    // Whoever types a definition does not quote its commas.
    return rows.map((cells) => [cells[0], cells.slice(1, width(cells)).join(separator)]);
  }
  if (definition >= 0) return rows.map((cells) => [cells[word] ?? "", cells[definition] ?? ""]);
  throw new InputError(
    `Which column of ${name} holds the definitions? Its first row is ` +
      `${(header ?? rows[0]).map(quoted).join(", ")}. ` +
      'Start it with a header that names one column "word" and one "definition".',
  );
}

function isEntry([word, definition = ""]: string[]): boolean {
  return isWordLike(word) && /^\s*\p{L}/u.test(definition);
}

function noSeparator(name: string, { line, text }: NumberedLine, separator: string): InputError {
  return new InputError(
    `Line ${line} of ${name} is ${quoted(text.trim())}, with no ${JSON.stringify(separator)} after ` +
      'its word as the others have. Add one, or put "#" before a comment.',
  );
}

const texts = z.union([z.string(), z.array(z.string()), z.null()]);
const jsonEntries = z.array(z.tuple([z.string(), texts]));

function fromJson(text: string, name: string): Entry[] {
  checkJson(text, name);
  const json = parseJson(text, name) as object;
  const field = (item: unknown, names: RegExp): unknown =>
    Object.entries(item ?? {}).find(([key]) => names.test(key.toLowerCase()))?.[1];
  const pairs = Array.isArray(json)
    ? json.map((item) =>
        Array.isArray(item) ? item : [field(item, HEADINGS.word), field(item, HEADINGS.definition)],
      )
    : Object.entries(json);
  const { data, error } = jsonEntries.safeParse(pairs);
  if (data) {
    return data.flatMap(([word, senses]) =>
      [senses ?? ""].flat().map((text): Entry => [word, text]),
    );
  }
  throw new InputError(
    `Entry ${Number(error.issues[0].path[0]) + 1} of ${name} is not a word with its definition. ` +
      'Write {"word": "definition"}, or [{"word": "…", "definition": "…"}].',
  );
}
