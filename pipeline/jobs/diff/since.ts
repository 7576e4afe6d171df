// Compares the working folder's results with a commit's. Both are worked out by today's code.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Reporter } from "../../reporter.ts";
import { InputError } from "../../rules/input-error.ts";
import { computeResults } from "../compute.ts";
import { loadIntendedList } from "../list/load.ts";
import type { Settings } from "../settings.ts";
import { compareResults, type Diff } from "./results.ts";
import { copyRevision, loadCopiedSettings } from "./revision.ts";

/** Null if the commit's own list cannot be read: a change that fixes it should not fail for that. */
export async function diffSince(
  revision: string,
  settings: Settings,
  reporter: Reporter,
): Promise<Diff | null> {
  const scratch = await mkdtemp(join(tmpdir(), "wordpeak-revision-"));
  try {
    const copy = await copyRevision(revision, settings.folder, scratch);
    reporter.notice("Solving the working folder's list...");
    const after = await computeResults(
      await loadIntendedList(settings, reporter),
      settings,
      reporter,
    );
    reporter.notice(`Solving the list of ${revision}...`);
    try {
      const old = await loadCopiedSettings(copy, settings.folder);
      return compareResults(
        await computeResults(await loadIntendedList(old, reporter), old, reporter),
        after,
      );
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      reporter.warn(`In ${revision}: ${error.message}`);
      return null;
    }
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}
