import { type Command, Option } from "commander";
import type { ServedSite } from "../../jobs/serve.ts";
import { DEFAULT_SITE_FOLDER } from "../../paths.ts";
import type { DraftSite } from "../../render/build.ts";
import { wholeNumber } from "../options.ts";

export function addServe(program: Command): void {
  program
    .command("serve")
    .description("serve a built site on this machine")
    .option("--dir <dir>", "the built site", DEFAULT_SITE_FOLDER)
    .addOption(portOption())
    .action(async ({ dir, port }: { dir: string; port?: number }) => {
      await serveFolder(dir, port);
    });
}

export function portOption(): Option {
  const help = "the port (default: the first free one from 4321)";
  return new Option("--port <n>", help).argParser(wholeNumber(0, 65535));
}

export async function serveFolder(
  dir: string,
  port?: number,
  draft?: DraftSite,
): Promise<ServedSite> {
  const { serveSite } = await import("../../jobs/serve.ts");
  const served = await serveSite(dir, port, draft);
  console.log(`Serving ${dir} at ${served.url} (Ctrl+C stops it)`);
  return served;
}
