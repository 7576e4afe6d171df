// JSON: an array of words, of rows or of objects; an object whose keys are the words; or any of
// those wrapped in an object, as in {"title": "Ours", "words": [...]}.
import { isNumber, mostly } from "../clues.ts";
import { type Entry, quoted, type Shaped, type Source, wantsAllColumns } from "../entries.ts";
import { MAX_ENTRIES, tooManyEntries } from "../limits.ts";
import { findHeader } from "./header.ts";
import { parseJson } from "./json-text.ts";
import { isCollection, isObject, isRecord, type JsonObject, wrappedKey } from "./json-wrapper.ts";
import { chooseColumn, type Grid, isNamed, nameColumn } from "./word-column.ts";

const ITEMS_JUDGED = 2000;
const MAX_DEPTH = 4;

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
  if (isRecord(value, keys)) return readArray([value], source);
  const values = keys.map((key) => value[key]);
  const isGrouped = keys.every((key) => key.length === 1) && values.every(Array.isArray);
  if (isGrouped || mostly(keys, isNumber) || wantsAllColumns(source)) {
    const shaped = readArray(values.flat(), source);
    return { ...shaped, shape: shaped.shape.replace("array", "values") };
  }
  const inner = depth < MAX_DEPTH ? wrappedKey(value, source) : undefined;
  if (inner === undefined) return { ...readArray(keys, { name: source.name }), shape: "keys" };
  const column = isNamed(inner, source.column) ? undefined : source.column;
  const shaped = readValue(value[inner], { ...source, column }, depth + 1);
  return { ...shaped, shape: `${shaped.shape}, under ${quoted(inner)}` };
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
