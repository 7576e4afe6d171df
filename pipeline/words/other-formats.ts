// Files that people mistake for word lists. Each is refused by name, with the way out.
import { InputError } from "../rules/input-error.ts";

const SPREADSHEET = "a spreadsheet, not a word list. Save the sheet as CSV, and name that file";
const DOCUMENT = "a document, not a word list. Save it as plain text, and name that file";
const ARCHIVE = "not a word list. Unpack it, and name the list inside (gzip needs no unpacking)";

/** Enough for the names of the first few members of a zip file. */
const HEAD_LENGTH = 8192;

/** By the first bytes, read as Latin-1. The first match counts. */
const SIGNATURES: [starts: string, holds: RegExp, verdict: string][] = [
  [
    "PK\x03\x04",
    /xl\/(workbook|worksheets|_rels|theme|styles|drawings)|\.spreadsheet/,
    SPREADSHEET,
  ],
  ["PK\x03\x04", /word\/(document|_rels)|opendocument\.text/, DOCUMENT],
  ["PK\x03\x04", /^/, `a zip archive or a spreadsheet, ${ARCHIVE}, or save the sheet as CSV`],
  [
    "\xD0\xCF\x11\xE0",
    /^/,
    "an Excel spreadsheet or a Word document, not a word list. Save it as CSV or plain text",
  ],
  ["%PDF-", /^/, `a PDF, which is ${DOCUMENT}`],
  ["{\\rtf", /^/, `rich text (RTF), which is ${DOCUMENT}`],
  ["BZh", /^BZh\d1AY/, `a bzip2 archive, ${ARCHIVE}`],
  ["\xFD7zXZ", /^/, `an xz archive, ${ARCHIVE}`],
  ["\x28\xB5\x2F\xFD", /^/, `a zstd archive, ${ARCHIVE}`],
  ["7z\xBC\xAF", /^/, `a 7z archive, ${ARCHIVE}`],
  ["Rar!\x1A", /^/, `a RAR archive, ${ARCHIVE}`],
  ["", /^.{256}\0ustar/s, `a tar archive, ${ARCHIVE}`],
  ["SQLite format 3\0", /^/, "an SQLite database, not a word list. Export the words as CSV"],
];

const MARKUP: [pattern: RegExp, verdict: string][] = [
  [/^<\?xml.*(office:spreadsheet|Excel\.Sheet)/s, SPREADSHEET],
  [
    /^(<.*)?<(!doctype html|html|head|body|meta|title|script|div|table|pre|h1|p|ul)[\s>]/is,
    "a web page, not a word list. Download the raw file, not the page that shows it",
  ],
  [
    /^<(\?xml|!--|[\w:]+[\s>].*<\/)/s,
    "XML, not a word list. Export the words as text, CSV or JSON",
  ],
  [
    /^\{\s*"(error|message)"\s*:\s*(\{\s*"(code|message)|"[A-Z\d]).{0,300}$/s,
    "a server's error message, not a word list. Check the address, and download it again",
  ],
  [/^version https:\/\/git-lfs/, 'a Git LFS pointer, not the list itself. Run "git lfs pull"'],
];

export function refuseBinaryFormats(bytes: Buffer, name: string): void {
  const head = bytes.toString("latin1", 0, HEAD_LENGTH);
  const found = SIGNATURES.find(([starts, holds]) => head.startsWith(starts) && holds.test(head));
  if (found) throw new InputError(`${name} is ${found[2]}.`);
}

export function refuseMarkup(text: string, name: string): void {
  const head = text.trimStart().slice(0, HEAD_LENGTH);
  const found = MARKUP.find(([pattern]) => pattern.test(head));
  if (found) throw new InputError(`${name} is ${found[1]}.`);
}
