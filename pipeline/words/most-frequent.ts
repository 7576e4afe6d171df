// The setting `mostFrequent`: a list's counts make its most frequent words the common ones.
import { InputError } from "../rules/input-error.ts";
import { quoted } from "../rules/wording.ts";
import { isMissing, isNumber, mostly } from "./patterns.ts";
import type { ReadList } from "./read-list.ts";
import type { Column } from "./shapes/columns.ts";

const COUNT_HEADING = /count|freq|occurrence|anzahl|häufigkeit|fréquence|frecuencia/i;
const OTHER_HEADING = /^(#|id|rank|rang|index|length|len|letters|year|date)$/i;

/** 9,120 or 9.120 or 9 120. A column is read so only if all of its numbers can be. */
const GROUPED = /^(\d+|[1-9]\d{0,2}([,.'’_\s]\d{3})+)$/;
const MULTIPLES: Record<string, number> = { k: 1e3, m: 1e6 };

/** The words that have a count, the most frequent first. Ties keep the file's order. */
export function byFrequency({ rows, reading }: ReadList): string[] {
  const { name, unit = "line" } = reading;
  const cells = countColumn(rows?.others ?? [], name)
    .entries()
    .filter(({ text, isEmpty }) => !isEmpty && !isMissing(text))
    .map(({ text, line }) => ({ text: text.replace(/^[([]|[)\]:%]$/g, ""), line }));
  const isGrouped = cells.every(({ text }) => GROUPED.test(text) || !isNumber(text));
  const countAt = new Map(cells.map(({ text, line }) => [line, text]));
  const totals = new Map<string, number>();
  rows?.words.forEach((word, index) => {
    const line = rows.lines[index];
    const text = countAt.get(line);
    if (text === undefined) return;
    const count = isGrouped && isNumber(text) ? Number(text.replace(/\D/g, "")) : parseCount(text);
    if (Number.isNaN(count)) {
      throw new InputError(
        `${name} has ${quoted(text)} for a count (${unit} ${line}). Write a number there.`,
      );
    }
    // Spellings that give one word, such as "the" and "THE", add up.
    totals.set(word, (totals.get(word) ?? 0) + count);
  });
  return [...totals].sort((a, b) => b[1] - a[1]).map(([word]) => word);
}

/** The last point or comma starts the decimals, unless it is one of several alike. */
function parseCount(text: string): number {
  const [, digits, multiple] = text.toLowerCase().match(/^(.*?)([km]?)$/s) as string[];
  const plain = digits.replace(/[,.'’_\s](?=\d{3}[,.'’_\s])|['’_\s](?=\d{3}\b)/g, "");
  return Number(plain.replace(",", ".") || Number.NaN) * (MULTIPLES[multiple] ?? 1);
}

/** The column of numbers that is headed as counts, or else the only one that does not number rows. */
function countColumn(columns: Column[], name: string): Column {
  const isNumbering = ({ sample }: Column): boolean =>
    sample.every((cell, at) => Number.parseInt(cell.replace(/^\D/, ""), 10) - at === 1) ||
    sample.every((cell, at) => Number(cell) === at);
  const numeric = columns.filter(({ sample }) => mostly(sample, isNumber));
  const headed = numeric.find((column) => COUNT_HEADING.test(column.heading));
  const choices = numeric.filter((one) => !OTHER_HEADING.test(one.heading) && !isNumbering(one));
  if (headed || choices.length === 1) return headed ?? choices[0];
  const fault =
    choices.length === 0
      ? "has none. Use a list that has counts, or remove the setting"
      : `has numbers in ${choices.map(({ label }) => label).join(" and ")}. Head one of them "count"`;
  throw new InputError(
    `The setting mostFrequent needs a count for each word, and ${name} ${fault}.`,
  );
}
