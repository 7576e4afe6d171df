// Turns results into a static site: first the artifacts, then what Astro renders, then the pages.
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { WrittenFile } from "../artifacts/build-input.ts";
import { replaceFolder } from "../artifacts/owned-folder.ts";
import { writeArtifacts } from "../artifacts/store.ts";
import type { DefinitionsTask } from "../definitions/definitions.worker.ts";
import { SITE_DATA_FOLDER } from "../paths.ts";
import type { Progress, Reporter } from "../reporter.ts";
import { counted, formatNumber } from "../rules/wording.ts";
import { ROOT_ADDRESS, type SiteAddress, writeAddress } from "./address.ts";
import { AstroProcess } from "./astro.ts";
import { type SiteContent, saveInput, siteEnvironment } from "./content.ts";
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
export function buildSite(
  content: SiteContent,
  { out, address = ROOT_ADDRESS, pages }: BuildRequest,
  reporter: Reporter,
  onDraft?: (draft: DraftSite) => Promise<void>,
): Promise<PagePlan> {
  return replaceFolder(out, "site", (folder, digests) =>
    withStage(folder, content.setup, async (stage) => {
      const env = siteEnvironment(stage, { ...content.setup, base: address.base });
      const astro = new AstroProcess(stage, env);
      try {
        const results = await content.results();
        const plan = planPages(results.bee.pools, pages);
        if (plan.capped) reporter.notice(describeCap(plan));
        const data = join(folder, SITE_DATA_FOLDER);
        await writeArtifacts(data, results);
        await saveInput(stage, {
          ...content.input,
          data,
          limit: plan.limit,
          origin: address.origin,
        });
        await writeAddress(folder, address);
        // Without it, GitHub Pages leaves out the folders whose names start with an underscore.
        await writeFile(join(folder, ".nojekyll"), "");
        const { beeWords, hintWords } = results;
        const { definitions, offensive, setup } = content;
        const task = { out: folder, beeWords, hintWords, definitions, offensive, setup };
        const written = await render({ folder, astro, env, plan, task }, reporter, onDraft);
        for (const [path, digest] of written) digests.set(path, digest);
        return plan;
      } finally {
        await astro.stop();
      }
    }),
  );
}

function describeCap({ puzzles }: PagePlan): string {
  return (
    `This list would make more than ${counted(AUTOMATIC_PAGE_CAP, "page")}, so only the top ` +
    `${formatNumber(puzzles)} puzzles and their pools get one, and the rest open in the ` +
    "lookup page. Use --pages all to render them all."
  );
}

/** Writes all but the artifacts, and gives the pages that the threads wrote. */
async function render(
  {
    folder,
    astro,
    env,
    plan,
    task,
  }: {
    task: DefinitionsTask;
    folder: string;
    astro: AstroProcess;
    env: NodeJS.ProcessEnv;
    plan: PagePlan;
  },
  reporter: Reporter,
  onDraft?: (draft: DraftSite) => Promise<void>,
): Promise<WrittenFile[]> {
  const threads = new PageThreads(folder, plan.pools, env);
  let progress: Progress | undefined;
  try {
    const prepared = threads.prepare(task);
    // Its failure is reported below, once Astro has stopped writing in the folder.
    prepared.catch(() => {});
    reporter.notice("Compiling the site...");
    const frame = await astro.render(folder);
    const pending = new Set(plan.pools);
    await onDraft?.({ folder, pending });

    const written: WrittenFile[] = [];
    if (pending.size > 0)
      progress = reporter.progress("Writing pages", plan.puzzles + pending.size);
    await threads.writePages(frame, (pools, pages) => {
      for (const letters of pools) pending.delete(letters);
      progress?.update(written.push(...pages));
    });
    await prepared;
    return written;
  } finally {
    progress?.stop();
    await threads.stop();
  }
}
