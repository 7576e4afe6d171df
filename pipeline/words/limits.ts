import { InputError } from "../rules/input-error.ts";
import { formatNumber } from "../rules/wording.ts";

export const MAX_BYTES = 256 * 2 ** 20;
export const MAX_ENTRIES = 5_000_000;
export const MAX_WORD_LENGTH = 64;

export function checkSize(bytes: number, name: string): void {
  if (bytes > MAX_BYTES) throw pastLimit(name, `holds more than ${MAX_BYTES / 2 ** 20} MB`);
}

export function checkEntries(count: number, name: string): void {
  if (count > MAX_ENTRIES)
    throw pastLimit(name, `has more than ${formatNumber(MAX_ENTRIES)} entries`);
}

function pastLimit(name: string, excess: string): InputError {
  return new InputError(`${name} ${excess}, which is the limit. Keep only what players need.`);
}
