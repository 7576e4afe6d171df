import type { Command } from "commander";
import { DEFAULT_SITE_FOLDER } from "../../jobs/paths.ts";
import { describeHeadlines } from "../headlines.ts";
import { type ListOptions, openList, withListOptions } from "../list-options.ts";
import { terminal } from "../output.ts";
import { pagesOption } from "./build.ts";
import { portOption, serveFolder } from "./serve.ts";

interface Options extends ListOptions {
  pages?: number | "all";
  port?: number;
}

export function addStart(program: Command): void {
  const command = program
    .command("start")
    .description("print the three answers, build the site if anything changed, and serve it")
    .addOption(pagesOption())
    .addOption(portOption());
  withListOptions(command).action(async (options: Options) => {
    const { computeResults } = await import("../../jobs/compute.ts");
    const { refreshSite } = await import("../../jobs/build/refresh.ts");
    const { list, settings } = await openList(options);
    const results = await computeResults(list, settings, terminal);
    console.log(`${describeHeadlines(results)}\n`);

    const request = { out: DEFAULT_SITE_FOLDER, title: settings.title, pages: options.pages };
    const built = await refreshSite(results, request, terminal);
    if (!built) terminal.notice("Nothing has changed since the site was built.");
    await serveFolder(request.out, options.port);
  });
}
