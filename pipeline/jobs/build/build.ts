// Turns results into a static site: first the artifacts, then what Astro renders, then the pages.
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { replaceFolder } from "../../artifacts/owned-folder.ts";
import { writeArtifacts } from "../../artifacts/store.ts";
import { counted, formatNumber } from "../../rules/wording.ts";
import { SITE_DATA_FOLDER } from "../paths.ts";
import type { Reporter } from "../reporter.ts";
import { ROOT_ADDRESS, type SiteAddress, writeAddress } from "./address.ts";
import { runAstro } from "./astro.ts";
import { type SiteContent, siteEnvironment } from "./content.ts";
import { PageThreads } from "./pages.ts";
import { AUTOMATIC_PAGE_CAP, type PagePlan, planPages } from "./plan.ts";
import { withStage } from "./stage.ts";

export interface BuildRequest {
  out: string;
  address?: SiteAddress;
  /** How many of the top puzzles get pages. If absent, as many as fit under the automatic cap. */
  pages?: number | "all";
}

/** A site that is being built, and lacks only some of its pools' and puzzles' pages. */
export interface DraftSite {
  /** It is gone once the site has taken its place. */
  folder: string;
  /** The pools whose pages are still to be written. */
  pending: ReadonlySet<string>;
}

/** Replaces the site in a folder. If the run dies, the old one stays whole. */
export async function buildSite(
  { results, setup, definitions }: SiteContent,
  { out, address = ROOT_ADDRESS, pages }: BuildRequest,
  reporter: Reporter,
  onDraft?: (draft: DraftSite) => Promise<void>,
): Promise<PagePlan> {
  const plan = planPages(results.bee.pools, pages);
  if (plan.capped) {
    reporter.notice(
      `This list would make more than ${counted(AUTOMATIC_PAGE_CAP, "page")}, so only the top ` +
        `${formatNumber(plan.puzzles)} puzzles and their pools get one, and the rest open in the ` +
        "lookup page. Use --pages all to render them all.",
    );
  }
  await replaceFolder(out, async (folder) => {
    const data = join(folder, SITE_DATA_FOLDER);
    await writeArtifacts(data, results);
    await writeAddress(folder, address);
    // Without it, GitHub Pages leaves out the folders whose names start with an underscore.
    await writeFile(join(folder, ".nojekyll"), "");

    await withStage(folder, setup, async (stage) => {
      const order = { data, limit: plan.limit, origin: address.origin, definitions };
      const env = await siteEnvironment(stage, { ...setup, base: address.base }, order);
      const threads = new PageThreads(folder, plan.pools, env);
      try {
        const defined = threads.writeDefinitions();
        // Its failure is reported below, once Astro has stopped writing in the folder.
        defined.catch(() => {});
        reporter.notice("Compiling the site...");
        const frame = await runAstro(stage, folder, env);
        const pending = new Set(plan.pools);
        await onDraft?.({ folder, pending });
        await Promise.all([defined, writePages(threads, frame, plan, pending, reporter)]);
      } finally {
        await threads.stop();
      }
    });
  });
  return plan;
}

async function writePages(
  threads: PageThreads,
  frame: string,
  plan: PagePlan,
  pending: Set<string>,
  reporter: Reporter,
): Promise<void> {
  if (pending.size === 0) return;
  const progress = reporter.progress("Writing pages", plan.puzzles + plan.pools.length);
  let done = 0;
  try {
    await threads.writePages(frame, (pools, paths) => {
      for (const letters of pools) pending.delete(letters);
      done += paths.length;
      progress.update(done);
    });
  } finally {
    progress.stop();
  }
}
