// Finds the line of a syntax error or of a key in JSON. JSON.parse tells neither.
import { InputError } from "../rules/input-error.ts";
import { quoted } from "../rules/wording.ts";

const STRING = String.raw`"[^"\\]*(?:\\.[^"\\]*)*"`;
const VALUE = new RegExp(String.raw`${STRING}|true|false|null|-?\d[\d.eE+-]*`, "g");
const KEY_OR_SIGN = new RegExp(String.raw`(${STRING})(\s*:)?|[{}[\],]`, "g");

/** `name` is what the error calls the file. */
export function parseJson(text: string, name: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const [line, cause] = explainSyntaxError(text, (error as Error).message);
    throw new InputError(`${name}, line ${line}: this is not valid JSON. ${cause}.`);
  }
}

/** The line of a key such as "list.words" or "omit.0", or 1 if the text does not have it. */
export function lineOfKey(text: string, key: string): number {
  const path: (string | number)[] = [];
  for (const { 0: sign, 1: string, 2: colon, index } of text.matchAll(KEY_OR_SIGN)) {
    const last = path.length - 1;
    if (colon) path[last] = JSON.parse(string);
    if (path.join(".") === key) return lineAt(text, index);
    if (sign === "{" || sign === "[") path.push(sign === "[" ? 0 : "");
    else if (sign === "}" || sign === "]") path.pop();
    else if (sign === "," && typeof path[last] === "number") path[last]++;
  }
  return 1;
}

function explainSyntaxError(text: string, message: string): [line: number, cause: string] {
  const position = Number(/at position (\d+)/.exec(message)?.[1] ?? findWrongValue(text));
  const before = text.slice(0, position).trimEnd();
  const rest = text.slice(position).trim();
  const line = lineAt(text, position);
  // What is missing belongs right after the last good text, which may be on an earlier line.
  const lineBefore = lineAt(text, before.length);

  if (!before && !rest) return [1, "The file is empty"];
  if (/Bad control|Unterminated string/.test(message)) {
    return [line, rest && text[position] === "\t" ? "Write a tab as \\t" : "A quote is not closed"];
  }
  if (/Bad (escaped|Unicode)/.test(message)) return [line, "Write a backslash as \\\\, or use /"];
  if (!rest) return [lineBefore, "The file ends before all of its brackets are closed"];
  if (/^(\/[/*]|#)/.test(rest)) return [line, "Remove the comment, as JSON allows none"];
  if (before.endsWith(",") && /^[\]},]/.test(rest)) return [lineBefore, "Remove the extra comma"];
  if (before.endsWith(":") && /^[\]},]/.test(rest)) return [lineBefore, "A value is missing"];
  if (/[{[,:]$/.test(before) && /^['‘“„«\p{L}]/u.test(rest)) {
    return [line, 'Put keys and text in straight double quotes, as in "title"'];
  }
  if (message.includes("Expected ','") && /^(["{[]|\s)/.test(text.slice(before.length))) {
    if (!/^[\]}]/.test(rest)) return [lineBefore, "A comma is missing"];
  }
  return [line, `Check the brackets, colons and quotes before ${quoted(rest.split(/[\r\n]/)[0])}`];
}

/** JSON.parse gives no position for a value that is missing or starts wrongly, as in [1,] or [a]. */
function findWrongValue(text: string): number {
  const outline = text.replace(VALUE, (value) => "0".repeat(value.length));
  const position = outline.search(/[^0{}[\]:, \t\r\n]|[\]},:](?<=[,:]\s*.)|[},:](?<=\[\s*.)/);
  return position < 0 ? text.length : position;
}

function lineAt(text: string, position: number): number {
  return text.slice(0, position).split(/\r\n?|\n/).length;
}
