import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../pipeline/rules/input-error.ts";
import { sortWords } from "../../pipeline/words/sort-words.ts";
import { ROOT } from "../support/parts.ts";
import { read as readList } from "./read.ts";

const ALPHABET = "abcdefghijklmnopqrstuvwxyzäöü";

const spelledIn = (letters: string, minLength: number, maxLength: number) =>
  fc.string({ unit: fc.constantFrom(...letters), minLength, maxLength });

/** Words that also mean something to the reader. */
const TRICKY = ["count", "answer", "noun", "null", "true", "none", "total", "data", "list", "the"];
const word = fc.oneof(
  { weight: 6, arbitrary: spelledIn(ALPHABET, 2, 9) },
  { weight: 1, arbitrary: fc.constantFrom(...TRICKY, "constructor") },
);
const list = fc.uniqueArray(word, { minLength: 3, maxLength: 12 });

type Writer = (words: string[]) => string;

const eachLine =
  (line: (word: string, count: number) => string, top = ""): Writer =>
  (words) =>
    top + words.map((word, index) => line(word, 9000 - 7 * index)).join("\n");

const tables = [",", ";", "\t", "|"].flatMap((sign): Writer[] => [
  eachLine((word, count) => `${word}${sign}${count}`),
  eachLine((word, count) => `${count}${sign}"${word}"`),
  eachLine((word, count) => `${count}${sign}${word}${sign}noun`, `id${sign}word${sign}pos\n`),
  eachLine((word) => `${word}${sign}"a thing${sign} or ""so"",\nthey say"`),
  eachLine((word) => `"what it means"${sign}${word}`, `Definition${sign}Word\n`),
]);

const WRITERS: Writer[] = [
  eachLine((word) => word),
  eachLine((word) => `  ${word}\t\n`),
  eachLine((word) => `${word}  # a note`, "# a comment\n"),
  eachLine((word) => word, "Club word list (spring edition).\n\n"),
  eachLine((word, count) => `${word} ${count}`),
  eachLine((word, count) => `  ${count} ${word}`),
  eachLine((word, count) => `${count}. ${word}`),
  eachLine((word) => `${word} a thing, or so [n -S]`),
  eachLine((word) => `${word}: a thing`),
  eachLine((word) => `a kind of thing - ${word}`),
  eachLine((word, count) => word + (count % 2 ? "%" : "")),
  eachLine((word, count) => word + (count % 2 ? "/MS" : ""), "12\n"),
  eachLine((word, count) => JSON.stringify({ count, word })),
  (words) => JSON.stringify(words),
  (words) => JSON.stringify({ title: "Ours", words }, null, 2),
  (words) => JSON.stringify(words.map((word, count) => ({ word, count }))),
  (words) => JSON.stringify(Object.fromEntries(words.map((word) => [word, 1]))),
  ...tables,
];

const CASINGS: ((word: string) => string)[] = [
  (word) => word,
  (word) => word.toUpperCase(),
  (word) => word[0].toUpperCase() + word.slice(1),
];

const ENCODERS: ((text: string) => Buffer)[] = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(text.normalize("NFD")),
  (text) => Buffer.from(`\ufeff${text}`),
  (text) => Buffer.from(text, "latin1"),
  (text) => Buffer.from(text, "utf16le"),
  (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  (text) => Buffer.from(text, "utf16le").swap16(),
  (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
];

test("any small list, written in any shape, reads back the same", async () => {
  const style = fc.record({
    writer: fc.nat(WRITERS.length - 1),
    casing: fc.nat(CASINGS.length - 1),
    encoder: fc.nat(ENCODERS.length - 1),
    lineEnd: fc.constantFrom("\n", "\r\n", "\r"),
    ending: fc.constantFrom("", "\n", "\n\n"),
    packed: fc.boolean(),
  });
  const property = fc.asyncProperty(list, style, async (words, style) => {
    const text = WRITERS[style.writer](words.map(CASINGS[style.casing])) + style.ending;
    const bytes = ENCODERS[style.encoder](text.replaceAll("\n", style.lineEnd));
    const encoding = !bytes.includes(0) ? "latin1" : bytes[0] === 0 ? "utf-16be" : "utf-16le";
    const options = { alphabet: ALPHABET, encoding };
    const read = await readList(style.packed ? gzipSync(bytes) : bytes, options);
    expect(read.words, text).toEqual(words.toSorted());
  });
  await fc.assert(property, { numRuns: 2000 });
});

test("a plain list gets the same account on the fast path as off it", async () => {
  const lines = fc.array(spelledIn("abc", 1, 3), { minLength: 1 });
  const property = fc.asyncProperty(lines, fc.nat(1), async (words, casing) => {
    const text = words.map(CASINGS[casing]).join("\r\n");
    const commented = await readList(Buffer.from(`${text}\r\n# the end`));
    const plain = await readList(text);
    expect(plain.words).toEqual(commented.words);
    expect(commented.reading).toMatchObject(plain.reading);
  });
  await fc.assert(property);
});

test("the radix sort agrees with a set and the built-in sort", () => {
  const alphabet = "abcdefghijklmnopqrstuvwxyzßäåéöü";
  const longWord = fc.tuple(fc.nat(12), spelledIn("aü", 1, 4));
  const lists = fc.array(
    longWord.map(([run, end]) => "ü".repeat(run) + end),
    { size: "medium" },
  );
  fc.assert(
    fc.property(lists, (words) => {
      expect(sortWords(words, alphabet)).toEqual({
        words: [...new Set(words)].sort(),
        repeats: words.flatMap((word, index) => (words.indexOf(word) < index ? [index] : [])),
      });
    }),
  );
});

test("whatever the bytes, the reader gives a clean list or a clear error", async () => {
  const folder = join(ROOT, "test/fixtures/lists");
  const samples = readdirSync(folder).map((name) => readFileSync(join(folder, name)));
  const pieces = fc.constantFrom(
    ..."\n\n\r\t ,;|:\"'#/[]{}-=%.\0\x1a\ufeff\u0301\ud800éİß😀",
    ...["word", "game", "Glam", "a", "12", "sep=;", "null", " - ", '"words":', '"a"', "---", "```"],
  );
  const soup = fc.array(pieces, { size: "medium" }).map((parts) => Buffer.from(parts.join("")));
  const damaged = fc
    .tuple(
      fc.constantFrom(...samples, ...samples.map((s) => gzipSync(s))),
      fc.nat(60),
      fc.nat(4),
      pieces,
    )
    .map(([sample, at, cut, piece]) =>
      Buffer.concat([sample.subarray(0, at), Buffer.from(piece), sample.subarray(at + cut)]),
    );
  const json = fc.json().map((text) => Buffer.from(text));
  const options = fc.record({
    name: fc.constantFrom("a.txt", "a.csv", "a.dic"),
    column: fc.constantFrom(undefined, undefined, undefined, 2, "word", "all"),
    foldAccents: fc.boolean(),
  });
  const outcomes = { lists: 0, errors: 0 };
  const bytes = fc.oneof(soup, damaged, json, fc.uint8Array());
  const property = fc.asyncProperty(bytes, options, async (bytes, options) => {
    const read = await readList(bytes, options).catch((error) => error);
    if (read instanceof Error) {
      expect(read).toBeInstanceOf(InputError);
      expect(read.message).toMatch(/^a\.\w+ \P{Cc}+\.$/u);
      outcomes.errors++;
    } else {
      expect(read.words.join(" ")).toMatch(/^([a-z]{1,64}( |$))*$/);
      expect(read.words).toEqual([...new Set(read.words)].sort());
      if (read.words.length > 0) outcomes.lists++;
    }
  });
  await fc.assert(property, { numRuns: 4000 });
  expect(Math.min(outcomes.lists, outcomes.errors)).toBeGreaterThan(400);
});
