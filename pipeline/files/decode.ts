// Bytes to text, for every file that we read.
import { isUtf8 } from "node:buffer";
import { getBOMEncoding, labelToName, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { InputError } from "../rules/input-error.ts";

/**
 * The encoding is the one that the byte-order mark names, or else UTF-8, or else the `given` one.
 * The result is null if none fits. UTF-16 can be valid UTF-8 too, but then it has NUL characters.
 */
export function decode(
  bytes: Uint8Array,
  given?: string,
): { text: string; encoding: string } | null {
  const label = getBOMEncoding(bytes) ?? (isUtf8(bytes) && !bytes.includes(0) ? "utf-8" : given);
  if (label === undefined) return null;
  const encoding = checkEncoding(label);
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    return text.includes("\0") ? null : { text, encoding };
  } catch {
    return null;
  }
}

/** The encoding's proper name. */
export function checkEncoding(label: string): string {
  const name = labelToName(label) ?? "";
  if (/^(UTF|ISO-8859|KOI8|IBM|windows|macintosh|x-mac)/.test(name)) return name;
  throw new InputError(
    `wordpeak cannot read the encoding ${JSON.stringify(label)}. Give --encoding a name such as ` +
      "windows-1250, iso-8859-2, koi8-r, macintosh or utf-16le, or save the file as UTF-8.",
  );
}
