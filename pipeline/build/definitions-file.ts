// The shapes of a maintainer's file of definitions, documented in docs/languages.md.
import Papa from "papaparse";
import * as z from "zod";
import { InputError } from "../rules/input-error.ts";
import { isNumber } from "../words/clues.ts";
import { quoted } from "../words/entries.ts";
import { checkJson } from "../words/limits.ts";

type Entry = [word: string, definition: string];

/** What headers and keys call the two columns. */
const WORD =
  /^(word|headword|term|entry|lemma|mot|wort|parola|woord|słowo|palabra|kelime|слово)s?$/i;
const DEFINITION = /^(definition|def|meaning|gloss|sense)s?$/i;

/** What follows the first word of a line. Spaces count only if nothing else does. */
const SEPARATOR = /^ *(?:"[^"]*"|[\p{L}\p{M}\p{N}\p{Cf}]+)(?: *([\t,;|:=–—]|(?<= )-)|( )+\S)/u;

export function parseDefinitions(text: string, name: string): Entry[] {
  if (/^\s*[[{]/.test(text)) return fromJson(text, name);
  // Emptied and not removed, so that the lines keep their numbers.
  const lines = text.split(/\r\n?|\n/).map((line) => line.replace(/^(\s*#.*|sep=.|\s+)$/, ""));
  const separator = commonestSeparator(lines);
  if ("\t,;|".includes(separator)) return fromTable(lines, separator, name);

  const entry = new RegExp(`^\\s*(\\S.*?)${separator === "-" ? " -" : separator}(.*)`, "s");
  return lines.flatMap((line, index): Entry[] => {
    const [, word, definition] = entry.exec(line) ?? [];
    if (word) return index === 0 && isHeader([word, definition]) ? [] : [[word, definition]];
    if (/\S\s+\S/.test(line)) throw noSeparator(name, index, line, separator);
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

function isHeader(cells: string[]): boolean {
  const names = cells.map((cell) => cell.trim());
  if (!names.some((cell) => WORD.test(cell))) return false;
  return names.some((cell) => DEFINITION.test(cell)) || !names.some((cell) => /\s/.test(cell));
}

function fromTable(lines: string[], delimiter: string, name: string): Entry[] {
  const parsed = Papa.parse<string[]>(lines.join("\n"), { delimiter, newline: "\n" });
  // Between tabs, quotes that do not wrap a cell are part of its text.
  const isPlain = delimiter === "\t" && parsed.errors.length > 0;
  const { data, errors } = isPlain
    ? { data: lines.map((line) => line.split("\t")), errors: [] }
    : parsed;
  if (errors.length > 0) {
    throw new InputError(`Row ${(errors[0].row ?? 0) + 1} of ${name} has a stray or open quote.`);
  }
  const lone = data.findIndex((cells) => cells.length === 1 && /\S\s+\S/.test(cells[0]));
  if (lone >= 0) throw noSeparator(name, lone, data[lone][0], delimiter);

  const rows = data.filter((cells) => cells.some((cell) => cell.trim()));
  const header = rows.length > 0 && isHeader(rows[0]) ? rows.shift() : undefined;
  const width = (cells: string[]): number => cells.findLastIndex((cell) => cell.trim()) + 1;
  const hasMoreColumns = header
    ? width(header) > 2
    : rows.some((cells) => width(cells) > 2 && (delimiter === "\t" || isNumber(cells[2]))) ||
      (rows.every(({ length }) => length > 2) && rows.some((cells) => width(cells) > 2));
  const [word, definition] = [WORD, DEFINITION].map(
    (names) => header?.findIndex((cell) => names.test(cell.trim())) ?? -1,
  );
  if (!hasMoreColumns && word < 1) {
    // Whoever types a definition does not quote its commas.
    return rows.map((cells) => [cells[0], cells.slice(1, width(cells)).join(delimiter)]);
  }
  if (definition >= 0) return rows.map((cells) => [cells[word] ?? "", cells[definition] ?? ""]);
  throw new InputError(
    `Which column of ${name} holds the definitions? Its first row is ` +
      `${(header ?? rows[0]).map(quoted).join(", ")}. ` +
      'Start it with a header that names one column "word" and one "definition".',
  );
}

function noSeparator(name: string, index: number, line: string, separator: string): InputError {
  return new InputError(
    `Line ${index + 1} of ${name} is ${quoted(line)}, with no ${JSON.stringify(separator)} after ` +
      'its word as the others have. Add one, or put "#" before a comment.',
  );
}

const texts = z.union([z.string(), z.array(z.string()), z.null()]);
const jsonEntries = z.array(z.tuple([z.string(), texts]));

function fromJson(text: string, name: string): Entry[] {
  checkJson(text, name);
  let json: object;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw new InputError(`${name} is not valid JSON: ${(error as Error).message}`);
  }
  const field = (item: unknown, names: RegExp): unknown =>
    Object.entries(item ?? {}).find(([key]) => names.test(key))?.[1];
  const pairs = Array.isArray(json)
    ? json.map((item) =>
        Array.isArray(item) ? item : [field(item, WORD), field(item, DEFINITION)],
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
