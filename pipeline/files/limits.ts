import { InputError } from "../rules/input-error.ts";
import { formatNumber } from "../rules/wording.ts";

export const MAX_BYTES = 256 * 2 ** 20;
/** For a file that is neither a list nor a dictionary. */
export const MAX_SMALL_BYTES = 32 * 2 ** 20;
export const MAX_ENTRIES = 5_000_000;
export const MAX_WORD_LENGTH = 64;
const MAX_DEPTH = 10_000;

export function checkSize(bytes: number, name: string, limit = MAX_BYTES): void {
  if (bytes > limit) throw pastLimit(name, `holds more than ${limit / 2 ** 20} MB`);
}

export function checkLines(text: string, name: string): void {
  const ends = /\r\n?|\n/g;
  for (let count = 1; ends.test(text); count++) checkEntries(count, name);
}

/** Parsing holds every value in memory, so JSON gets four values for each entry allowed. */
export function checkJson(text: string, name: string): void {
  for (let at = 0, depth = 0, values = 0; at < text.length; at++) {
    const sign = text[at];
    const opens = sign === "[" || sign === "{";
    if (opens || sign === ",") checkEntries(++values / 4, name);
    if (sign === "]" || sign === "}") depth--;
    if (opens && ++depth > MAX_DEPTH)
      throw pastLimit(name, `is nested more than ${formatNumber(MAX_DEPTH)} deep`);
  }
}

export function checkEntries(count: number, name: string): void {
  if (count > MAX_ENTRIES)
    throw pastLimit(name, `has more than ${formatNumber(MAX_ENTRIES)} entries`);
}

function pastLimit(name: string, excess: string): InputError {
  return new InputError(`${name} ${excess}, which is the limit. Keep only what players need.`);
}
