// Bytes to text. A byte-order mark settles the encoding. Without one, zero bytes on one side of
// each pair mean UTF-16, valid UTF-8 means UTF-8, and anything else is Latin-1.
import { isAscii, isUtf8 } from "node:buffer";
import { InputError } from "../rules/input-error.ts";

export interface Decoded {
  text: string;
  encoding: string;
}

const SAMPLE_LENGTH = 65_536;
const PIECE_LENGTH = 2 ** 20;

/** What Windows keeps at 0x80 to 0x9F. Some releases of Node's own decoder get these wrong. */
const WINDOWS_1252 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";

/** Control characters, but for tabs, line and page ends, and the end-of-file mark of DOS. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what tells binary from text
const CONTROLS = /[\0-\x08\x0E-\x19\x1B-\x1F\x7F]/g;

/** A stray control character spoils only its own entry. Random bytes are one tenth controls. */
const MAX_CONTROL_SHARE = 0.02;

export function decode(bytes: Buffer, name: string, _encoding?: string): Decoded {
  const decoded = decodeWide(bytes, name) ?? decodeNarrow(bytes);
  const sample = decoded.text.slice(0, SAMPLE_LENGTH);
  const controls = sample.match(CONTROLS)?.length ?? 0;
  if (decoded.text.includes("\0") || controls > Math.max(1, sample.length * MAX_CONTROL_SHARE)) {
    throw binary(name);
  }
  if (decoded.encoding === "Latin-1" && isAnotherScript(sample)) {
    throw new InputError(
      `${name} is binary data, or text that is not UTF-8, UTF-16 or Latin-1. Save it as UTF-8.`,
    );
  }
  return { ...decoded, text: decoded.text.replace(/^\uFEFF/, "") };
}

function binary(name: string): InputError {
  return new InputError(`${name} is binary data, not a word list. Name a text, CSV or JSON file.`);
}

function decodeWide(bytes: Buffer, name: string): Decoded | null {
  const mark = bytes.toString("hex", 0, 4);
  if (mark === "fffe0000" || mark === "0000feff") {
    throw new InputError(`${name} is in UTF-32, which wordpeak does not read. Save it as UTF-8.`);
  }
  const marked = mark.startsWith("fffe") ? "le" : mark.startsWith("feff") ? "be" : null;
  const order = marked ?? guessByteOrder(bytes.subarray(0, SAMPLE_LENGTH));
  if (order === null) return null;
  try {
    const text = new TextDecoder(`utf-16${order}`, { fatal: true }).decode(bytes);
    return { text, encoding: "UTF-16" };
  } catch {
    if (!marked) throw binary(name);
    throw new InputError(
      `${name} starts as UTF-16, but is cut short or has text in another encoding added to it. ` +
        "Save it again as UTF-8.",
    );
  }
}

/** In any script, spaces and line ends have a zero byte, always on the same side. */
function guessByteOrder(sample: Buffer): "le" | "be" | null {
  if (!sample.includes(0)) return null;
  const zeros = [0, 0];
  for (let i = 0; i < sample.length; i++) if (sample[i] === 0) zeros[i % 2]++;
  const [fewer, more] = zeros.toSorted((a, b) => a - b);
  if (more < sample.length / 50 || fewer > more / 10) return null;
  return more === zeros[1] ? "le" : "be";
}

function decodeNarrow(bytes: Buffer): Decoded {
  if (isAscii(bytes)) return { text: bytes.toString("latin1"), encoding: "UTF-8" };
  if (isUtf8(bytes)) return { text: bytes.toString("utf8"), encoding: "UTF-8" };
  // A list joined from several files may be part UTF-8, so each run of high bytes is judged alone.
  let [utf8Runs, latinRuns] = [0, 0];
  const decodeRun = (run: string): string => {
    const raw = run.length > 1 ? Buffer.from(run, "latin1") : null;
    if (raw && isUtf8(raw)) {
      utf8Runs++;
      return raw.toString("utf8");
    }
    latinRuns++;
    return run.replace(/[\x80-\x9F]/g, (byte) => WINDOWS_1252[byte.charCodeAt(0) - 0x80]);
  };
  // In pieces that split no letter, as `replace` holds all of its matches in memory at once.
  let text = "";
  for (let start = 0, end = 0; start < bytes.length; start = end) {
    end = start + PIECE_LENGTH;
    while (bytes[end] >= 0x80 && end < start + 2 * PIECE_LENGTH) end++;
    text += bytes.toString("latin1", start, end).replace(/[\x80-\xFF]+/g, decodeRun);
  }
  return { text, encoding: utf8Runs > latinRuns / 10 ? "UTF-8 mixed with Latin-1" : "Latin-1" };
}

/** Cyrillic or Greek in an 8-bit code page looks like words made only of accented letters. */
function isAnotherScript(sample: string): boolean {
  const count = (pattern: RegExp): number => sample.match(pattern)?.length ?? 0;
  return count(/[^\s -~]{4,}/g) > count(/[a-z]{2,}/gi);
}
