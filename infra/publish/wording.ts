import { formatNumber } from "../../pipeline/rules/wording.ts";

const SHOWN = 3;

/** "a, b, c and 1,200 more". */
export function someOf(paths: string[]): string {
  const rest = paths.length > SHOWN ? ` and ${formatNumber(paths.length - SHOWN)} more` : "";
  return paths.slice(0, SHOWN).join(", ") + rest;
}
