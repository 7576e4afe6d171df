// Reads a user's file or pipe, and never more of it than the limit.
import { createReadStream } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import { isDeepStrictEqual } from "node:util";
import { InputError } from "../rules/input-error.ts";
import type { Spelling } from "../rules/letters.ts";
import { quoted } from "../rules/wording.ts";
import { decode } from "./decode.ts";
import { checkLines, checkSize, MAX_BYTES, MAX_SMALL_BYTES } from "./limits.ts";
import { refuseByType } from "./other-formats.ts";

export const STANDARD_INPUT = "-";

const FAULTS: Record<string, string> = {
  ENOENT: "does not exist. Check the path",
  EISDIR: "is a folder. Name a file in it",
  EACCES: "cannot be read: permission denied. Check who may read it",
};

/** How a list's files become its letters. `encoding` applies to the files that are not UTF-8. */
export interface Decoding extends Spelling {
  encoding?: string;
}

/** Reads any file but a word list. `name` is what errors call it. */
export async function readTextFile<T>(
  path: string,
  name: string,
  decoding: Decoding,
  parse: (text: string) => T | Promise<T>,
  limit = MAX_SMALL_BYTES,
): Promise<T> {
  return parseText(await readBytes(path, name), name, decoding, (text) => {
    checkSize(text.length, name, limit);
    checkLines(text, name);
    return parse(text);
  });
}

export async function readBytes(path: string, name = path): Promise<Uint8Array> {
  if (path === STANDARD_INPUT) {
    if (!process.stdin.isTTY) return readStream(process.stdin, name);
    throw new InputError('"-" means standard input, but nothing is piped in. Name a file.');
  }
  try {
    const stats = await stat(path);
    checkSize(stats.size, name);
    // A pipe does not know its size.
    return await (stats.isFile() ? readFile(path) : readStream(createReadStream(path), name));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (!code) throw error;
    throw new InputError(`${name} ${FAULTS[code] ?? `cannot be read (${code}). Check the path`}.`);
  }
}

export async function readStream(
  stream: AsyncIterable<Uint8Array>,
  name: string,
  onChunk = () => {},
) {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    checkSize(size, name);
    chunks.push(chunk);
    onChunk();
  }
  return Buffer.concat(chunks);
}

/**
 * Unpacks, decodes and parses. `storage` names the packing and the encoding, as in "gzip, UTF-8".
 * If the encoding is unknown, two are tried, and `toCompare` picks what must be the same in both.
 */
export async function parseText<T>(
  packed: Uint8Array,
  name: string,
  { encoding, alphabet, foldAccents }: Decoding,
  parse: (text: string, storage: string) => T | Promise<T>,
  toCompare = (parsed: T): unknown => parsed,
): Promise<T> {
  // A server may pack a file that is packed already.
  const bytes = await unpack(await unpack(packed, name), name);
  const packing = bytes === packed ? "" : "gzip, ";
  const decoded = decode(bytes, encoding);
  if (decoded) return parse(decoded.text, packing + decoded.encoding);

  // The mark of UTF-16 is also how an MP3 file may start.
  if (bytes[0] !== 0xff || bytes[1] !== 0xfe) await refuseByType(bytes, name);
  if (/^[a-z]+$/.test(alphabet) && !foldAccents && !encoding) {
    // These two read every byte beyond ASCII differently. If both give one result, no such byte matters.
    const texts = ["windows-1252", "ibm866"].flatMap((label) => decode(bytes, label)?.text ?? []);
    const [one, other] = await Promise.all(
      texts.map((text) => parse(text, `${packing}8-bit text`)),
    );
    if (texts.length === 2 && isDeepStrictEqual(toCompare(one), toCompare(other))) return one;
  }
  throw new InputError(
    `${name} is not UTF-8${encoding ? ` or ${encoding}` : ""}. Save it as UTF-8, or name its ` +
      `encoding with --encoding. ${suggestEncodings(bytes)}`,
  );
}

function suggestEncodings(bytes: Uint8Array): string {
  if (bytes.includes(0)) return "If it is text at all, it is likely to be utf-16le or utf-16be.";
  const at = bytes.findIndex((byte, index) => byte > 127 && (index > 2 || bytes[0] !== 0xef));
  const start = Math.max(bytes.lastIndexOf(10, at) + 1, at - 20, 0);
  const readings = [1252, 1250, 1251, 1253, 1254].flatMap((page) => {
    const text = decode(bytes.subarray(start, at + 20), `windows-${page}`)?.text;
    return text ? `${quoted(text.split(/[\r\n]/)[0])} in windows-${page}` : [];
  });
  return `One of its lines has ${readings.join(", ")}.`;
}

async function unpack(bytes: Uint8Array, name: string): Promise<Uint8Array> {
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  const { gunzipSync } = await import("node:zlib");
  try {
    return gunzipSync(bytes, { maxOutputLength: MAX_BYTES, chunkSize: 2 ** 20 });
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ERR_BUFFER_TOO_LARGE") checkSize(Infinity, `${name}, unpacked,`);
    throw new InputError(`${name} is a gzip file that is cut short or damaged. Fetch it again.`);
  }
}

/** Refuses options of which more than one names standard input. */
export function checkStandardInput(paths: (string | undefined)[]): void {
  if (paths.filter((path) => path === STANDARD_INPUT).length > 1) {
    throw new InputError('Standard input can be read only once. Give "-" for one file alone.');
  }
}
