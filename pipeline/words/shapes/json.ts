// JSON: an array of words, of rows or of objects; an object whose keys are the words; or any of
// those wrapped in an object, as in {"title": "Ours", "words": [...]}.
import { InputError } from "../../rules/input-error.ts";
import { isNumber, isWordHeading, isWordLike, mostly } from "../clues.ts";
import { type Entry, quoted, type Shaped, type Source, wantsAllColumns } from "../entries.ts";
import { MAX_ENTRIES, tooManyEntries } from "../limits.ts";
import { findHeader } from "./header.ts";
import { parseJson } from "./json-text.ts";
import { chooseColumn, type Grid, isNamed, nameColumn } from "./word-column.ts";

type JsonObject = Record<string, unknown>;

const ITEMS_JUDGED = 2000;
const MAX_DEPTH = 4;

/** An object with more keys than this is a dictionary, whatever they are. */
const MAX_WRAPPER_KEYS = 12;
const WRAPPER_KEY = /^(data|items|entries|results|rows|records|list|dictionary|terms|answers)$/i;

const isCollection = (value: unknown): value is object => typeof value === "object" && !!value;
const isObject = (value: unknown): value is JsonObject =>
  isCollection(value) && !Array.isArray(value);

export function readJson(text: string, source: Source): Shaped {
  const { value, lines } = parseJson(text, source.name);
  const shaped = readValue(value, source, 0);
  if (!lines) return { ...shaped, shape: `JSON ${shaped.shape}`, unit: "item" };
  for (const entry of [shaped.entries, shaped.blanks ?? []].flat()) {
    entry.line = lines[entry.line - 1] ?? entry.line;
  }
  return { ...shaped, shape: shaped.shape.replace(/^array[^,]*/, "JSON Lines") };
}

function readValue(value: unknown, source: Source, depth: number): Shaped {
  if (!isObject(value)) return readArray(Array.isArray(value) ? value : [value], source);
  const keys = Object.keys(value);
  if (keys.length > MAX_ENTRIES) throw tooManyEntries(source.name);
  const values = keys.map((key) => value[key]);
  const isGrouped = keys.every((key) => key.length === 1) && values.every(Array.isArray);
  if (isGrouped || mostly(keys, isNumber) || wantsAllColumns(source)) {
    const shaped = readArray(values.flat(), source);
    return { ...shaped, shape: shaped.shape.replace("array", "values") };
  }
  const inner = depth < MAX_DEPTH ? wrappedKey(value, keys, source) : undefined;
  if (inner === undefined) return { ...readArray(keys, source), shape: "keys" };
  const column = isNamed(inner, source.column) ? undefined : source.column;
  const shaped = readValue(value[inner], { ...source, column }, depth + 1);
  return { ...shaped, shape: `${shaped.shape}, under ${quoted(inner)}` };
}

/** The key under which an object keeps its list, or undefined if its keys are the words. */
function wrappedKey(object: JsonObject, keys: string[], source: Source): string | undefined {
  const holders = keys.filter((key) => isCollection(object[key]));
  const requested = holders.find((key) => isNamed(key, source.column));
  if (requested !== undefined || keys.length > MAX_WRAPPER_KEYS) return requested;
  const isDictionary = holders.length > 1 && holders.every((key) => describesWord(object[key]));
  if (isDictionary && holders.length === keys.length) return undefined;

  const labeled = holders.find(isWordHeading) ?? holders.find((key) => WRAPPER_KEY.test(key));
  const lists = holders.filter((key) => Array.isArray(object[key]) && !describesWord(object[key]));
  if (labeled !== undefined) return labeled;
  if (lists.length === 0 || isNamed("1", source.column)) return undefined;
  if (lists.length === 1)
    return holders.length === 1 || keys.length > holders.length ? lists[0] : undefined;
  throw new InputError(
    `${source.name} has a list under each of ${lists.map(quoted).join(", ")}. Name one with ` +
      "--column, or pass --column all for all of them, or --column 1 if those keys are the words.",
  );
}

/** Whether a value reads as the definitions or details of its key, and not as a list of words. */
function describesWord(value: unknown): boolean {
  const isWord = (item: unknown): boolean => typeof item === "string" && isWordLike(item);
  if (isObject(value)) {
    const keys = Object.keys(value);
    return keys.length <= MAX_WRAPPER_KEYS && !mostly(keys, isNumber);
  }
  const items = (value as unknown[]).slice(0, ITEMS_JUDGED);
  const isRecord = (item: unknown): boolean =>
    Array.isArray(item)
      ? item.some(isWord)
      : isObject(item) && Object.keys(item).some(isWordHeading);
  return !mostly(items, (item) => isWord(item) || isRecord(item));
}

function readArray(all: unknown[], source: Source): Shaped {
  const items = wantsAllColumns(source)
    ? all.flatMap((item) => (isCollection(item) ? Object.values(item) : [item]))
    : all;
  if (items.length > MAX_ENTRIES) throw tooManyEntries(source.name);
  const head = items.slice(0, ITEMS_JUDGED).filter(isCollection);
  if (head.length === 0) return { shape: "array", ...pick(items, () => undefined, 0) };

  const keys = [...new Set(head.flatMap(Object.keys))];
  const cell = (item: object, key: string): string => textOf((item as JsonObject)[key]);
  const rows = head.map((item) => keys.slice(0, 1000).map((key) => cell(item, key)));
  const isRows = head.every(Array.isArray);
  const start = isRows ? findHeader(rows, source.column) + 1 : 0;
  const grid: Grid = { header: isRows ? (rows[start - 1] ?? null) : keys, rows: rows.slice(start) };
  const column = chooseColumn(grid, source);
  return {
    shape: `array of ${isRows ? "rows" : "objects"}, ${nameColumn(grid, column)}`,
    ...pick(items, (item) => cell(item, keys[column]), start),
  };
}

/** A word may stand bare among objects. */
function pick(
  items: unknown[],
  wordOf: (item: object) => string | undefined,
  start: number,
): Pick<Shaped, "entries" | "blanks"> {
  const [entries, blanks]: Entry[][] = [[], []];
  for (let index = start; index < items.length; index++) {
    const item = items[index];
    const text = isCollection(item) ? wordOf(item) : textOf(item);
    if (text) entries.push({ text, line: index + 1 });
    else if (typeof item !== "string") blanks.push({ text: excerptOf(item), line: index + 1 });
  }
  return { entries, blanks };
}

/** `true` and `null` are no words, though they are spelled like them. */
function textOf(value: unknown): string {
  return typeof value === "string" || typeof value === "number" ? String(value).trim() : "";
}

function excerptOf(item: unknown): string {
  return isCollection(item) ? Object.values(item).map(textOf).join(" ").trim() : String(item);
}
