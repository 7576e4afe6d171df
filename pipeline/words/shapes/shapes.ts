// The shapes that a list may have. Each reader gives null for a file that does not have its shape.
// The conditions are at the top of its file.
import { InputError } from "../../rules/input-error.ts";
import { quoted } from "../../rules/wording.ts";
import type { Entry } from "../entries.ts";
import { readChangeLines } from "./change-lines.ts";
import type { Shaped, Source } from "./columns.ts";
import { readHunspell } from "./hunspell.ts";
import { readJson } from "./json.ts";
import { splitLines } from "./lines.ts";
import { readOneALine } from "./one-a-line.ts";
import { readSeveralALine } from "./several-a-line.ts";
import { readWordTable } from "./table.ts";

type Shape = (lines: Entry[], source: Source) => Shaped | null | Promise<Shaped | null>;

/** The shape with the stricter condition comes first. */
const SHAPES: Shape[] = [
  readHunspell,
  readSeveralALine,
  readWordTable,
  readChangeLines,
  readOneALine,
];

export async function readShape(text: string, source: Source): Promise<Shaped> {
  const json = await readJson(text, source);
  if (json) return json;
  const { title, lines, notices } = splitLines(text, source);
  for (const read of SHAPES) {
    const shaped = await read(lines, source);
    if (!shaped) continue;
    const headings = title.concat(shaped.headings ?? []);
    return { ...shaped, headings, notices: notices.concat(shaped.notices ?? []) };
  }
  throw new InputError(
    `${source.name} has several words on most lines, such as ${quoted(lines[0].text)}, and they ` +
      "are not clearly a word and its definition. Pass --column 1 for the first word of each " +
      "line, or --column all for every word. If they are phrases or prose, name another list.",
  );
}
