// CSV, TSV and their kin. Rule: a sign separates at least half of the lines, and leaves a column of
// words. The commas in "GAME to play, to bet" and in "game 9,120" do not.
import { caseOf, hasSpace, isNumber, isTag, isWordLike, mostly, unquote } from "../clues.ts";
import { type Entry, quoted } from "../entries.ts";
import { type Column, readColumn, type Shaped, type Source } from "./columns.ts";
import { findHeader, withoutLoneHeader } from "./header.ts";

const KINDS: Record<string, string> = { "\t": "TSV", ";": "CSV with semicolons", ",": "CSV" };

/** These stand between a word and its meaning, so the first column of words is the one. */
const DEFINING_SIGNS = [":", "=", " - ", " – ", " — "];
const SIGNS = ["\t", ";", "|", ",", ...DEFINING_SIGNS];

/** A cell that is a word and then more, as in "GAME v", "game (n)" or "1. game". */
const WORD_AND_MORE = /^(\p{Lu}{2,}\s.*\p{Ll}|\p{L}+\s+[^\p{L}\s]|(\d[\d.,)]*|[-*•])\s+\p{L})/u;
const isPhrase = (cell: string): boolean => /^\p{L}[\p{L}\p{M}'’. -]*$/u.test(cell);

export async function readTable(all: Entry[], source: Source): Promise<Shaped | null> {
  const declared = all[0]?.text.match(/^"?sep=([^"])/i)?.[1];
  const lines = declared ? all.slice(1) : all;
  const sign = declared ?? (await findSign(lines.slice(0, 3000)));
  if (sign === "" && source.column === undefined) return null;
  const { rows, cellsOf } = await parse(lines, sign);
  const top = rows.slice(0, 3000).map((row) => cellsOf(row).map(unquote));
  const start = findHeader(top, source.column) + 1;
  const [header = [], cells] = [top[start - 1], columnsOf(top.slice(start))];
  const wordsAt = cells.findIndex((column) => mostly(column, isWordLike));
  // An add or remove file is a table only if it cannot be words with commas between them.
  const hasDetails = top.every((row) => row.some((cell) => isNumber(cell) || isTag(cell)));
  const isSure = (start > 0 && cells.length > 0) || hasDetails || (wordsAt > 0 && sign !== ",");
  if (source.isChange && !isSure) return null;

  // Files that were joined end to end have their header more than once.
  const total = endsWithTotal(rows.slice(-2).map(cellsOf)) && rows.at(-1);
  const isHeading = (row: Entry, at: number): boolean =>
    at < start || row === total || (start > 0 && row.text === rows[start - 1].text);
  const entryOf = (row: Entry, at: number): Entry => {
    const found = cellsOf(row);
    // A row far down may be wider than those that were judged.
    while (columns.length < found.length && found.at(-1)) columns.push(columnAt(columns.length));
    const text = unquote(found[at] ?? "");
    return text === "" ? { ...row, isEmpty: true } : { text, line: row.line };
  };
  const columnAt = (at: number): Column => ({
    heading: header[at] ?? "",
    label: `column ${header[at] ? quoted(header[at]) : at + 1}`,
    names: [],
    sample: cells[at] ?? [],
    role: DEFINING_SIGNS.includes(sign) && wordsAt >= 0 && at > wordsAt ? "detail" : undefined,
    entries: () => rows.filter((row, i) => !isHeading(row, i)).map((row) => entryOf(row, at)),
  });
  const length = Math.max(header.length, cells.length);
  const columns: Column[] = Array.from({ length }, (_, at) => columnAt(at));
  const kind = KINDS[sign] ?? `columns separated by ${sign ? `"${sign.trim()}"` : "spaces"}`;
  const shaped = readColumn(start > 0 ? kind : `${kind}, no header`, columns, source);
  if (start === 0 && !shaped.others?.some(({ sample }) => sample.length > 0))
    return withoutLoneHeader(shaped, source.name);
  return { ...shaped, headings: rows.filter(isHeading) };
}

/** Of the signs that would do, the one whose column of words is farthest to the left. */
async function findSign(lines: Entry[]): Promise<string> {
  const found: string[] = [];
  for (const sign of SIGNS.filter((sign) => lines.some(({ text }) => text.includes(sign)))) {
    const { rows, cellsOf } = await parse(lines, sign);
    // A tab with nothing on one side is only indentation.
    const separated = rows
      .filter(({ text }) => text.trim().includes(sign))
      .map(cellsOf)
      .filter((row) => row.length > 1);
    const columns = columnsOf(separated.map((row) => row.map(unquote)));
    const first = (test: typeof isPhrase): number => columns.findIndex((all) => mostly(all, test));
    const takesPhrases = first(isWordLike) < 0 && (sign === "\t" || first(isNumber) >= 0);
    const at = first(takesPhrases ? isPhrase : isWordLike);
    const isSentence = ([one, two]: string[]): boolean =>
      WORD_AND_MORE.test(one) || (",;".includes(sign) && hasSpace(one.trim()) && two[0] === " ");
    const isProse = at > 0 && sign !== "\t" && mostly(separated, isSentence);
    if (at >= 0 && !isProse && separated.length * 2 >= rows.length) found[at] ??= sign;
  }
  return found.find(Boolean) ?? "";
}

/** A quoted cell may run over several lines. But a stray quote must not swallow the rows after it. */
async function parse(lines: Entry[], sign: string) {
  const separator = sign || (mostly(lines, ({ text }) => hasSpace(text.trim())) ? /\s+/ : "\n");
  const plain = ({ text }: Entry): string[] => (sign ? text : text.trim()).split(separator, 999);
  if (!sign || !lines.some(({ text }) => text.includes('"')))
    return { rows: lines, cellsOf: plain };
  const { Parser } = (await import("papaparse")).default;
  const parser = new Parser({ delimiter: sign, newline: "\n" });
  const asRow = (text: string): string[] | null => {
    const { data, errors } = parser.parse(text.replace(/" +$/, '"'), 0, false);
    return errors.length === 0 && data.length === 1 ? data[0] : null;
  };
  const isOpen = ({ text }: Entry): boolean => text.split('"').length % 2 === 0;
  const rows: Entry[] = [];
  for (let at = 0; at < lines.length; at++) {
    const more = isOpen(lines[at]) ? lines.slice(at + 1, at + 100).findIndex(isOpen) + 1 : 0;
    const text = lines
      .slice(at, at + more + 1)
      .map((line) => line.text)
      .join("\n");
    const isJoined = more > 0 && asRow(text) !== null;
    rows.push(isJoined ? { ...lines[at], text } : lines[at]);
    if (isJoined) at += more;
  }
  return { rows, cellsOf: (row: Entry) => asRow(row.text) ?? plain(row) };
}

/** The cells of each column that hold something. */
function columnsOf(rows: string[][]): string[][] {
  const length = Math.max(0, ...rows.map((row) => row.length));
  return Array.from({ length }, (_, at) => rows.map((row) => row[at]).filter(Boolean));
}

/** A spreadsheet's last row may be its total, which shows in not being written like the words. */
function endsWithTotal([before, last = []]: string[][]): boolean {
  const at = last.findIndex((cell) => /^(Totals?|Sum|TOTALS?|SUM):?$/.test(cell));
  return at >= 0 && caseOf(before[at] ?? "") === "lower" && before.some(isNumber);
}
