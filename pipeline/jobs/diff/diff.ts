// Gets the results of each side of a comparison, by reading them or by working them out.
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { MANIFEST_FILE, readArtifacts } from "../../artifacts/store.ts";
import { checkStandardInput } from "../../files/text-file.ts";
import { SITE_DATA_FOLDER } from "../../paths.ts";
import type { Reporter } from "../../reporter.ts";
import { InputError } from "../../rules/input-error.ts";
import type { Settings } from "../../settings/settings.ts";
import { type ListRequest, loadWordList } from "../../words/load.ts";
import { builtIn } from "../../words/source.ts";
import { compareResults, type Diff } from "./results.ts";
import { type Side, solveSide } from "./side.ts";

/**
 * `before` and `after` each name a word list, a folder of artifacts or a built site. The files in
 * `add` and `remove` are the change to be shown, so they apply to `after` alone.
 */
export async function diffLists(
  before: string,
  after: string,
  request: Omit<ListRequest, "words">,
  settings: Settings,
  reporter: Reporter,
): Promise<{ diff: Diff; hasSchedule: boolean }> {
  const { add = [], remove = [], ...reading } = request;
  checkStandardInput([before, after, ...add, ...remove]);
  if (isFolder(after) && add.length + remove.length > 0) {
    throw new InputError(
      `--add and --remove change a list, and ${after} holds finished results. Name a list instead.`,
    );
  }

  // Both sides are read before either is solved, so that a mistake in the second shows at once.
  const open = async (side: string, options: ListRequest): Promise<() => Promise<Side>> => {
    if (isFolder(side)) {
      const results = await readArtifacts(artifactsIn(side));
      return async () => results;
    }
    const list = await loadWordList({ ...options, words: side }, settings, reporter);
    return () => solveSide(list, settings, reporter);
  };
  const solveOld = await open(before, reading);
  const solveNew = await open(after, request);
  const sides: [Side, Side] = [await solveOld(), await solveNew()];
  const hasSchedule = sides.some(({ daily }) => daily.scheduled.length > 0);
  return { diff: compareResults(sides, settings.omit), hasSchedule };
}

function isFolder(side: string): boolean {
  return !builtIn(side) && existsSync(side) && statSync(side).isDirectory();
}

function artifactsIn(folder: string): string {
  const data = join(folder, SITE_DATA_FOLDER);
  return existsSync(join(data, MANIFEST_FILE)) ? data : folder;
}
