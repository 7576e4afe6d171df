// Builds the site that a merge calls for, with what is on record. It never solves.
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Command } from "commander";
import { readArtifact, readManifest } from "../../../artifacts/store.ts";
import { DEFAULT_SITE_FOLDER, SITE_DATA_FOLDER } from "../../../paths.ts";
import { parseAddress } from "../../../render/address.ts";
import { silentReporter } from "../../../reporter.ts";
import { InputError } from "../../../rules/input-error.ts";
import { isOptimal } from "../../../rules/optimal.ts";
import { loadSettings } from "../../../settings/settings.ts";
import { loadIntendedList } from "../../../words/load.ts";
import { terminal } from "../../output.ts";
import { pagesOption } from "../build.ts";
import { secondsToProve, setOutput } from "./step.ts";

export async function buildToPublish(
  program: Command,
  variables: NodeJS.ProcessEnv,
): Promise<void> {
  const options = buildOptions(variables);
  const settings = await loadSettings();
  await loadIntendedList(settings, silentReporter);
  if (secondsToProve(settings) > 0 && (await neverProves(variables.GITHUB_WORKSPACE ?? "."))) {
    terminal.notice(
      '"ci build" no longer solves the tile puzzle, and no workflow here goes on to "ci prove". ' +
        'Delete the workflow that publishes, and run "wordpeak init" with your --host to get ' +
        'new ones. Or set "solveSeconds" to 0.',
    );
  }
  await program.parseAsync(["build", ...options], { from: "user" });
  const data = join(DEFAULT_SITE_FOLDER, SITE_DATA_FOLDER);
  const { record, bound } = await readArtifact(data, await readManifest(data), "tiles");
  await setOutput(variables, "tiles", `${record.score}/${bound ?? ""}`);
  await setOutput(
    variables,
    "gap",
    secondsToProve(settings) > 0 && !isOptimal(record.score, bound),
  );
}

/** GitHub passes a variable that is not set as an empty one. */
function buildOptions(variables: NodeJS.ProcessEnv): string[] {
  const [site, prefix, pages] = ["SITE_URL", "PREFIX", "PAGES"].map(
    (name) => variables[`WORDPEAK_${name}`]?.trim() || undefined,
  );
  const { base } = parseAddress({ site });
  const options = [`--base=${base === "/" ? parseAddress({ base: prefix }).base : base}`];
  if (site) options.push(`--site=${site}`);
  if (!pages) return options;
  try {
    return [...options, `--pages=${pagesOption().parseArg?.(pages, "")}`];
  } catch (error) {
    throw new InputError(`WORDPEAK_PAGES is "${pages}". ${(error as Error).message}`);
  }
}

/** prove.yml does not count, as it runs only when another workflow starts it. */
async function neverProves(repository: string): Promise<boolean> {
  const folder = join(repository, ".github/workflows");
  const names = await readdir(folder).catch(() => []);
  const others = names.filter((name) => /\.ya?ml$/.test(name) && name !== "prove.yml");
  const texts = await Promise.all(others.map((name) => readFile(join(folder, name), "utf8")));
  return !texts.some((text) => /ci prove|run prove\.yml/.test(text));
}
