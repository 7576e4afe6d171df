import { InputError } from "../rules/input-error.ts";
import { formatNumber } from "../rules/wording.ts";

const MAX_MEGABYTES = 256;

export const MAX_BYTES = MAX_MEGABYTES * 2 ** 20;
export const MAX_ENTRIES = 5_000_000;
export const MAX_WORD_LENGTH = 64;

export function tooLarge(name: string): InputError {
  return new InputError(
    `${name} holds more than ${MAX_MEGABYTES} MB, which is the limit for a word list. ` +
      "Cut it down, for instance to its words alone.",
  );
}

export function tooManyEntries(name: string): InputError {
  return new InputError(
    `${name} has more than ${formatNumber(MAX_ENTRIES)} entries, which is the limit for a word ` +
      "list. Keep only the words that players would know.",
  );
}
