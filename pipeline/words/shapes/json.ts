// JSON, JSON Lines, JavaScript and Python. A file has this shape if it opens with an array or an
// object, or assigns one. Values under the same keys are a column, and so are a dictionary's keys.

import { checkEntries } from "../../files/limits.ts";
import { quoted } from "../../rules/wording.ts";
import {
  isHeading,
  isOtherHeading,
  isTag,
  isWordHeading,
  isWordLike,
  mostly,
} from "../patterns.ts";
import { type Column, isNamed, readColumn, type Shaped, type Source } from "./columns.ts";
import { parseLiterals } from "./literals.ts";
import { findListHeader } from "./ratings.ts";

const MAX_DEPTH = 12;
const METADATA_KEY = /^[_$]|^(meta|metadata|info|tags|sources?|authors?|languages?)$/i;

type Fields = Record<string, unknown>;
const isCollection = (value: unknown): value is Fields => value instanceof Object;

/** `true` and `null` are no words, though they are spelled like them. */
const textOf = (value: unknown): string =>
  typeof value === "string" || typeof value === "number" ? String(value).trim() : "";

export async function readJson(text: string, source: Source): Promise<Shaped | null> {
  const parsed = await parseLiterals(text, source.name);
  if (!parsed) return null;
  const shaped = readColumn("JSON", valueColumns(parsed.value, [], source), source);
  return { ...shaped, notices: parsed.notices.concat(shaped.notices ?? []), unit: "item" };
}

function valueColumns(value: unknown, path: string[], source: Source): Column[] {
  if (!isCollection(value) || path.length > MAX_DEPTH) return [column([value], path, "detail")];
  if (Array.isArray(value)) return itemColumns(value, path, source, "list");
  const keys = Object.keys(value);
  const values = Object.values(value);
  // Keys that are numbers, dates or first letters only group the values.
  if (mostly(keys, (key) => /^\d/.test(key) || (key.length === 1 && Array.isArray(value[key])))) {
    return itemColumns(values.flat(), path, source, "list");
  }
  if (!isDictionary(value, path.length === 0 ? source.column : undefined)) {
    return keys.flatMap((key) => valueColumns(value[key], [...path, key], source));
  }
  const role = values.some(isCollection) ? "list" : "detail";
  const words = itemColumns(keys, path.length > 0 ? path : ["keys"], source, "list");
  return [...words, ...itemColumns(values.flat(), [...path, "values"], source, role)];
}

/** Items that are objects or arrays are the rows of a table. */
function itemColumns(
  all: unknown[],
  path: string[],
  source: Source,
  role?: Column["role"],
): Column[] {
  checkEntries(all.length, source.name);
  if (!all.some(isCollection) || path.length > MAX_DEPTH) return [column(all, path, role)];
  const top = all
    .slice(0, 200)
    .map((row) => (Array.isArray(row) ? row.slice(0, 999).map(textOf) : []));
  const header = findListHeader(top, source.column) === 0 ? top[0] : [];
  if (header.length === 0 && areGroups(top)) return itemColumns(all.flat(), path, source, role);
  const rows = all.slice(header.length > 0 ? 1 : 0).filter(isCollection);
  const keys = new Set<string>();
  for (const row of rows) for (const key in row) keys.add(key);
  checkEntries((keys.size * rows.length) / 10, source.name);
  const bare = all.filter(textOf);
  return (bare.length > 0 ? [column(bare, path, role)] : []).concat(
    [...keys].flatMap((key) => {
      const cells = rows.map((row) => row[key]);
      const step = Array.isArray(rows[0]) ? header[Number(key)] || `${Number(key) + 1}` : key;
      if (!cells.some(Array.isArray)) return itemColumns(cells, [...path, step], source);
      return itemColumns(cells.filter(Boolean).flat(), [...path, step], source, "list");
    }),
  );
}

/** Arrays of different lengths that hold only words are groups of words, and not rows. */
function areGroups(rows: string[][]): boolean {
  const cells = rows.flat();
  const differInLength = rows.some(({ length }) => length !== rows[0].length);
  return (
    differInLength &&
    cells.every((cell) => /\p{L}/u.test(cell)) &&
    mostly(cells, isWordLike) &&
    !cells.some(isTag)
  );
}

function column(all: unknown[], path: string[], role: Column["role"]): Column {
  // An empty string in a list is like an empty line, and no loss.
  const values = role === "list" ? all.filter((value) => value !== "") : all;
  return {
    heading: path.at(-1) ?? "",
    label: path.length > 0 ? `key ${quoted(path.join("."))}` : "the bare items",
    names: [...path, path.join(".")],
    sample: values.filter(textOf).slice(0, 2000).map(textOf),
    role: path.some((key) => METADATA_KEY.test(key)) ? "detail" : role,
    entries: () => values.map(textOf).map((text, at) => ({ text, line: at + 1, isEmpty: !text })),
  };
}

/** Whether the keys are words: there are many, or the values all describe them in the same way. */
function isDictionary(object: Fields, column: Source["column"]): boolean {
  const keys = Object.keys(object);
  if (isNamed("1", column) || isNamed("keys", column)) return true;
  const holders = keys.filter((key) => isCollection(object[key]));
  if (holders.some((key) => isNamed(key, column) || isNamed("all", column))) return false;
  if (keys.length > 12) return true;
  const isWord = (value: unknown): boolean => isWordLike(textOf(value)) && !isTag(textOf(value));
  // {"word": "game", "count": 3} is one row of a table.
  const isRow = keys.some((key) => isWordHeading(key) && isWord(object[key]));
  const isField = (key: string): boolean => isHeading(key) || !isWord(object[key]);
  if (holders.length === 0) return !(isRow && keys.every(isField));
  const values = Object.values(object).filter((value) => value !== null);
  const holdsWord = (item: unknown): boolean =>
    Object.values(isCollection(item) ? item : [item]).some(isWord);
  const isShared = (key: string): boolean => values.filter((one) => key in Object(one)).length > 1;
  const isDetail = (key: string): boolean =>
    isOtherHeading(key) || isTag(key) || (/^\D/.test(key) && isShared(key));
  const isDetails = (fields: string[]): boolean => fields.length === 0 || mostly(fields, isDetail);
  const describes = (value: unknown): boolean =>
    Array.isArray(value)
      ? !mostly(value, holdsWord)
      : isCollection(value) && isDetails(Object.keys(value));
  return values.every(describes) && !(keys.length === 1 && isHeading(keys[0]));
}
