// Bytes to text, for every file that we read.
import { isUtf8 } from "node:buffer";
import { getBOMEncoding, labelToName, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { InputError } from "../rules/input-error.ts";

/**
 * A file is in what its byte-order mark says, or UTF-8, or else in the `given` encoding, so that one
 * such serves a mixed set of files. Null if it fits none of them. UTF-16 passes for UTF-8 but for
 * its NULs, which no text has.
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
