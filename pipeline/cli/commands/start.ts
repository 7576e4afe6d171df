import type { Command } from "commander";
import type { ServedSite } from "../../jobs/serve.ts";
import { DEFAULT_SITE_FOLDER } from "../../paths.ts";
import type { DraftSite } from "../../render/build.ts";
import { describeHeadlines } from "../headlines.ts";
import { type ListFlags, openList, withListOptions } from "../list-options.ts";
import { terminal } from "../output.ts";
import { pagesOption } from "./build.ts";
import { portOption, serveFolder } from "./serve.ts";

interface Options extends ListFlags {
  pages?: number | "all";
  port?: number;
}

export function addStart(program: Command): void {
  const command = program
    .command("start")
    .description("print the three answers, and serve the site while any changes are built")
    .addOption(pagesOption())
    .addOption(portOption());
  withListOptions(command).action(async (options: Options) => {
    const { checkFolder } = await import("../../artifacts/owned-folder.ts");
    const { gatherContent } = await import("../../jobs/build/content.ts");
    const { refreshSite } = await import("../../render/refresh.ts");
    await checkFolder(DEFAULT_SITE_FOLDER, "site");
    const { list, settings } = await openList(options);
    const content = await gatherContent(list, settings, terminal);
    console.log(`${describeHeadlines(await content.results(), settings.omit)}\n`);

    const request = { out: DEFAULT_SITE_FOLDER, pages: options.pages };
    let served: ServedSite | undefined;
    const serve = async (draft?: DraftSite): Promise<void> => {
      served = await serveFolder(request.out, options.port, draft);
    };
    const built = await refreshSite(content, request, terminal, serve).catch(async (error) => {
      await served?.close();
      throw error;
    });
    terminal.notice(
      built ? "Every page is written." : "Nothing has changed since the site was built.",
    );
    if (!built) await serve();
  });
}
