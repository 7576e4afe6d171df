// Turns most of a list's words away before the solver reads them, by a mask that needs no table: a
// letter's bit is its code, modulo 32. Letters may share a bit, so the mask can only undercount them.
import type { Rules } from "../rules/bee.ts";
import { countBits } from "./keys.ts";

/** The bit that every letter of ASCII has, and a line feed lacks. */
const LETTER = 0x40;
const FOUR_TIMES = 0x01010101;
const FOUR_LETTERS = LETTER * FOUR_TIMES;
const PADDING = 4;

/** The start and end of each word that a pool of the `allowed` letters may accept. */
export function scanWords(
  text: string,
  allowed: string,
  { letters, minLength, reuse }: Rules,
): Int32Array {
  const bytes = bytesOf(text);
  const forbidden = ~[...allowed].reduce((mask, letter) => mask | (1 << letter.charCodeAt(0)), 0);
  const maxLength = reuse ? text.length : letters;
  const found = new Int32Array(2 * Math.ceil((text.length + 1) / (minLength + 1)));
  let size = 0;
  for (let start = 0; start < text.length; ) {
    let mask = 0;
    let end = start;
    let four = bytes.getInt32(end);
    // The word's first letter stands in for whatever follows its end.
    const filler = Math.imul(four >>> 24, FOUR_TIMES);
    for (; (four & FOUR_LETTERS) === FOUR_LETTERS; four = bytes.getInt32(end)) {
      mask |= maskOf(four);
      end += 4;
    }
    const rest = Math.clz32(~four & FOUR_LETTERS) >> 3;
    const beyond = (-1 >>> (8 * rest)) | 0;
    mask |= maskOf((four & ~beyond) | (filler & beyond));
    end += rest;
    if (
      !(mask & forbidden) &&
      countBits(mask) <= letters &&
      end - start >= minLength &&
      end - start <= maxLength
    ) {
      found[size++] = start;
      found[size++] = end;
    }
    start = end + 1;
  }
  return found.subarray(0, size);
}

function maskOf(four: number): number {
  return (1 << (four >> 24)) | (1 << (four >> 16)) | (1 << (four >> 8)) | (1 << four);
}

/** A byte for each character, to be read four at a time. A letter's has its code's low bits. */
function bytesOf(text: string): DataView {
  const { length } = text;
  const bytes = new Uint8Array(length + PADDING);
  const isAscii = new TextEncoder().encodeInto(text, bytes.subarray(0, length)).read === length;
  for (let at = 0; !isAscii && at < length; at++) {
    bytes[at] = text[at] === "\n" ? 0 : text.charCodeAt(at) | LETTER;
  }
  return new DataView(bytes.buffer);
}
