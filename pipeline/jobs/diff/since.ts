// Compares the working folder's results with a commit's. Both are worked out by today's code.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Reporter } from "../../reporter.ts";
import { InputError } from "../../rules/input-error.ts";
import type { Settings } from "../../settings/settings.ts";
import { loadIntendedList } from "../../words/load.ts";
import { compareResults, type Diff } from "./results.ts";
import { copyRevision, loadCopiedSettings } from "./revision.ts";
import { type SkippedEntry, solveSide } from "./side.ts";

/** An unreadable list in the commit is no error, because the change may be its fix. */
export async function diffSince(
  revision: string,
  settings: Settings,
  reporter: Reporter,
): Promise<Diff | { format: 1; skipped: SkippedEntry[] }> {
  const scratch = await mkdtemp(join(tmpdir(), "wordpeak-revision-"));
  try {
    const copy = await copyRevision(revision, settings.folder, scratch);
    reporter.notice("Solving the working folder's list...");
    const after = await solveSide(await loadIntendedList(settings, reporter), settings, reporter);
    reporter.notice(`Solving the list of ${revision}...`);
    try {
      const old = await loadCopiedSettings(copy, settings.folder);
      const before = await solveSide(await loadIntendedList(old, reporter), old, reporter);
      return compareResults([before, after], settings.omit);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      reporter.warn(`In ${revision}: ${error.message}`);
      return { format: 1, skipped: after.skipped?.typed ?? [] };
    }
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}
