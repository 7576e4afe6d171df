import { InputError } from "../rules/input-error.ts";
import { MAX_BYTES, tooLarge } from "./limits.ts";

/** A server may pack a file that is packed already. More layers than that are no accident. */
const MAX_LAYERS = 2;

function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

/** Undoes gzip, if the bytes are packed. It stops as soon as they pass the limit. */
export async function unpack(
  packed: Uint8Array,
  name: string,
): Promise<{ bytes: Buffer; gzip: boolean }> {
  if (packed.length > MAX_BYTES) throw tooLarge(name);
  let bytes = Buffer.from(packed.buffer, packed.byteOffset, packed.length);
  for (let layer = 0; layer < MAX_LAYERS && isGzip(bytes); layer++) {
    const { gunzipSync } = await import("node:zlib");
    try {
      bytes = gunzipSync(bytes, { maxOutputLength: MAX_BYTES, chunkSize: 2 ** 20 });
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      if (code === "ERR_BUFFER_TOO_LARGE") throw tooLarge(`${name}, unpacked,`);
      throw new InputError(
        `${name} is a gzip file that is cut short or damaged (${message}). Fetch it again.`,
      );
    }
  }
  return { bytes, gzip: isGzip(packed) };
}
