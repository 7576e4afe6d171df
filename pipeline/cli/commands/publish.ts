import type { Command } from "commander";
import { DEFAULT_SITE_FOLDER } from "../../paths.ts";
import { interruption } from "../interruption.ts";
import { wholeNumber } from "../options.ts";
import { printAnswer, terminal } from "../output.ts";

interface PublishOptions {
  bucket: string;
  prefix?: string;
  dir: string;
  endpoint?: string;
  dryRun?: boolean;
  overwrite?: boolean;
  wait: number;
  json?: boolean;
}

export function addPublish(program: Command): void {
  program
    .command("publish")
    .description("upload a built site to S3, or to a store like it")
    .requiredOption("--bucket <name>", "the bucket")
    .option("--prefix <path>", "the folder within the bucket")
    .option("--dir <dir>", "the built site", DEFAULT_SITE_FOLDER)
    .option("--endpoint <url>", "the address of a store other than S3")
    .option("--dry-run", "print the plan and change nothing")
    .option("--overwrite", "replace files that wordpeak did not upload, where the site needs to")
    .option("--wait <seconds>", "how long to wait for another publish to end", wholeNumber(0), 90)
    .option("--json", "print the counts as JSON")
    .action(run);
}

async function run(options: PublishOptions): Promise<void> {
  const { publish } = await import("../../../infra/publish/publish.ts");
  const { countPlan, describePlan } = await import("../../../infra/publish/report.ts");
  const { parseTarget } = await import("../../../infra/publish/target.ts");
  const { dir: folder, dryRun, overwrite, wait: waitSeconds } = options;
  const target = parseTarget(options);
  const signal = interruption("the requests under way");
  try {
    const request = { folder, target, dryRun, overwrite, waitSeconds };
    const plan = await publish({ ...request, reporter: terminal, signal });
    printAnswer(countPlan(plan), options, () => describePlan(plan, target, dryRun));
  } catch (error) {
    if (!signal.aborted) throw error;
    terminal.notice("Stopped. Publish again to finish.");
    process.exitCode = signal.reason;
  }
}
