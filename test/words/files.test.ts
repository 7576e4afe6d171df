import { truncateSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { readListFile } from "../../pipeline/words/list-file.ts";
import { readList } from "../../pipeline/words/read-list.ts";
import { tempFolder } from "../support/folders.ts";

const latin1 = (text: string) => Buffer.from(text, "latin1");
const MEGABYTE = 2 ** 20;

describe("encodings", () => {
  const folded = async (bytes: Buffer) => (await readList(bytes, { foldAccents: true })).words;

  test("Windows' letters and quotes are read as such in a Latin-1 file", async () => {
    expect(await folded(latin1("c\x9cur\naren\x92t\ncaf\xe9"))).toEqual(["cafe", "coeur"]);
  });

  test("a file joined from UTF-8 and Latin-1 loses neither part", async () => {
    const bytes = Buffer.concat([Buffer.from("\ufeffmère\n"), latin1("caf\xe9\n")]);
    expect(await folded(bytes)).toEqual(["cafe", "mere"]);
  });

  test("UTF-16 needs no mark, even in another script", async () => {
    const read = await readList(Buffer.from("игра\r\nслово\r\n", "utf16le"), { alphabet: "а-я" });
    expect(read.words).toEqual(["игра", "слово"]);
  });

  test("a file packed twice, or joined from two packed files, is unpacked", async () => {
    expect(await folded(gzipSync(gzipSync("game")))).toEqual(["game"]);
    expect(await folded(Buffer.concat([gzipSync("a\n"), gzipSync("b\n")]))).toEqual(["a", "b"]);
  });
});

test.each([
  [
    "an Excel workbook",
    latin1("PK\x03\x04\x14\0[Content_Types].xml\0xl/workbook.xml"),
    /spreadsheet.*CSV/,
  ],
  ["an old Excel file", latin1("\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"), /spreadsheet/],
  ["a Word file", latin1("PK\x03\x04\x14\0word/document.xml"), /document.*plain text/],
  ["a zip file", latin1("PK\x03\x04\x14\0words.txt"), /zip archive.*Unpack/],
  ["a packed tar file", gzipSync(`${"words.txt".padEnd(257, "\0")}ustar`), /tar archive/],
  ["a PDF", latin1("%PDF-1.7\ngame\n"), /PDF/],
  ["rich text", latin1("{\\rtf1\\ansi game\\par}"), /RTF/],
  ["a web page in UTF-16", Buffer.from("\ufeff\n<!-- x -->\n<html>\ngame", "utf16le"), /web page/],
  ["XML", latin1('<?xml version="1.0"?>\n<words>\ngame\n</words>'), /XML/],
  ["a Git LFS pointer", latin1("version https://git-lfs.github.com/spec/v1\n"), /git lfs pull/],
  ["an API's error", latin1('{"message": "Not Found", "status": 404}'), /error message/],
  ["a picture", latin1("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01\0\0\0\x01\0"), /binary data/],
  ["UTF-32", latin1("\xff\xfe\0\0a\0\0\0"), /UTF-32/],
  ["UTF-16 cut short", latin1("\xff\xfeg\0a\0m\0e"), /UTF-16, but is cut short/],
  ["Cyrillic in a code page", latin1("\xe8\xe3\xf0\xe0\n\xf1\xeb\xee\xe2\xee"), /Save it as UTF-8/],
  ["gzip cut short", gzipSync("game\nglam\n").subarray(0, -6), /gzip file that is cut short/],
])("%s is refused by name", async (_, bytes, message) => {
  await expect(readList(bytes)).rejects.toThrow(message);
});

describe("limits", () => {
  test("a file of over 256 MB is refused unread", async () => {
    const path = join(tempFolder({ big: "" }), "big");
    truncateSync(path, 256 * MEGABYTE + 1);
    await expect(readListFile(path)).rejects.toThrow(/more than 256 MB/);
  });

  test("a small file that unpacks to 20 GB is refused at 256 MB", async () => {
    const bomb = Buffer.concat(Array(20_000).fill(gzipSync(Buffer.alloc(MEGABYTE, "a\n"))));
    await expect(readList(bomb)).rejects.toThrow(/unpacked, holds more than 256 MB/);
  });

  test.each([
    ["lines", "", "a\n", ""],
    ["JSON", "[", '"a",', '"a"]'],
  ])("more than five million entries are refused, as %s", async (_, start, entry, end) => {
    const bytes = Buffer.from(start + entry.repeat(5_000_001) + end);
    await expect(readList(bytes)).rejects.toThrow(/more than 5,000,000 entries/);
  });
});
