// Reads a user's file or pipe, and never more of it than the limit.
import { open } from "node:fs/promises";
import { InputError } from "../rules/input-error.ts";
import { decode } from "./decode.ts";
import { MAX_BYTES, tooLarge } from "./limits.ts";

/** The path that means standard input. */
export const STANDARD_INPUT = "-";

const MISSING = "does not exist. Check the path";
const FORBIDDEN = "cannot be read: permission denied. Check who may read it";

const FAULTS: Record<string, string> = {
  ENOENT: MISSING,
  ENOTDIR: MISSING,
  ENAMETOOLONG: MISSING,
  ELOOP: "is a link that leads in a circle. Check the path",
  EISDIR: "is a folder. Name a file in it",
  EACCES: FORBIDDEN,
  EPERM: FORBIDDEN,
};

/** `name` is what errors call the file. For `encoding`, see `decode`. */
export async function readTextFile(path: string, name = path, encoding?: string): Promise<string> {
  return decode(await readBytes(path, name), name, encoding).text;
}

export async function readBytes(path: string, name = path): Promise<Buffer> {
  try {
    return await (path === STANDARD_INPUT ? readStandardInput(name) : readPath(path, name));
  } catch (error) {
    const fault = FAULTS[(error as NodeJS.ErrnoException).code ?? ""];
    throw fault ? new InputError(`${name} ${fault}.`) : error;
  }
}

export async function readStream(stream: AsyncIterable<Uint8Array>, name: string): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > MAX_BYTES) throw tooLarge(name);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function readStandardInput(name: string): Promise<Buffer> {
  if (!process.stdin.isTTY) return readStream(process.stdin, name);
  throw new InputError(
    '"-" means standard input, but nothing is piped in. Pipe a list, or name one.',
  );
}

async function readPath(path: string, name: string): Promise<Buffer> {
  const file = await open(path);
  try {
    const stats = await file.stat();
    if (stats.size > MAX_BYTES) throw tooLarge(name);
    // A pipe does not know its size.
    return await (stats.isFile() ? file.readFile() : readStream(file.createReadStream(), name));
  } finally {
    await file.close();
  }
}
