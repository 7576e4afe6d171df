// Solves the puzzles for a list and builds its site. Both `build` and `ci build` run this.
import { checkFolder } from "../../artifacts/owned-folder.ts";
import type { Results } from "../../artifacts/schemas.ts";
import { type BuildRequest, buildSite } from "../../render/build.ts";
import type { Reporter } from "../../reporter.ts";
import { counted } from "../../rules/wording.ts";
import type { Settings } from "../../settings/settings.ts";
import type { TracedWordList } from "../../words/load.ts";
import { gatherContent } from "./content.ts";

export async function solveAndBuild(
  list: TracedWordList,
  settings: Settings,
  request: BuildRequest,
  reporter: Reporter,
): Promise<Results> {
  await checkFolder(request.out, "site");
  const content = await gatherContent(list, settings, reporter);
  const { puzzles, pools } = await buildSite(content, request, reporter);
  reporter.notice(
    `Built the site in ${request.out}, with pages for ${counted(puzzles, "puzzle")} and ` +
      `${counted(pools.length, "pool")}.`,
  );
  if (!request.address?.origin)
    reporter.notice("For a sitemap, give the site's address with --site.");
  return content.results();
}
