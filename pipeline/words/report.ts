// Puts a reading into words for the user.
import { InputError } from "../rules/input-error.ts";
import { counted, formatNumber } from "../rules/wording.ts";
import type { Entry } from "./entries.ts";
import type { Reading } from "./read-list.ts";
import { countSkipped, isLoss, type Skipped, type SkipReason } from "./skipped.ts";

/** Losing more of a file than this suggests a missing option. */
const WARNING_SHARE = 1 / 20;

const CURES: Partial<Record<SkipReason, string>> = {
  name: "To keep the capitalized entries, pass --keep-capitalized.",
  alphabet: "To keep the accented words, pass --fold-accents, or give the letters with --alphabet.",
  phrase: "If a line holds several words or columns, choose with --column.",
  symbol: "If the words are in another column, choose it with --column.",
  blank: "If the words are spread over several columns, pass --column all.",
};

export function summarize({ name, format, count, skipped }: Reading): string {
  const rest = skipped.length > 0 ? `; skipped ${skipped.map(countSkipped).join(", ")}` : "";
  return `Read ${counted(count, "word")} from ${name} (${format})${rest}.`;
}

/** "2 names: "Paris" (line 3), "Rome" (line 9)". */
export function describeSkipped(skipped: Skipped, unit: Reading["unit"]): string {
  const examples = skipped.examples.map((example) => locate(example, unit));
  const more = skipped.count > examples.length ? ", ..." : "";
  return `${countSkipped(skipped)}: ${examples.join(", ")}${more}`;
}

/** A warning if much of the file was lost, with the options that would save it. */
export function lossWarning({ name, count, skipped, unit }: Reading): string | null {
  const losses = skipped.filter(isLoss);
  const lost = losses.reduce((sum, loss) => sum + loss.count, 0);
  const total = count + lost;
  if (lost <= total * WARNING_SHARE) return null;
  const share = `${formatNumber(lost)} of ${counted(total, "entry", "entries")}`;
  const large = losses.filter((loss) => loss.count >= lost / 10);
  const percent = Math.round((100 * lost) / total);
  const examples = large.map((loss) => locate(loss.examples[0], unit)).join(", ");
  const warning = `${percent}% of ${name} was skipped (${share}), such as ${examples}.`;
  return [warning, ...curesFor(large, total)].join(" ");
}

export function noWords({ name, skipped, unit }: Reading): InputError {
  const losses = skipped.filter(isLoss);
  if (losses.length === 0) {
    const cause = skipped.length > 0 ? "it has only a heading" : "it is empty, or all comments";
    return new InputError(`${name} holds no words: ${cause}. Name a list with one word a line.`);
  }
  const found = losses.map((loss) => describeSkipped(loss, unit)).join("; ");
  const remedies = curesFor(losses, 0);
  const remedy = remedies.length > 0 ? remedies.join(" ") : "Name a list with one word a line.";
  return new InputError(`${name} holds no words that can be used, only ${found}. ${remedy}`);
}

/** "game, glam and 12 more". */
export function nameSome(words: string[], limit: number, write = (word: string) => word): string {
  const named = words.slice(0, limit).map(write).join(", ");
  return words.length > limit ? `${named} and ${formatNumber(words.length - limit)} more` : named;
}

function locate({ text, line }: Entry, unit: Reading["unit"]): string {
  return `"${text}" (${unit} ${line})`;
}

function curesFor(losses: Skipped[], total: number): string[] {
  // Ordinary lists hold some phrases and symbols. Only many of them point to a wrong column.
  const curable = losses.filter(
    ({ reason, count }) => reason === "name" || reason === "alphabet" || count > total / 4,
  );
  return curable.flatMap(({ reason }) => CURES[reason] ?? []);
}
