// Finds and parses the arrays and objects in JSON, JSON Lines, JavaScript or Python.

import { checkJson } from "../../files/limits.ts";
import { InputError } from "../../rules/input-error.ts";
import { quoted } from "../../rules/wording.ts";

const STRING = String.raw`"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|'[^'\\\n]*(?:\\.[^'\\\n]*)*'?`;
const COMMENT = new RegExp(String.raw`(${STRING})|(?://|#|\x60{3}).*|/\*[^]*?(?:\*/|$)`, "g");

/** As in `const words: string[] = new Set(["`. */
const NAME = String.raw`\b([\w$]{1,99})(?: ?:[^=\n]{1,60})? *\+?=|export default`;
const ASSIGNED = String.raw`(?:${NAME})\s*(?:[\w. <>]{1,40}\(\s*)?(?=[[({]\s*(?:["'[({]|\w+:))`;

/** A title in brackets, or "[1] game", does not open JSON. */
const BARE = String.raw`(?=\{|\(["']|\[\s*(?:\(?["'“{[\]]|$|(?:null|-?[\d.]+)\s*(?:,|\]\s*$)))`;
const FITS = new RegExp(String.raw`^\s*${BARE}|(?:^|\n)[\w.$ ]{0,40}?${ASSIGNED}`);
const STARTS = new RegExp(`${ASSIGNED}|^[ \\t]{0,99}${BARE}`, "gm");

const PYTHON: Record<string, string> = {
  "(": "[",
  ")": "]",
  None: "null",
  True: "true",
  False: "false",
};

/** Null if the file is not such code. Several values are given as an array, or by their names. */
export async function parseLiterals(text: string, name: string) {
  if (!FITS.test(withoutComments(text.slice(0, 20_000)))) return null;
  checkJson(text, name);
  try {
    return { value: JSON.parse(text) as unknown, notices: [] as string[] };
  } catch {}

  const code = withoutComments(text);
  const found: unknown[] = [];
  const fields = new Map<string, unknown>();
  let rest = "";
  let end = 0;
  for (const { 0: lead, 1: key, index } of code.matchAll(STARTS)) {
    if (index < end) continue;
    rest += code.slice(end, index);
    end = endOfLiteral(code, index + lead.length);
    found.push(await parse(code, index + lead.length, end, name));
    if (lead.trim())
      fields.set(key && !fields.has(key) ? key : `${key ?? "array"}${found.length}`, found.at(-1));
  }
  const several = fields.size === found.length ? Object.fromEntries(fields) : found;
  const stray = (rest + code.slice(end)).match(/["'](?!use strict)\p{L}[^"'\n]*["']|^\p{L}+$/mu);
  const notices = stray
    ? [`${name} has text outside its arrays, such as ${quoted(stray[0])}.`]
    : [];
  return { value: found.length === 1 ? found[0] : several, notices };
}

/** Comments become spaces, so that errors give the right line and column. */
function withoutComments(text: string): string {
  return text
    .replace(/\r\n?/g, "\n")
    .replace(COMMENT, (all, string) => string ?? all.replace(/./g, " "));
}

function endOfLiteral(code: string, start: number): number {
  let depth = 0;
  for (const { 1: open, 2: close, index } of code.slice(start).matchAll(BRACKET)) {
    if (open) depth++;
    else if (close && --depth === 0) return start + index + 1;
  }
  return code.trimEnd().length;
}

const BRACKET = new RegExp(`${STRING}|([[({])|([\\])}])`, "g");
const PYTHON_TOKEN = new RegExp(`${STRING}|[()]|\\b(None|True|False)\\b`, "g");
const PYTHON_SET = new RegExp(`^\\{(\\s*(?:${STRING})\\s*(?:,[^]*)?)\\}$`);

async function parse(code: string, start: number, end: number, name: string): Promise<unknown> {
  const literal = code.slice(start, end);
  try {
    return JSON.parse(literal);
  } catch {}
  const { default: json5 } = await import("json5");
  const script = literal.replace(PYTHON_SET, "[$1]").replace(PYTHON_TOKEN, (t) => PYTHON[t] ?? t);
  try {
    return json5.parse(script);
  } catch (error) {
    const { message, lineNumber, columnNumber } = error as Error & Record<string, number>;
    const above = code.slice(0, start).split("\n");
    const column = columnNumber + (lineNumber === 1 ? above[above.length - 1].length : 0);
    const place = `line ${above.length + lineNumber - 1}, column ${column}`;
    const fault = message.includes("end of input")
      ? ": it ends too soon. Fetch it again"
      : ". Check the commas and quotes there";
    throw new InputError(`${name} is broken JSON, at ${place}${fault}.`);
  }
}
