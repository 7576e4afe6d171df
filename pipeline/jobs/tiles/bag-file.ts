// Reads a bag from JSON, or from a table with a line for each tile. See docs/tiles.md.

import * as z from "zod";
import { parseStored } from "../../artifacts/stored-json.ts";
import { type Bag, BLANK, bagSize } from "../../rules/bag.ts";
import { InputError } from "../../rules/input-error.ts";
import { spell } from "../../rules/letters.ts";

const MAX_TILES = 500;
const MAX_POINTS = 100;
/** The solvers keep a letter in six bits. */
const MAX_KINDS = 62;
const BLANK_NAMES = /^([?_*]|blanks?|jokers?)$/i;
const HEADINGS = [
  /^(tiles?|letters?)$/i,
  /^(counts?|number|quantity|qty|amount|frequency|tiles)$/i,
  /^(points?|values?|scores?)$/i,
];
const TABLE_CURE = 'Give each tile a line with its letter, count and points, such as "A 9 1".';

const whole = z.int().nonnegative();
const bagSchema = z.strictObject({
  format: z.literal(1).optional(),
  tiles: z.record(z.string(), z.strictObject({ count: whole, points: whole })),
  blanks: whole.optional(),
});

type Entry = { name: string; count: number; points: number };

export function parseBag(text: string, file: string, alphabet: string): Bag {
  const entries = /^\s*[{[]/.test(text) ? readJson(text, file) : readTable(text, file);
  const bag: Bag = { tiles: {}, blanks: 0 };
  const seen = new Set<string>();
  for (const { name, count, points } of entries) {
    const tile = BLANK_NAMES.test(name) ? BLANK : spell(name, { alphabet });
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
  if (new Set([...alphabet, ...Object.keys(bag.tiles)]).size > MAX_KINDS) {
    throw new InputError(
      `The bag ${file} and the word list have over ${MAX_KINDS} letters between them. Remove some.`,
    );
  }
  return bag;
}

function findFault(tile: string, points: number): string | null {
  if (tile === BLANK) return points === 0 ? null : "has points, but a blank scores 0. Write 0";
  if (!/^\p{L}$/u.test(tile) || tile.length > 1)
    return "is not one letter. Use a letter, or ? for blanks";
  return points > MAX_POINTS ? `has ${points} points. Give it ${MAX_POINTS} or fewer` : null;
}

function readJson(text: string, file: string): Entry[] {
  const { tiles, blanks } = parseStored(text, bagSchema, file);
  const entries = Object.entries(tiles).map(([name, tile]) => ({ name, ...tile }));
  return blanks === undefined ? entries : [...entries, { name: BLANK, count: blanks, points: 0 }];
}

/** Headings, if there are any, give the columns' order, and whatever is above them is a title. */
function readTable(text: string, file: string): Entry[] {
  const lines = text.split(/\r\n?|\n/).map((line, index) => ({
    number: index + 1,
    cells: line.replace(/#.*/, "").match(/[^\s,;:|"']+/g) ?? ([] as string[]),
  }));
  const columnsIn = (cells: string[]): number[] =>
    HEADINGS.map((heading, column) =>
      column === 0
        ? cells.findIndex((cell) => heading.test(cell))
        : cells.findLastIndex((cell) => heading.test(cell)),
    );
  const top = lines.findIndex(({ cells }) => new Set([-1, ...columnsIn(cells)]).size === 4);
  const [width, columns] =
    top < 0 ? [3, [0, 1, 2]] : [lines[top].cells.length, columnsIn(lines[top].cells)];
  return lines
    .slice(top + 1)
    .filter(({ cells }) => cells.length > 0 && !/^totals?$/i.test(cells[0]))
    .map(({ number, cells }) => {
      const [name, ...numbers] = columns.map((column) => cells[column]);
      if (
        cells.length !== width ||
        !numbers.every((cell) => whole.safeParse(Number(cell)).success)
      ) {
        throw new InputError(`Line ${number} of the bag ${file} is not a tile. ${TABLE_CURE}`);
      }
      return { name, count: Number(numbers[0]), points: Number(numbers[1]) };
    });
}
