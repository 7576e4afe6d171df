// Reads a user's file or pipe, and never more of it than the limit.
import { createReadStream } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import { InputError } from "../rules/input-error.ts";
import { decode } from "./decode.ts";
import { checkSize, MAX_BYTES } from "./limits.ts";
import { refuseByType } from "./other-formats.ts";

/** The path that means standard input. */
export const STANDARD_INPUT = "-";

const FAULTS: Record<string, string> = {
  ENOENT: "does not exist. Check the path",
  EISDIR: "is a folder. Name a file in it",
  EACCES: "cannot be read: permission denied. Check who may read it",
};

/** `name` is what errors call the file. For `encoding`, see `decode`. */
export async function readTextFile(path: string, name = path, encoding?: string): Promise<string> {
  return (await toText(await readBytes(path, name), name, encoding)).text;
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

/** `tick` is called as each piece comes. */
export async function readStream(stream: AsyncIterable<Uint8Array>, name: string, tick = () => {}) {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    checkSize(size, name);
    chunks.push(chunk);
    tick();
  }
  return Buffer.concat(chunks);
}

/** Unpacks and decodes. A server may pack a file that is packed already, so gzip may come twice. */
export async function toText(packed: Uint8Array, name: string, encoding?: string) {
  const bytes = await unpack(await unpack(packed, name), name);
  try {
    return { ...decode(bytes, name, encoding), isPacked: bytes !== packed };
  } catch (error) {
    await refuseByType(bytes, name);
    throw error;
  }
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
