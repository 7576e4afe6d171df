// Reads a bag from JSON, or from a table with a line for each tile. See docs/reference/tiles.md.

import * as z from "zod";
import { parseJson } from "../files/json-syntax.ts";
import { checkSize } from "../files/limits.ts";
import { cellAt, findColumns, type Row, readTable } from "../files/table.ts";
import { parseUserJson } from "../files/user-json.ts";
import { type Bag, BLANK, bagSize } from "../rules/bag.ts";
import { InputError } from "../rules/input-error.ts";
import { spell, withoutInvisibles } from "../rules/letters.ts";

const MAX_BYTES = 2 ** 20;
const MAX_TILES = 500;
const MAX_POINTS = 100;
/** The solvers keep a letter in seven bits, which must fit these and an alphabet's 60 letters. */
const MAX_KINDS = 62;
const BLANK_NAMES = /^([?_*]|blanks?|jokers?)$/i;
const HEADINGS = {
  letter: /^(tiles?|letters?|char(acter)?|symbol)$/,
  count: /^(counts?|quantity|qty|amount|tiles|(number|no\.?) of.*|.* count)$/,
  // These two head the counts only if nothing clearer does.
  frequency: /^(frequency|distribution)$/,
  number: /^number$/,
  points: /^((letter |tile |point )?(points?|values?|scores?)|pts)$/,
};

/** Where a line has each value. Other programs add a cell that is 1 for a vowel, and otherwise 0. */
interface Layout {
  letter: number;
  count: number;
  points: number;
  vowel?: number;
  /** How many cells a line may have, if headings do not say what the others are. */
  widths?: number[];
}

const PLAIN = { letter: 0, count: 1, points: 2, widths: [3] };
const WOOGLES = { ...PLAIN, vowel: 3, widths: [4] };
/** MAGPIE may add two columns, for how to draw a tile. */
const MAGPIE = { letter: 0, count: 2, points: 3, vowel: 4, widths: [5, 7] };
const QUACKLE = { letter: 0, points: 2, count: 3, vowel: 4, widths: [5] };
const QUACKLE_BLANK = { letter: 0, points: 1, count: 2, widths: [3] };

const whole = z.int().nonnegative();
const bagSchema = z.strictObject({
  format: z.literal(1).optional(),
  tiles: z.record(z.string(), z.strictObject({ count: whole, points: whole })),
  blanks: whole.optional(),
});

const recordsSchema = z.array(z.record(z.string(), z.unknown())).min(1);

type Entry = { name: string; count: number; points: number };

export function parseBag(text: string, file: string, alphabet: string): Bag {
  checkSize(text.length, `The bag ${file}`, MAX_BYTES);
  const entries = /^\s*[{[]/.test(text) ? readJson(text, file) : readLines(text, file);
  return bagOf(entries, file, alphabet);
}

/** Checks a bag that a program gives to the library. */
export function checkBag(given: unknown, alphabet: string): Bag {
  const { data, error } = bagSchema.safeParse(given);
  if (error) throw new InputError(`The bag option is wrong.\n${z.prettifyError(error)}`);
  return bagOf(entriesOf(data), "option", alphabet);
}

function bagOf(entries: Entry[], file: string, alphabet: string): Bag {
  // In Turkish, I is the capital of ı. But if the bag lists ı too, its I must mean i.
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
  const json = parseJson(text, file) as object;
  const records = [json, ...Object.values(json)]
    .map((value) => recordsSchema.safeParse(value).data)
    .find(Boolean);
  if (records) {
    const keys = Object.keys(records[0]);
    const layout = layoutUnder(keys);
    if (!layout) {
      throw new InputError(`Give each tile of the bag ${file} a "letter", "count" and "points".`);
    }
    return records.flatMap((record, at) => {
      const cells = keys.map((key) => String(record[key] ?? "").trim() || BLANK);
      return toEntry(cells, layout, `Item ${at + 1} of the bag ${file}`);
    });
  }
  const about = { name: file, noun: "key", page: "docs/reference/tiles.md" };
  return entriesOf(parseUserJson(text, bagSchema, about));
}

function entriesOf({ tiles, blanks }: z.infer<typeof bagSchema>): Entry[] {
  const entries = Object.entries(tiles).map(([name, tile]) => ({ name, ...tile }));
  return blanks === undefined ? entries : [...entries, { name: BLANK, count: blanks, points: 0 }];
}

function readLines(text: string, file: string): Entry[] {
  const isHeader = (cells: string[]): boolean => layoutUnder(cells) !== null;
  const table = readTable(text, `the bag ${file}`, { headings: HEADINGS, isHeader });
  // Unless a header shows the separator, spaces separate the cells too, and no cell is empty.
  const lines = table.data.map(({ line, text, cells }) => {
    const bare = withoutInvisibles(text).replace(/#.*/s, "");
    return { line, text: bare, cells: table.header ? cells : wordsOf(bare) };
  });
  const headerAt = lines.findIndex(({ cells }) => isHeader(cells));
  // A header may be written as a comment, as in "# letter points count".
  const commented = table.rows
    .map(({ kind, text }) => (kind === "comment" ? wordsOf(text) : []))
    .find((cells) => cells.length === 3 && lines[0]?.cells.length === 3 && isHeader(cells));
  const header = table.header?.cells ?? lines[headerAt]?.cells ?? commented;
  const tiles = table.header ? lines : lines.slice(headerAt + 1).filter(({ cells }) => cells[0]);
  if (tiles.length === 0) return [];
  const layout = (header && layoutUnder(header)) || findLayout(tiles, file);
  if (header && !table.header) layout.widths = [header.length];
  return tiles.flatMap((tile) => {
    const own = layout === QUACKLE && isQuackleBlank(tile) ? QUACKLE_BLANK : layout;
    return toEntry(tile.cells, own, `Line ${tile.line} of the bag ${file}`);
  });
}

function wordsOf(text: string): string[] {
  return text.match(/[^\s,;:|"'#]+/g) ?? [];
}

/** A row of totals gives no entry. `place` is what an error calls the row. */
function toEntry(cells: string[], layout: Layout, place: string): Entry[] {
  const cell = (column = -1): string => cellAt({ cells }, column).replace(/\s*#.*|'/g, "");
  if ([0, layout.letter].some((column) => /^totals?$/i.test(cell(column)))) return [];
  const [count, points] = [layout.count, layout.points].map((at) => Number(cell(at) || Number.NaN));
  const fits =
    (layout.widths?.includes(cells.length) ?? true) &&
    [count, points].every((number) => whole.safeParse(number).success) &&
    [0, 1].includes(Number(cell(layout.vowel)));
  if (fits) return [{ name: cell(layout.letter), count, points }];
  throw new InputError(
    `${place} is not a tile. Give each tile its letter, count and points, such as "A 9 1", ` +
      "in the same columns as the other tiles.",
  );
}

function layoutUnder(headings: string[]): Layout | null {
  const { letter, points, ...counts } = findColumns(headings, HEADINGS);
  const count = Object.values(counts).find((column) => column >= 0) ?? -1;
  return Math.min(letter, count, points) < 0 ? null : { letter, count, points };
}

/** Judges by the first tile that is not a blank. MAGPIE's and Quackle's look alike in that line. */
function findLayout(lines: Omit<Row, "kind">[], file: string): Layout {
  const { cells, text } = lines.find((line) => !BLANK_NAMES.test(line.cells[0])) ?? lines[0];
  if (/^\d/.test(cells[1])) return WOOGLES.widths.includes(cells.length) ? WOOGLES : PLAIN;
  if (cells.length < MAGPIE.widths[0] || !/^\d/.test(cells[2])) return PLAIN;
  if (lines.some(isQuackleBlank) || file.endsWith(".quackle_alphabet")) return QUACKLE;
  if (lines.some((line) => line.cells[0] === BLANK) || text.includes(",")) return MAGPIE;
  throw new InputError(
    `In the bag ${file}, does the count come before the points, as in MAGPIE, or after, as in ` +
      'Quackle? Add a line of headings: "letter lower count points vowel", in the right order.',
  );
}

function isQuackleBlank({ cells }: Pick<Row, "cells">): boolean {
  return BLANK_NAMES.test(cells[0]) && QUACKLE_BLANK.widths.includes(cells.length);
}
