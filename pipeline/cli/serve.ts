import type { Command } from "commander";
import { DEFAULT_SITE_FOLDER } from "../jobs/folders.ts";
import { wholeNumber } from "./number-options.ts";

export function addServe(program: Command): void {
  program
    .command("serve")
    .description("serve a built site on this machine")
    .option("--dir <dir>", "the built site", DEFAULT_SITE_FOLDER)
    .option("--port <n>", "the port (default: the first free one from 4321)", wholeNumber(0, 65535))
    .action(async ({ dir, port }: { dir: string; port?: number }) => {
      const { serveSite } = await import("../jobs/serve.ts");
      const { url } = await serveSite(dir, port);
      console.log(`Serving ${dir} at ${url} (Ctrl+C stops it)`);
    });
}
