// Reads a bag from JSON, or from a table with a line for each tile. See docs/tiles.md.

import * as z from "zod";
import { parseStored } from "../artifacts/stored-json.ts";
import { type Bag, BLANK, bagSize } from "../rules/bag.ts";
import { InputError } from "../rules/input-error.ts";
import { spell, withoutInvisibles } from "../rules/letters.ts";
import { checkSize } from "../words/limits.ts";

const MAX_BYTES = 2 ** 20;
const MAX_TILES = 500;
const MAX_POINTS = 100;
/** With the longest alphabet's 60, that fits the seven bits in which the solvers keep a letter. */
const MAX_KINDS = 62;
const BLANK_NAMES = /^([?_*]|blanks?|jokers?)$/i;
/** A comment, a Markdown fence, or the line on which Excel names its separator. */
const NOT_DATA = /(#|^```|^"?sep=).*/;
const HEADINGS = [
  /^(tiles?|letters?|char(acter)?|symbol)$/i,
  /^(counts?|number|quantity|qty|amount|frequency|tiles|distribution|(number|no\.?) of.*|.* count)$/i,
  /^((letter |tile |point )?(points?|values?|scores?)|pts)$/i,
];

/** The columns of a table, and a line to show for it. `vowel` is 0 or 1, and is not needed. */
interface Layout {
  columns: string[];
  example: string;
}

const PLAIN = { columns: ["letter", "count", "points"], example: "A 9 1" };
const WOOGLES = { columns: ["letter", "count", "points", "vowel"], example: "A,9,1,1" };
const MAGPIE = { columns: ["letter", "lower", "count", "points", "vowel"], example: "A,a,9,1,1" };
const QUACKLE = { columns: ["letter", "lower", "points", "count", "vowel"], example: "A a 1 9 1" };
/** Quackle's line for the blank. */
const QUACKLE_BLANK = ["letter", "points", "count"];

const whole = z.int().nonnegative();
const bagSchema = z.strictObject({
  format: z.literal(1).optional(),
  tiles: z.record(z.string(), z.strictObject({ count: whole, points: whole })),
  blanks: whole.optional(),
});

const recordsSchema = z.array(z.record(z.string(), z.unknown())).min(1);

type Entry = { name: string; count: number; points: number };
type Line = { number: number; text: string; cells: string[] };

export function parseBag(text: string, file: string, alphabet: string): Bag {
  checkSize(text.length, `The bag ${file}`, MAX_BYTES);
  const entries = /^\s*[{[]/.test(text) ? readJson(text, file) : readTable(text, file);
  // Beside a line for ı, an I can only be the other one.
  const spelling = entries.some(({ name }) => name === "ı") ? alphabet.replace("ı", "") : alphabet;
  const bag: Bag = { tiles: {}, blanks: 0 };
  const seen = new Set<string>();
  for (const { name, count, points } of entries) {
    const tile = BLANK_NAMES.test(name) ? BLANK : spell(name, { alphabet: spelling });
    const fault = seen.has(tile) ? "is there twice. Keep one" : findFault(tile, points);
    if (fault) throw new InputError(`In the bag ${file}, "${name}" ${fault}.`);
    seen.add(tile);
    if (tile === BLANK) bag.blanks = count;
    else if (count > 0) bag.tiles[tile] = { count, points };
  }
  const size = bagSize(bag);
  if (size === 0 || size > MAX_TILES) {
    throw new InputError(`The bag ${file} has ${size} tiles. Give it from 1 to ${MAX_TILES}.`);
  }
  if (Object.keys(bag.tiles).length > MAX_KINDS) {
    throw new InputError(`The bag ${file} has over ${MAX_KINDS} different letters. Remove some.`);
  }
  return bag;
}

function findFault(tile: string, points: number): string | null {
  if (tile === BLANK) return points === 0 ? null : "has points, but a blank scores 0. Write 0";
  if (tile === "i\u0307") return "is a Turkish letter. Give the list an --alphabet with ı and i";
  if (/\p{L}.*\p{L}/u.test(tile)) {
    return "is not one letter, and tiles of two letters or more cannot be played. Remove it";
  }
  if (!/^\p{L}$/u.test(tile) || tile.length > 1) {
    return "is not one letter. Use a letter, or ? for blanks";
  }
  return points > MAX_POINTS ? `has ${points} points. Give it ${MAX_POINTS} or fewer` : null;
}

/** Our own format, or an array of records, whose keys are a table's headings. */
function readJson(text: string, file: string): Entry[] {
  const json = parseStored(text, z.unknown(), file) as object;
  const records = [json, ...Object.values(json)].find(
    (value) => recordsSchema.safeParse(value).success,
  );
  if (records) {
    const keys = Object.keys(records[0]);
    const rows = records.map((record: Record<string, unknown>) =>
      keys.map((key) => String(record[key] ?? "").trim() || BLANK),
    );
    return readTable([keys, ...rows].map((cells) => cells.join("\t")).join("\n"), file);
  }
  const { tiles, blanks } = parseStored(text, bagSchema, file);
  const entries = Object.entries(tiles).map(([name, tile]) => ({ name, ...tile }));
  return blanks === undefined ? entries : [...entries, { name: BLANK, count: blanks, points: 0 }];
}

/** Headings, if there are any, give the columns' order, and whatever is above them is a title. */
function readTable(table: string, file: string): Entry[] {
  const all = table.split(/\r\n?|\n/).map((line, index): Line => {
    const text = withoutInvisibles(line).replace(NOT_DATA, "");
    return { number: index + 1, text, cells: text.match(/[^\s,;:|"']+/g) ?? [] };
  });
  // Under headings with a separator, a cell may hold spaces, or nothing.
  const byColumn = (text: string): string[] =>
    text
      .replace(/^\s*\|/, "")
      .split(/[,;|\t]/)
      .map((cell) => cell.replace(/["']/g, "").trim());
  const separated = all.findIndex(({ text }) => readHeadings(byColumn(text)));
  for (const line of separated < 0 ? [] : all) {
    if (/[\p{L}\p{N}]/u.test(line.text)) line.cells = byColumn(line.text);
    else line.cells = [];
  }
  const top = all.findIndex(({ cells }) => readHeadings(cells));
  const lines = all
    .slice(top + 1)
    .filter(({ cells }) => cells.length > 0 && !/^totals?$/i.test(cells[0]));
  if (lines.length === 0) return [];
  const layout = (top >= 0 && readHeadings(all[top].cells)) || findLayout(lines, file);
  return lines.map((line) => {
    const columns = layout === QUACKLE && isQuackleBlank(line) ? QUACKLE_BLANK : layout.columns;
    const cell = (column: string): string => line.cells[columns.indexOf(column)];
    const [count, points] = [Number(cell("count")), Number(cell("points"))];
    // MAGPIE may add two columns, for how to draw a tile.
    const widths = layout === MAGPIE ? [columns.length, columns.length + 2] : [columns.length];
    const fits =
      (separated >= 0 || widths.includes(line.cells.length)) &&
      cell("count") &&
      cell("points") &&
      [count, points].every((number) => whole.safeParse(number).success) &&
      [0, 1].includes(Number(cell("vowel") ?? 0));
    if (fits) return { name: cell("letter"), count, points };
    throw new InputError(
      `Line ${line.number} of the bag ${file} is not a tile. ` +
        `Give each tile a line with its letter, count and points, such as "${layout.example}".`,
    );
  });
}

function readHeadings(cells: string[]): Layout | null {
  // "tiles" may head the letters or the counts, so it is sought from opposite ends.
  const [letter, count, points] = HEADINGS.map((heading, index) =>
    cells[index === 0 ? "findIndex" : "findLastIndex"]((cell) => heading.test(cell)),
  );
  if (new Set([-1, letter, count, points]).size < 4) return null;
  const fill = (empty: string, values: string[]): string[] =>
    cells.map((_, at) => values[[letter, count, points].indexOf(at)] ?? empty);
  return { columns: fill("other", PLAIN.columns), example: fill("-", ["A", "9", "1"]).join(" ") };
}

/** By the first letter's line. MAGPIE and Quackle differ in order, so more must tell them apart. */
function findLayout(lines: Line[], file: string): Layout {
  const { cells, text } = lines.find((line) => !BLANK_NAMES.test(line.cells[0])) ?? lines[0];
  if (/^\d/.test(cells[1])) return cells.length === WOOGLES.columns.length ? WOOGLES : PLAIN;
  if (cells.length < MAGPIE.columns.length || !/^\d/.test(cells[2])) return PLAIN;
  if (lines.some(isQuackleBlank) || file.endsWith(".quackle_alphabet")) return QUACKLE;
  if (lines.some((line) => line.cells[0] === BLANK) || text.includes(",")) return MAGPIE;
  throw new InputError(
    `In the bag ${file}, does the count come before the points, as in MAGPIE, or after, as in ` +
      'Quackle? Add a line of headings: "letter lower count points vowel", in the right order.',
  );
}

function isQuackleBlank({ cells }: Line): boolean {
  return BLANK_NAMES.test(cells[0]) && cells.length === QUACKLE_BLANK.length;
}
