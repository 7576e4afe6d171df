import type { Command } from "commander";
import { DEFAULT_ARTIFACTS_FOLDER } from "../../paths.ts";
import { describeHeadlines } from "../headlines.ts";
import { type ListFlags, openList, withListOptions } from "../list-options.ts";
import { terminal } from "../output.ts";

export function addCompute(program: Command): void {
  const command = program
    .command("compute")
    .description("solve all three puzzles and write the artifacts")
    .option("--out <dir>", "the folder to write", DEFAULT_ARTIFACTS_FOLDER);
  withListOptions(command).action(async (options: ListFlags & { out: string }) => {
    const { checkFolder } = await import("../../artifacts/owned-folder.ts");
    const { computeResults, saveResults } = await import("../../jobs/compute.ts");
    await checkFolder(options.out, "artifacts");
    const { list, settings } = await openList(options);
    const results = await computeResults(list, settings, terminal);
    await saveResults(options.out, results);
    console.log(describeHeadlines(results, settings.omit));
    terminal.notice(`Wrote the artifacts to ${options.out}.`);
  });
}
