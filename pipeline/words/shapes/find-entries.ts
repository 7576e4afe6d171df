// Decides a file's shape, once for the whole file, and picks out its entries.
import { type Entry, type Shaped, type Source, wantsAllColumns } from "../entries.ts";
import { isHunspell, readHunspell } from "./hunspell.ts";
import { readJson } from "./json.ts";
import { findJson } from "./json-text.ts";
import { splitLines } from "./lines.ts";
import { isRunOfWords, readRuns } from "./runs.ts";
import { readSpaced } from "./spaced.ts";
import { titleLength } from "./title.ts";

/** Signs that may part columns. Text without any needs no CSV parser. */
const MAY_BE_TABLE = /[\t,;|:=]| [-–—] /;

export async function findEntries(text: string, source: Source): Promise<Shaped> {
  const json = findJson(text);
  if (json !== null) return readJson(json, source);
  const lines = splitLines(text, source.name);
  if (isHunspell(lines, source.name)) return readHunspell(lines, source.name);
  const title = lines.splice(0, titleLength(lines));
  const shaped = await readBody(lines, source);
  return { ...shaped, headings: title.concat(shaped.headings ?? []) };
}

async function readBody(lines: Entry[], source: Source): Promise<Shaped> {
  if (wantsAllColumns(source) || (source.column === undefined && isRunOfWords(lines))) {
    return readRuns(lines, source);
  }
  if (source.column === undefined && !lines.some(({ text }) => MAY_BE_TABLE.test(text))) {
    return readSpaced(lines, source.name);
  }
  const { readTable } = await import("./table.ts");
  return readTable(lines, source) ?? readSpaced(lines, source.name);
}
