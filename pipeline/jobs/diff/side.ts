// One side of a comparison, worked out from its list.
import type { Results } from "../../artifacts/schemas.ts";
import type { Reporter } from "../../reporter.ts";
import { accepts } from "../../rules/bee.ts";
import { spell } from "../../rules/letters.ts";
import { excerpt } from "../../rules/wording.ts";
import type { Settings } from "../../settings/settings.ts";
import type { TracedWordList } from "../../words/load.ts";
import type { Reading } from "../../words/report.ts";
import { computeResults } from "../compute.ts";
import { readSchedule } from "../schedule/file.ts";

export interface SkippedEntry {
  file: string;
  line: number;
  text: string;
  reason: string;
}

/** A folder of artifacts does not say what was skipped. */
export interface Side extends Results {
  /** `typed` is for the files that an editor types: the add and remove files, and the schedule. */
  skipped?: Record<"inList" | "typed", SkippedEntry[]>;
}

export async function solveSide(
  list: TracedWordList,
  settings: Settings,
  reporter: Reporter,
): Promise<Side> {
  const results = await computeResults(list, settings, reporter);
  const { options } = list;
  const { name: file, rows } = await readSchedule(list, settings);
  const misfits = rows.flatMap((row) =>
    row.entries
      .map((entry) => spell(entry, options))
      .filter((word) => !accepts(row, word, options.rules))
      .map((word) => ({ file, line: row.line, text: excerpt(word), reason: "misfit" })),
  );
  const typed = list.changes.flatMap(({ reading }) => lostIn(reading)).concat(misfits);
  // Nobody can fix the entries of a built-in list. Only such a list has SCOWL's levels.
  const inList = list.scowlLevels ? [] : lostIn(list.reading);
  return { ...results, skipped: { inList, typed } };
}

function lostIn({ name: file, skipped }: Reading): SkippedEntry[] {
  return skipped.flatMap(({ reason, lost }) =>
    lost.map(({ line, text }) => ({ file, line, text: excerpt(text), reason })),
  );
}

/** A list may hold thousands of names, so only those that the old side did not skip are reported. */
export function newlySkipped(before: Side, { skipped }: Side): SkippedEntry[] {
  const old = new Set(before.skipped?.inList.map(({ text }) => text));
  const inList = before.skipped ? skipped?.inList.filter(({ text }) => !old.has(text)) : [];
  return [...(skipped?.typed ?? []), ...(inList ?? [])];
}
