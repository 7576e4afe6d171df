// The messages that tell the user how a list was read.
import { InputError } from "../rules/input-error.ts";
import { counted, formatNumber, nameSome } from "../rules/wording.ts";
import type { Entry } from "./entries.ts";
import { isLoss, REASONS, type Skipped } from "./skipped.ts";

/** How a file was read. */
export interface Reading {
  name: string;
  /** Its packing, encoding and shape. */
  format: string;
  /** How many words it gave. */
  count: number;
  skipped: Skipped[];
  /** The columns and keys that were not read. */
  unread: string[];
  /** What the `line` of an example counts, if not lines. */
  unit?: "item";
  notices: string[];
}

const countSkipped = ({ reason, count }: Skipped): string =>
  counted(count, REASONS[reason][0], REASONS[reason][1]);
const locate = ({ text, line }: Entry, unit = "line"): string => `"${text}" (${unit} ${line})`;

export function summarize({ name, format, count, skipped, unread }: Reading): string {
  const rest = skipped.length > 0 ? `; skipped ${skipped.map(countSkipped).join(", ")}` : "";
  const left = unread.length > 0 ? `; left out ${nameSome(unread, 12)}` : "";
  return `Read ${counted(count, "word")} from ${name} (${format})${rest}${left}.`;
}

/** "2 names: "Paris" (line 3), "Rome" (line 9)". */
export function describeSkipped(skipped: Skipped, unit: Reading["unit"]): string {
  const examples = skipped.examples.map((example) => locate(example, unit));
  const more = skipped.count > examples.length ? ", ..." : "";
  return `${countSkipped(skipped)}: ${examples.join(", ")}${more}`;
}

/** A warning if over a twentieth of the file was lost, with the remedy. */
export function lossWarning(reading: Reading): string | null {
  const { name, count, skipped, unit } = reading;
  const lost = skipped.filter(isLoss).reduce((sum, loss) => sum + loss.count, 0);
  const total = count + lost;
  if (lost <= total / 20) return null;
  const large = skipped.filter((loss) => isLoss(loss) && loss.count >= lost / 10);
  const share = `${formatNumber(lost)} of ${counted(total, "entry", "entries")}`;
  const examples = large.map((loss) => locate(loss.examples[0], unit)).join(", ");
  const warning = `${Math.round((100 * lost) / total)}% of ${name} was skipped (${share})`;
  return `${warning}, such as ${examples}. ${remedyFor(large, total)}`.trim();
}

export function noWords(reading: Reading): InputError {
  const { name, skipped, unit } = reading;
  const found = skipped.map((loss) => describeSkipped(loss, unit)).join("; ");
  const cause = found ? ` that can be used, only ${found}` : ": it is empty, or all comments";
  const remedy = remedyFor(skipped, 0) || "Name a list with one word a line.";
  return new InputError(`${name} holds no words${cause}. ${remedy}`);
}

function remedyFor(losses: Skipped[], total: number): string {
  const remedies = losses
    // Ordinary lists hold some phrases and symbols. Only many of them point to a wrong column.
    .filter(({ reason, count }) => reason === "name" || reason === "alphabet" || count > total / 4)
    .flatMap(({ reason }) => REASONS[reason].slice(2));
  return [...new Set(remedies)].join(" ");
}
