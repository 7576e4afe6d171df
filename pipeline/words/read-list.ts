// The one reader: a list's bytes in, its words and a report of them out.

import { ENGLISH } from "../rules/alphabet.ts";
import { parseAlphabet } from "../rules/typed-alphabet.ts";
import { type Cleaning, cleanEntries } from "./clean.ts";
import { decode } from "./decode.ts";
import { PLAIN_SHAPE, type Source } from "./entries.ts";
import { refuseBinaryFormats, refuseMarkup } from "./other-formats.ts";
import { readPlainList } from "./plain-list.ts";
import type { Skipped } from "./skipped.ts";
import { asSortedText } from "./sorted-text.ts";
import { unpack } from "./unpack.ts";

export type ReadOptions = Partial<Source & Cleaning>;

/** How a file was read. */
export interface Reading {
  name: string;
  /** Its packing, encoding and shape. */
  format: string;
  /** How many words it gave. */
  count: number;
  skipped: Skipped[];
  /** What the `line` of an example counts. */
  unit: "line" | "item";
  notices: string[];
}

export interface ReadList {
  /** The words, as a WordList holds them. There may be none. */
  text: string;
  reading: Reading;
}

/** Throws an InputError if the bytes are no word list, or could be read in more than one way. */
export async function readList(packed: Uint8Array, options: ReadOptions = {}): Promise<ReadList> {
  const { name = "The list", column, foldAccents = false, keepCapitalized = false } = options;
  const alphabet = parseAlphabet(options.alphabet ?? ENGLISH);
  const { bytes, gzip } = await unpack(packed, name);
  refuseBinaryFormats(bytes, name);
  const { text, encoding } = decode(bytes, name);
  refuseMarkup(text, name);
  const storage = gzip ? `gzip, ${encoding}` : encoding;

  const sorted = column === undefined ? asSortedText(text, alphabet) : null;
  if (sorted) {
    const { reading } = asRead([], { name, format: `${storage}, ${PLAIN_SHAPE}` });
    return { text: sorted.text, reading: { ...reading, count: sorted.count } };
  }

  const plain = column === undefined ? readPlainList(text, alphabet) : null;
  if (plain) {
    const format = `${storage}, ${PLAIN_SHAPE}`;
    return asRead(plain.words, { name, format, skipped: plain.tally.list() });
  }

  const { findEntries } = await import("./shapes/find-entries.ts");
  const shaped = await findEntries(text, { name, column });
  const { shape, entries, headings = [], blanks = [], ...rest } = shaped;
  const { words, tally, marked } = cleanEntries(entries, {
    alphabet,
    foldAccents,
    keepCapitalized,
  });
  for (const heading of headings) tally.add("heading", heading);
  for (const blank of blanks) tally.add("blank", blank);
  const format = `${storage}, ${shape}${marked > 0 ? ", with 12dicts marks" : ""}`;
  return asRead(words, { name, format, skipped: tally.list(), ...rest });
}

export function asRead(
  words: string[],
  report: Pick<Reading, "name" | "format"> & Partial<Reading>,
): ReadList {
  const { name, format, skipped = [], unit = "line", notices = [] } = report;
  return {
    text: words.join("\n"),
    reading: { name, format, count: words.length, skipped, unit, notices },
  };
}
