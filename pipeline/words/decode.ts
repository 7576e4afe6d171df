// Bytes to text, for every file that we read.
import { isUtf8 } from "node:buffer";
import { getBOMEncoding, labelToName, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { InputError } from "../rules/input-error.ts";

/** A stray control character spoils only its own entry. Random bytes are one tenth controls. */
const CONTROLS = /[^\P{Cc}\0\t-\r\cZ\x80-\x9F]/gu;
const MAX_CONTROL_SHARE = 0.02;

/**
 * A byte-order mark wins, then UTF-8, then `given`, then Windows-1252. So one `given` serves a
 * mixed set of files. UTF-16 can pass for UTF-8, but for its NULs, which are otherwise invisible.
 */
export function decode(
  bytes: Uint8Array,
  name: string,
  given?: string,
): { text: string; encoding: string } {
  const label = isUtf8(bytes) && !(given && bytes.includes(0)) ? "utf-8" : (given ?? "latin1");
  const text = legacyHookDecode(bytes, checkEncoding(label));
  const head = text.slice(0, 8192);
  const controls = head.match(CONTROLS)?.length ?? 0;
  if (controls > Math.max(1, head.length * MAX_CONTROL_SHARE) || /\w\w\0+\w\w/.test(head)) {
    throw new InputError(
      `${name} is binary data. Name a text file, or if it is one, pass its --encoding, such as utf-16le.`,
    );
  }
  const encoding = labelToName(getBOMEncoding(bytes) ?? label) ?? label;
  return { text: text.replaceAll("\0", ""), encoding: encoding.replace("windows-1252", "Latin-1") };
}

export function checkEncoding(label: string): string {
  if (/^(UTF|ISO-8859|KOI8|IBM|windows|macintosh|x-mac)/.test(labelToName(label) ?? ""))
    return label;
  throw new InputError(
    `wordpeak cannot read the encoding ${JSON.stringify(label)}. Give --encoding a name such as ` +
      "windows-1250, iso-8859-2, koi8-r, macintosh or utf-16le, or save the file as UTF-8.",
  );
}
