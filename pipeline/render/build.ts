// Turns results into a static site: first the artifacts, then what Astro renders, then the pages.
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { replaceFolder } from "../artifacts/owned-folder.ts";
import { writeArtifacts } from "../artifacts/store.ts";
import { SITE_DATA_FOLDER } from "../paths.ts";
import type { Progress, Reporter } from "../reporter.ts";
import { counted, formatNumber } from "../rules/wording.ts";
import { ROOT_ADDRESS, type SiteAddress, writeAddress } from "./address.ts";
import { runAstro } from "./astro.ts";
import { type SiteContent, saveInput, siteEnvironment } from "./content.ts";
import { writeOfflineList } from "./offline.ts";
import { runDefinitions, runPages, startThreads } from "./pages.ts";
import { AUTOMATIC_PAGE_CAP, type PagePlan, planPages } from "./plan.ts";
import { withStage } from "./stage.ts";

export interface BuildRequest {
  out: string;
  address?: SiteAddress;
  /** How many of the top puzzles get pages. If absent, as many as fit under the automatic cap. */
  pages?: number | "all";
}

/** A site that is being built. It lacks only some of its pools' and puzzles' pages. */
export interface DraftSite {
  /** This folder is gone once the build has ended. */
  folder: string;
  /** The pools whose pages are still to be written. */
  pending: ReadonlySet<string>;
}

/** Replaces the site in a folder. If the run dies, the old one stays whole. */
export async function buildSite(
  content: SiteContent,
  { out, address = ROOT_ADDRESS, pages }: BuildRequest,
  reporter: Reporter,
  onDraft?: (draft: DraftSite) => Promise<void>,
): Promise<PagePlan> {
  const { results, setup, input, definitions, offensive } = content;
  const { beeWords, hintWords } = results;
  const plan = planPages(results.bee.pools, pages);
  if (plan.capped) reporter.notice(describeCap(plan));
  await replaceFolder(out, "site", (folder, digests) =>
    withStage(folder, content, async (stage) => {
      const data = join(folder, SITE_DATA_FOLDER);
      const manifest = await writeArtifacts(data, results);
      await saveInput(stage, { ...input, data, limit: plan.limit, origin: address.origin });
      await writeAddress(folder, address, content.theme.origins);
      // Without it, GitHub Pages leaves out the folders whose names start with an underscore.
      await writeFile(join(folder, ".nojekyll"), "");

      const env = siteEnvironment(stage, { ...setup, base: address.base });
      const threads = startThreads(plan.pools.length, env);
      let progress: Progress | undefined;
      try {
        const task = { out: folder, beeWords, hintWords, definitions, offensive, setup };
        const definitionsWritten = runDefinitions(threads, task);
        // A failure is thrown below, after Astro has stopped writing in the folder.
        definitionsWritten.catch(() => {});
        reporter.notice("Compiling the site...");
        const frame = await runAstro(stage, env, folder);

        const pending = new Set(plan.pools);
        await onDraft?.({ folder, pending });
        const total = plan.puzzles + plan.pools.length;
        if (total > 0) progress = reporter.progress("Writing pages", total);
        await runPages(threads, { frame, out: folder, pools: plan.pools }, (pools, written) => {
          for (const letters of pools) pending.delete(letters);
          for (const [path, digest] of written) digests.set(path, digest);
          progress?.update(digests.size);
        });
        await definitionsWritten;
        if (setup.offline) writeOfflineList(folder, manifest);
      } finally {
        progress?.stop();
        await threads.destroy();
      }
    }),
  );
  return plan;
}

function describeCap({ puzzles }: PagePlan): string {
  return (
    `This list would make more than ${counted(AUTOMATIC_PAGE_CAP, "page")}, so only the top ` +
    `${formatNumber(puzzles)} puzzles and their pools get one, and the rest open in the ` +
    "lookup page. Use --pages all to render them all."
  );
}
