// Turns the name of a list (enable, scowl, a path or -) into its words.
import { existsSync } from "node:fs";
import { basename, resolve } from "node:path";
import { readBytes, STANDARD_INPUT } from "../files/text-file.ts";
import type { Reporter } from "../reporter.ts";
import { ENGLISH } from "../rules/alphabet.ts";
import { InputError } from "../rules/input-error.ts";
import type { Settings } from "../settings/settings.ts";
import type { Cleaning } from "./clean.ts";
import { ENABLE, findEnable } from "./enable.ts";
import { type ReadList, type ReadOptions, readList } from "./read-list.ts";
import { lossWarning, noWords, summarize } from "./report.ts";
import { readScowl, SCOWL } from "./scowl.ts";

/** A list as the user named it, and the folder that a relative path starts from. */
export interface Named {
  given: string;
  folder: string;
}

export interface SourceContext {
  cleaning: Cleaning;
  /** How every file is read. */
  reading: Pick<ReadOptions, "encoding" | "expandAffixes">;
  offline: boolean;
  settings: Settings;
  reporter: Reporter;
}

interface SourceList extends ReadList {
  name: string;
  credit: string | null;
  /** The hash of the words, if finding them has already proved it. */
  hash?: string;
  fallback?: boolean;
}

/** Which built-in list a name means, if any. A file of the same name is `./enable`. */
export function builtIn(given: string): "enable" | "scowl" | undefined {
  return (["enable", "scowl"] as const).find((name) => name === given.toLowerCase());
}

export function pathOf({ given, folder }: Named): string {
  return given === STANDARD_INPUT ? given : resolve(folder, given);
}

/** What artifacts and pages call a list. It must not tell where the file was. */
export function publicName(given: string): string {
  if (given === STANDARD_INPUT) return "standard input";
  return builtIn(given)?.toUpperCase() ?? basename(given);
}

/** With no list named, ENABLE, or else the embedded list. A named list never falls back. */
export async function loadSource(
  named: Named | null,
  context: SourceContext,
  column?: ReadOptions["column"],
): Promise<SourceList> {
  const { cleaning, reporter } = context;
  const kind = named ? builtIn(named.given) : "enable";
  if (named && !kind) {
    const list = await readNamedFile(named, { ...cleaning, ...context.reading, column });
    if (list.reading.count === 0) throw noWords(list.reading);
    reportReading(list, reporter);
    return { ...list, name: publicName(named.given), credit: null };
  }
  const list =
    kind === "enable"
      ? await loadEnable(context, named === null)
      : { ...readScowl(cleaning), ...SCOWL };
  if (list.reading.count === 0) throw noWords(list.reading);
  if (lossWarning(list.reading)) reportReading(list, reporter);
  return list;
}

export async function readNamedFile(named: Named, options: ReadOptions): Promise<ReadList> {
  const { given } = named;
  if (given === "") throw new InputError("The name of a word list is empty. Give a file's path.");
  if (/^https?:\/\//i.test(given)) {
    throw new InputError(`${given} is an address. Download the list, and name the file.`);
  }
  const name = given === STANDARD_INPUT ? publicName(given) : given;
  const path = pathOf(named);
  const affixFile = [".aff", ".AFF"]
    .map((extension) => path.replace(/\.dic(\.gz)?$/i, extension))
    .find((other) => other !== path && existsSync(other));
  return readList(await readBytes(path, name), { ...options, name, affixFile });
}

function reportReading({ reading }: ReadList, reporter: Reporter): void {
  reporter.notice(summarize(reading));
  for (const notice of reading.notices) reporter.warn(notice);
  const loss = lossWarning(reading);
  if (loss) reporter.warn(loss);
}

async function loadEnable(context: SourceContext, mayFallBack: boolean): Promise<SourceList> {
  const { cleaning, offline, settings, reporter } = context;
  const folders = (settings.list.folders ?? []).map((folder) => resolve(settings.folder, folder));
  const found = await findEnable(folders, offline, reporter);
  if ("failure" in found) {
    if (!mayFallBack) throw new InputError(found.failure);
    reporter.warn(
      "Using the embedded list, scowl, in place of ENABLE. Its words differ, so the figures " +
        `differ from the published ones. ${found.failure}`,
    );
    return { ...readScowl(cleaning), ...SCOWL, fallback: true };
  }
  const { name, credit } = ENABLE;
  if ([...ENGLISH].every((letter) => cleaning.alphabet.includes(letter))) {
    return { ...found, ...ENABLE };
  }
  const respelled = await readList(Buffer.from(found.text), { ...cleaning, name });
  return { ...respelled, name, credit };
}
