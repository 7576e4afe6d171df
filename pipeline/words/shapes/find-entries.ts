import { withoutComment } from "../clues.ts";
import type { Shaped, Source } from "../entries.ts";

export async function findEntries(text: string, _source: Source): Promise<Shaped> {
  const entries = text
    .split(/\r\n?|\n/)
    .map((line, index) => ({ text: withoutComment(` ${line}`).trim(), line: index + 1 }))
    .map((entry) => ({ ...entry, text: entry.text.replace(/\s\d+$/, "") }))
    .filter((entry) => entry.text !== "");
  return { shape: "one word a line", entries };
}
