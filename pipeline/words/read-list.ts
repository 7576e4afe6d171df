// Turns a list's bytes into its words, and a report of how they were read.

import { refuseOtherText } from "../files/other-formats.ts";
import { type Decoding, parseText } from "../files/text-file.ts";
import { ENGLISH } from "../rules/alphabet.ts";
import { parseAlphabet } from "../rules/typed-alphabet.ts";
import { type Cleaning, cleanEntries } from "./clean.ts";
import { readPlainList } from "./plain-list.ts";
import type { Reading } from "./report.ts";
import type { Column, Source } from "./shapes/columns.ts";
import { skip } from "./skipped.ts";
import type { Spellings } from "./word-list.ts";

export type ReadOptions = Partial<Source & Cleaning & Decoding>;

export interface ReadList {
  /** The words, as a WordList holds them. There may be none. */
  text: string;
  reading: Reading;
  spellings?: Spellings;
  /** The words that an add file marks as a bonus only. */
  bonus?: string[];
  /** Each word as it came, with its line, and the columns that stand beside the words. */
  rows?: { words: string[]; lines: number[]; others: Column[] };
}

/** Throws an InputError if the bytes are no word list, or could be read in more than one way. */
export async function readList(bytes: Uint8Array, given: ReadOptions = {}): Promise<ReadList> {
  const { name = "The list", affixFile } = given;
  const encoding =
    given.encoding ?? (affixFile && (await (await import("./affixes.ts")).encodingOf(affixFile)));
  const options = { ...given, name, encoding, alphabet: parseAlphabet(given.alphabet ?? ENGLISH) };
  const parse = (text: string, storage: string): Promise<ReadList> => read(text, storage, options);
  return parseText(bytes, name, options, parse, ({ text }) => text);
}

async function read(text: string, storage: string, options: Source & Cleaning): Promise<ReadList> {
  const { name, column, alphabet } = options;
  const plain = column === undefined && readPlainList(text, alphabet);
  if (plain) {
    const { count, skipped } = plain;
    const format = `${storage}, one word a line`;
    return { text: plain.text, reading: { name, format, count, skipped, unread: [], notices: [] } };
  }

  refuseOtherText(text, name);
  const { readShape } = await import("./shapes/shapes.ts");
  const shaped = await readShape(text, options);
  const { shape, entries, others = [], headings = [], notices = [], unit } = shaped;
  const { words, skipped, marked, rows, ...rest } = cleanEntries(entries, options);
  for (const heading of headings) skip(skipped, "heading", heading);
  const format = `${storage}, ${shape}${marked > 0 ? ", with 12dicts marks" : ""}`;
  const unread = others.map(({ label }) => label);
  return {
    text: words.join("\n"),
    reading: { name, format, count: words.length, skipped, unit, notices, unread },
    rows: { ...rows, others },
    ...rest,
  };
}
