import { truncateSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { readBytes } from "../../pipeline/files/text-file.ts";
import { refusal } from "../support/cli.ts";
import { tempFolder } from "../support/folders.ts";
import { read } from "./read.ts";

const latin1 = (text: string) => Buffer.from(text, "latin1");
/** A zip archive's first member, empty. */
const zip = (name: string) =>
  latin1(`${"PK\x03\x04\x14".padEnd(26, "\0")}${String.fromCharCode(name.length)}\0\0\0${name}`);
const MEGABYTE = 2 ** 20;

describe("encodings", () => {
  const folded = async (bytes: Buffer) => (await read(bytes, { foldAccents: true })).words;

  test("an A to Z list needs no encoding, unless one of its words depends on it", async () => {
    expect((await read(latin1("c\x9cur\naren\x92t\ngame\ncaf\xe9"))).words).toEqual(["game"]);
    await expect(read(latin1("game\xa0\nglam"))).rejects.toThrow("--encoding");
  });

  test("the refusal shows how a line reads in the likely encodings", async () => {
    await expect(folded(latin1("voda\nko\xe8ka\n"))).rejects.toThrow('"kočka" in windows-1250');
  });

  const RUSSIAN = "\xe8\xe3\xf0\xe0\n\xf1\xeb\xee\xe2\xee";

  test.each([
    ["windows-1251", latin1(RUSSIAN)],
    ["utf-16le", Buffer.from("игра\r\nслово\r\n", "utf16le")],
    ["koi8-r", Buffer.from("игра\nслово")],
    ["koi8-r", Buffer.from("\ufeffигра\nслово", "utf16le")],
  ])("%s applies unless the file shows that it is Unicode", async (encoding, bytes) => {
    expect((await read(bytes, { alphabet: "а-я", encoding })).words).toEqual(["игра", "слово"]);
  });

  test.each([
    ["Cyrillic", `${RUSSIAN}\nkot`, "a-z"],
    ["Latin-2", "\xe6ma\nko\xf1\nkot", "a-zćń"],
    ["Latin-2, by its signs", "\xbf\xf3\xb3w\nko\xf1\nkot", "a-z"],
    ["UTF-8 joined to Latin-1", "m\xc3\xa8re\ncaf\xe9\nkot", "a-z"],
    ["Latin-1 joined to marked UTF-8", "\xef\xbb\xbfkot\ncaf\xe9", "a-z"],
    ["UTF-16 cut short", "\xff\xfek\0o\0t\0\n\0g\0a\0m\0e", "a-z"],
  ])("%s stops the run, and names --encoding", async (_, text, alphabet) => {
    await expect(read(latin1(text), { alphabet, foldAccents: true })).rejects.toThrow("--encoding");
  });

  test.each(["klingon", "shift_jis", "replacement"])("%s is refused", async (encoding) => {
    await expect(read(latin1(RUSSIAN), { encoding })).rejects.toThrow(/cannot read the encoding/);
  });

  test("a file packed twice, or joined from two packed files, is unpacked", async () => {
    expect(await folded(gzipSync(gzipSync("game")))).toEqual(["game"]);
    expect(await folded(Buffer.concat([gzipSync("a\n"), gzipSync("b\n")]))).toEqual(["a", "b"]);
  });
});

test.each([
  ["an Excel workbook", zip("xl/workbook.xml"), /spreadsheet.*CSV/],
  [
    "an old Excel file",
    latin1("\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0>\0\x03\0\x06\0\x01"),
    /spreadsheet/,
  ],
  ["a zip file", zip("words.txt"), /zip archive.*Unpack/],
  ["words with NULs between them", latin1("game\0glam\0"), /If it is text at all/],
  ["unmarked UTF-16 in Cyrillic", Buffer.from("игра\nслово", "utf16le"), /--encoding.*utf-16le/],
  ["a Hunspell affix file", latin1("# ours\nTRY abc\nSFX S Y 1\nSFX S 0 s ."), /affix file/],
  ["a PDF", latin1("%PDF-1.7\ngame\n"), /PDF/],
  ["rich text", latin1("{\\rtf1\\ansi game\\par}"), /RTF/],
  ["a web page in UTF-16", Buffer.from("\ufeff\n<!-- x -->\n<html>\ngame", "utf16le"), /web page/],
  ["XML", latin1('<?xml version="1.0"?>\n<words>\ngame\n</words>'), /XML/],
  ["a Git LFS pointer", latin1("version https://git-lfs.github.com/spec/v1\n"), /git lfs pull/],
  ["an API's error", latin1('{"message": "Not Found", "status": 404}'), /error message/],
  ["a picture", latin1("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01\0\0\0\x01\0"), /binary data/],
  ["gzip cut short", gzipSync("game\nglam\n").subarray(0, -6), /gzip file that is cut short/],
])("%s is refused by name", async (_, bytes, message) => {
  await expect(read(bytes)).rejects.toThrow(message);
});

describe("limits", () => {
  const packed = (piece: string) => Buffer.concat(Array(200).fill(gzipSync(piece.repeat(1e6))));

  test.each([
    ["tiles score at --words list.txt --bag", "\n", /more than 32 MB/],
    ["top --words list.txt --skip", "\n", /more than 32 MB/],
    ["words --words", "[", /nested more than 10,000 deep/],
  ])("%s refuses a small gzip of 200 million %j", async (command, piece, cause) => {
    const cwd = tempFolder({ "list.txt": "at\n", "bomb.gz": packed(piece) });
    expect(await refusal([...command.split(" "), "bomb.gz"], { cwd })).toMatch(cause);
  });

  test("a file of over 256 MB is refused unread", async () => {
    const path = join(tempFolder({ big: "" }), "big");
    truncateSync(path, 256 * MEGABYTE + 1);
    await expect(readBytes(path)).rejects.toThrow(/more than 256 MB/);
  });

  test("a small file that unpacks to 20 GB is refused at 256 MB", async () => {
    const bomb = Buffer.concat(Array(20_000).fill(gzipSync(Buffer.alloc(MEGABYTE, "a\n"))));
    await expect(read(bomb)).rejects.toThrow(/unpacked, holds more than 256 MB/);
  });

  test.each([
    ["lines", "", "a\n", ""],
    ["JSON", "[", '"a",', '"a"]'],
  ])("more than five million entries are refused, as %s", async (_, start, entry, end) => {
    const bytes = Buffer.from(start + entry.repeat(5_000_001) + end);
    await expect(read(bytes)).rejects.toThrow(/more than 5,000,000 entries/);
  });
});
