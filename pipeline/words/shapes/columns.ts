// What a shape is given and gives back, and how the column that holds the words is chosen.
import { plainHeading } from "../../files/table.ts";
import { InputError } from "../../rules/input-error.ts";
import { nameSome, quoted } from "../../rules/wording.ts";
import type { Entry } from "../entries.ts";
import {
  isOtherHeading,
  isTag,
  isTermHeading,
  isWordHeading,
  isWordLike,
  mostly,
} from "../patterns.ts";

export interface Source {
  /** What messages call the file. Its extension is a hint, where the content leaves a doubt. */
  name: string;
  /** A heading, a JSON key, a number counted from 1, or "all". */
  column?: string | number;
  isAddOrRemoveFile?: boolean;
  /** The path of the .aff file beside a Hunspell dictionary. */
  affixFile?: string;
  expandAffixes?: boolean;
  encoding?: string;
}

export interface Shaped {
  /** How the file is laid out, in a few words for the user. */
  shape: string;
  entries: Entry[];
  /** The columns that were not read. */
  others?: Column[];
  /** Titles, headers and totals, which give no word. */
  headings?: Entry[];
  /** Doubts that the user must hear of, as whole sentences. */
  notices?: string[];
  unit?: "item";
}

export interface Column {
  heading: string;
  /** What messages call it. */
  label: string;
  /** All that `--column` may call it, besides its number. */
  names: string[];
  /** Its first cells that hold something. */
  sample: string[];
  entries(): Entry[];
  /** A "list" is a whole JSON array. A "detail", such as a definition, cannot hold the words. */
  role?: "list" | "detail";
}

export function isNamed(heading: string, column: Source["column"]): boolean {
  return column !== undefined && plainHeading(heading) === plainHeading(String(column));
}

/** Whether the cells only classify: a few repeated values, parts of speech, or single letters. */
export function isCategories(cells: string[]): boolean {
  const isFew = new Set(cells).size <= Math.min(50, cells.length / 3);
  return isFew || mostly(cells, (cell) => cell.length === 1 || isTag(cell));
}

/** Reads the column that the user names, or the only one that the rules leave. Otherwise it asks. */
export function readColumn(kind: string, columns: Column[], source: Source): Shaped {
  const chosen = columns.length > 0 ? choose(columns, source) : [];
  const entries = ([] as Entry[]).concat(...chosen.map((one) => one.entries()));
  const others = columns.filter((other) => !chosen.includes(other));
  const alternatives = others.filter(couldHoldWords).map(({ label }) => label);
  const notice = `${source.name} also has words in ${nameSome(alternatives, 12)}. Choose with --column.`;
  const labels = columns.length > 1 ? chosen.map(({ label }) => label) : [];
  const shape = nameSome([kind, ...labels], 12);
  const notices = alternatives.length > 0 && source.column === undefined ? [notice] : [];
  return { shape, entries, others, notices };
}

function choose(columns: Column[], { name, column, isAddOrRemoveFile }: Source): Column[] {
  const question = (fault: string, choices: Column[]): InputError => {
    const listed = choices.map(({ label, sample }) => `${label} (${quoted(sample[0] ?? "")}, ...)`);
    const remedy =
      "Pass --column with one of them, or all. In an add or remove file, keep only one";
    return new InputError(`${name} ${fault} ${nameSome(listed, 12)}. ${remedy}.`);
  };
  if (isNamed("all", column)) return columns.filter(({ role }) => role !== "detail");
  // One key may come in several places, as in an archive of puzzles.
  const headed = columns.filter(({ heading }) => isNamed(heading, column));
  if (headed.length > 0) return headed;
  const named = columns.filter(({ names }) => names.some((one) => isNamed(one, column)));
  if (column !== undefined && named.length === 0) {
    if (columns[Number(column) - 1]) return [columns[Number(column) - 1]];
    throw question(`has no column ${quoted(String(column))}, only`, columns);
  }
  // Each preference narrows the choice, unless it would leave nothing.
  const left = PREFERENCES.reduce(
    (all, test) => (all.some(test) ? all.filter(test) : all),
    named.length > 0 ? named : columns,
  );
  if (left.length > 1) throw question("could have its words in", left);
  if (column !== undefined || columns.length === 1 || isWordHeading(left[0].heading)) return left;
  if (isOneWord(left[0].sample))
    throw question("repeats one word, so may have its own in", columns);
  // What is left out of a remove file stays in the list, so a warning will not do.
  const alternatives = columns.filter((other) => other === left[0] || couldHoldWords(other));
  if (isAddOrRemoveFile && alternatives.length > 1)
    throw question("could have its words in", alternatives);
  return left;
}

function isOneWord(cells: string[]): boolean {
  const middle = cells.toSorted()[cells.length >> 1];
  return cells.length > 2 && mostly(cells, (cell) => cell === middle);
}

const isForWords = ({ heading }: Column): boolean =>
  isWordHeading(heading) || isTermHeading(heading);

const PREFERENCES: ((column: Column, at: number, all: Column[]) => boolean)[] = [
  ({ role }) => role !== "detail",
  ({ role, heading }) => role !== "list" && isWordHeading(heading),
  ({ sample, heading }) => mostly(sample, isWordLike) || isWordHeading(heading),
  // In a crossword list, even the right column is mostly phrases.
  ({ sample }) => sample.some(isWordLike),
  ({ sample }) => !isCategories(sample),
  // A JSON array may hold the words, whatever its key is.
  ({ role, heading }) => role === "list" || !isOtherHeading(heading),
  (column, _, all) => isForWords(column) || (column.role === "list" && all.some(isForWords)),
];

function couldHoldWords({ role, heading, sample }: Column): boolean {
  const isAside = role === "detail" || isOtherHeading(heading) || isCategories(sample);
  return !isAside && mostly(sample, (cell) => cell.split("|").every(isWordLike));
}
