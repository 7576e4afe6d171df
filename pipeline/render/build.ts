// Turns results into a static site: first the artifacts, then what Astro renders, then the pages.
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { replaceFolder } from "../artifacts/owned-folder.ts";
import { writeArtifacts } from "../artifacts/store.ts";
import { SITE_DATA_FOLDER } from "../paths.ts";
import type { Progress, Reporter } from "../reporter.ts";
import { counted, formatNumber } from "../rules/wording.ts";
import { ROOT_ADDRESS, type SiteAddress, writeAddress } from "./address.ts";
import { type Astro, startAstro } from "./astro.ts";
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

type OnDraft = (draft: DraftSite) => Promise<void>;

/** Replaces the site in a folder. If the run dies, the old one stays whole. */
export function buildSite(
  content: SiteContent,
  { out, address = ROOT_ADDRESS, pages }: BuildRequest,
  reporter: Reporter,
  onDraft?: OnDraft,
): Promise<PagePlan> {
  const { setup, input, theme } = content;
  return replaceFolder(out, "site", (folder, digests) =>
    withStage(folder, content, async (stage) => {
      const env = siteEnvironment(stage, { ...setup, base: address.base });
      const astro = startAstro(stage, env);
      try {
        const results = await content.results();
        const plan = planPages(results.bee.pools, pages);
        if (plan.capped) reporter.notice(describeCap(plan));
        const data = join(folder, SITE_DATA_FOLDER);
        const manifest = await writeArtifacts(data, results);
        await saveInput(stage, { ...input, data, limit: plan.limit, origin: address.origin });
        await writeAddress(folder, address, theme.origins);
        // Without it, GitHub Pages leaves out the folders whose names start with an underscore.
        await writeFile(join(folder, ".nojekyll"), "");
        await render(content, { folder, digests, env, astro, plan }, reporter, onDraft);
        if (setup.offline) writeOfflineList(folder, manifest);
        return plan;
      } finally {
        await astro.stop();
      }
    }),
  );
}

interface Rendering {
  folder: string;
  /** Gets the digest of each page that the threads write. */
  digests: Map<string, string>;
  env: NodeJS.ProcessEnv;
  astro: Astro;
  plan: PagePlan;
}

/** Writes the pages and the definitions. */
async function render(
  { results, setup, definitions, offensive }: SiteContent,
  { folder, digests, env, astro, plan }: Rendering,
  reporter: Reporter,
  onDraft?: OnDraft,
): Promise<void> {
  const { beeWords, hintWords } = await results();
  const threads = startThreads(plan.pools.length, env);
  let progress: Progress | undefined;
  try {
    const task = { out: folder, beeWords, hintWords, definitions, offensive, setup };
    const definitionsWritten = runDefinitions(threads, task);
    // A failure is thrown below, after Astro has stopped writing in the folder.
    definitionsWritten.catch(() => {});
    reporter.notice("Compiling the site...");
    const frame = await astro.render(folder);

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
  } finally {
    progress?.stop();
    await threads.destroy();
  }
}

function describeCap({ puzzles }: PagePlan): string {
  return (
    `This list would make more than ${counted(AUTOMATIC_PAGE_CAP, "page")}, so only the top ` +
    `${formatNumber(puzzles)} puzzles and their pools get one, and the rest open in the ` +
    "lookup page. Use --pages all to render them all."
  );
}
