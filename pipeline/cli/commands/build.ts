import { type Command, InvalidArgumentError, Option } from "commander";
import { DEFAULT_SITE_FOLDER } from "../../paths.ts";
import { type ListFlags, openList, withListOptions } from "../list-options.ts";
import { wholeNumber } from "../options.ts";
import { terminal } from "../output.ts";

interface Options extends ListFlags {
  out: string;
  base?: string;
  site?: string;
  pages?: number | "all";
}

export function addBuild(program: Command): void {
  const command = program
    .command("build")
    .description("solve all three puzzles and build the site")
    .option("--out <dir>", "the folder to write", DEFAULT_SITE_FOLDER)
    .option("--base <path>", "the path that the site is served under, such as /puzzles/")
    .option("--site <url>", "the site's address, for the sitemap and link previews")
    .addOption(pagesOption());
  withListOptions(command).action(async (options: Options) => {
    const { parseAddress } = await import("../../render/address.ts");
    const { solveAndBuild } = await import("../../jobs/build/build.ts");
    const request = { out: options.out, address: parseAddress(options), pages: options.pages };
    const { list, settings } = await openList(options);
    await solveAndBuild(list, settings, request, terminal);
  });
}

export function pagesOption(): Option {
  const help = 'render only the top n puzzles and their pools, or "all"';
  return new Option("--pages <n>", help).argParser(parsePages);
}

export function parsePages(text: string): number | "all" {
  if (text === "all") return text;
  try {
    return wholeNumber(0)(text);
  } catch {
    throw new InvalidArgumentError('Give a whole number, or "all".');
  }
}
