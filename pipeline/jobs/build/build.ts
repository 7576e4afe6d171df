// Turns results into a static site.
import { join } from "node:path";
import { replaceFolder } from "../../artifacts/owned-folder.ts";
import type { Results } from "../../artifacts/schemas.ts";
import { writeArtifacts } from "../../artifacts/store.ts";
import { counted, formatNumber } from "../../rules/wording.ts";
import { SITE_DATA_FOLDER } from "../paths.ts";
import type { Reporter } from "../reporter.ts";
import { type SiteAddress, writeAddress } from "./address.ts";
import { renderSite } from "./astro.ts";
import { AUTOMATIC_PAGE_CAP, type PagePlan, planPages } from "./plan.ts";

export interface BuildRequest {
  out: string;
  title: string;
  /** The root of an unknown host, if absent. */
  address?: SiteAddress;
  /** How many of the top puzzles get pages. If absent, as many as fit under the automatic cap. */
  pages?: number | "all";
}

/** Replaces the site in a folder. If the run dies, the old one stays whole. */
export async function buildSite(
  results: Results,
  { out, title, address = { base: "/", origin: null }, pages }: BuildRequest,
  reporter: Reporter,
): Promise<PagePlan> {
  const plan = planPages(results.bee.pools, pages);
  if (plan.capped) {
    reporter.notice(
      `This list would make more than ${counted(AUTOMATIC_PAGE_CAP, "page")}, so only the top ` +
        `${formatNumber(plan.puzzles)} puzzles and their pools get one, and the rest open in the ` +
        "lookup page. Use --pages all to render them all.",
    );
  }
  await replaceFolder(out, async (draft) => {
    const data = join(draft, SITE_DATA_FOLDER);
    await writeArtifacts(data, results);
    await writeAddress(draft, address);
    const total = Math.max(1, plan.puzzles + plan.pools);
    const progress = reporter.progress("Building the site", total);
    progress.update(0, "compiling");
    try {
      await renderSite({ data, out: draft, title, limit: plan.limit, ...address }, progress);
      progress.update(total);
    } finally {
      progress.stop();
    }
  });
  return plan;
}
