// The one reader: a list's bytes in, its words and a report of them out.
import { ENGLISH } from "../rules/alphabet.ts";
import { parseAlphabet } from "../rules/typed-alphabet.ts";
import { type Cleaning, cleanEntries, isGarbled } from "./clean.ts";
import { refuseOtherText } from "./other-formats.ts";
import { readPlainList } from "./plain-list.ts";
import type { Reading } from "./report.ts";
import type { Column, Source } from "./shapes/columns.ts";
import { affixEncoding } from "./shapes/hunspell.ts";
import { skip } from "./skipped.ts";
import { toText } from "./text-file.ts";

export type ReadOptions = Partial<Source & Cleaning> & { encoding?: string };

export interface ReadList {
  /** The words, as a WordList holds them. There may be none. */
  text: string;
  reading: Reading;
  /** Each word as it came, with its line, and the columns that stand beside the words. */
  rows?: { words: string[]; lines: number[]; others: Column[] };
}

/** Throws an InputError if the bytes are no word list, or could be read in more than one way. */
export async function readList(bytes: Uint8Array, options: ReadOptions = {}): Promise<ReadList> {
  const { name = "The list", column, affixFile } = options;
  const alphabet = parseAlphabet(options.alphabet ?? ENGLISH);
  const given = options.encoding ?? (affixFile && (await affixEncoding(affixFile)));
  const { text, encoding, isPacked } = await toText(bytes, name, given);
  const storage = isPacked ? `gzip, ${encoding}` : encoding;
  const plain = column === undefined && readPlainList(text, alphabet);
  if (plain) {
    const { count, skipped } = plain;
    const format = `${storage}, one word a line`;
    return { text: plain.text, reading: { name, format, count, skipped, unread: [], notices: [] } };
  }

  refuseOtherText(text, name);
  const { readShape } = await import("./shapes/shapes.ts");
  const shaped = await readShape(text, { ...options, name });
  const { shape, entries, others = [], headings = [], notices = [], unit } = shaped;
  const garbled = isGarbled(text, alphabet, !given && encoding === "Latin-1");
  // Folding would turn garbled letters into wrong words.
  const foldAccents = options.foldAccents && !(garbled && encoding === "Latin-1");
  const cleaning = { ...options, alphabet, foldAccents };
  const { words, skipped, marked, rows } = cleanEntries(entries, cleaning);
  for (const heading of headings) skip(skipped, "heading", heading);
  const format = `${storage}, ${shape}${marked > 0 ? ", with 12dicts marks" : ""}`;
  const report = { name, format, count: words.length, skipped, unit, notices };
  return {
    text: words.join("\n"),
    reading: { ...report, unread: others.map(({ label }) => label), isGarbled: garbled },
    rows: { ...rows, others },
  };
}
