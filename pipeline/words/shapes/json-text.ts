// Parses JSON or JSON Lines, and says where it is broken if it is neither.
import { InputError } from "../../rules/input-error.ts";
import { counted } from "../../rules/wording.ts";
import { quoted } from "../entries.ts";
import { MAX_ENTRIES, tooManyEntries } from "../limits.ts";
import { splitLines } from "./lines.ts";

/** Parsing holds every value in memory, so a document gets a few values for each entry allowed. */
const MAX_VALUES = 4 * MAX_ENTRIES;

/** Comments above a document, and the fence that comes with one copied from a chat or a README. */
const PREFACE = /^(\s*(#|\/\/|```).*){1,200}/;
const FENCE = "```";

/** A title in brackets, or "[1] game", is not JSON. */
const OPENING = /^(\{|\[\s*(["'“{[\]]|\/\/|$|(null|-?[\d.]+)\s*(,|\]\s*$)))/;

/** The JSON in the text, with its lines where they were, or null if the text is something else. */
export function findJson(text: string): string | null {
  const json = text.replace(PREFACE, (preface) => preface.replace(/.+/g, "")).trimEnd();
  if (!OPENING.test(json.trimStart())) return null;
  return json.endsWith(FENCE) ? json.slice(0, -FENCE.length) : json;
}

/** A document, or for JSON Lines the array of its lines and the number of each. */
export function parseJson(text: string, name: string): { value: unknown; lines?: number[] } {
  let values = 0;
  for (let at = text.indexOf(","); at >= 0; at = text.indexOf(",", at + 1)) {
    if (++values > MAX_VALUES) throw tooManyEntries(name);
  }
  const whole = attempt(text);
  if ("value" in whole) return whole;
  const lines = splitLines(text, name);
  if (lines.length < 2 || "fault" in attempt(lines[0].text)) throw broken(text, whole.fault, name);
  const value = lines.map((line) => {
    const item = attempt(line.text);
    if ("fault" in item) throw broken(line.text, item.fault, name, line.line);
    return item.value;
  });
  return { value, lines: lines.map(({ line }) => line) };
}

function attempt(text: string): { value: unknown } | { fault: string } {
  try {
    return { value: JSON.parse(text) };
  } catch (error) {
    return { fault: (error as Error).message };
  }
}

function broken(text: string, fault: string, name: string, firstLine = 1): InputError {
  const end = text.trimEnd().length;
  const at = Math.min(end, positionOf(fault) ?? searchFault(text));
  const before = text.slice(0, at);
  let line = firstLine;
  for (const _ of before.matchAll(/\r\n?|\n/g)) line++;
  const column = at - Math.max(before.lastIndexOf("\n"), before.lastIndexOf("\r"));
  const what =
    at === end
      ? `it ends too soon, after ${counted(end, "character")}. It may be cut short: fetch it again`
      : `${quoted(text.slice(at, at + 12))} cannot come there. Fix it`;
  return new InputError(`${name} is broken JSON, at line ${line}, column ${column}: ${what}.`);
}

function positionOf(fault: string): number | undefined {
  if (fault.startsWith("Unexpected end")) return Number.POSITIVE_INFINITY;
  const position = fault.match(/JSON at position (\d+)( \(line.*\))?$/)?.[1];
  return position === undefined ? undefined : Number(position);
}

/** For some faults the engine gives no position. They lie at the end of the shortest such text. */
function searchFault(text: string): number {
  let [sound, faulty] = [0, text.length];
  while (faulty - sound > 1) {
    const middle = (sound + faulty) >> 1;
    const result = attempt(text.slice(0, middle));
    if ("fault" in result && positionOf(result.fault) === undefined) faulty = middle;
    else sound = middle;
  }
  return sound;
}
