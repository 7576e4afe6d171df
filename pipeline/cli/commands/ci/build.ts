// Runs the commands that a merge calls for. Each gets a process of its own, as the proof and the
// build both take a lot of memory.
import { spawnSync } from "node:child_process";
import { parseAddress } from "../../../jobs/build/address.ts";
import { loadIntendedList } from "../../../jobs/list/load.ts";
import { packagePath } from "../../../jobs/paths.ts";
import { silentReporter } from "../../../jobs/reporter.ts";
import { loadSettings } from "../../../jobs/settings.ts";
import { InputError } from "../../../rules/input-error.ts";
import { terminal } from "../../output.ts";
import { pagesOption } from "../build.ts";

export async function buildToPublish(variables: NodeJS.ProcessEnv): Promise<void> {
  const options = buildOptions(variables);
  await loadIntendedList(await loadSettings(), silentReporter);
  const { bound } = JSON.parse(wordpeak(["tiles", "best", "--json"], "pipe"));
  wordpeak(["tiles", bound === null ? "bound" : "verify"]);
  wordpeak(["build", ...options]);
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

function wordpeak(args: string[], stdout: "inherit" | "pipe" = "inherit"): string {
  const command = `wordpeak ${args.join(" ")}`;
  terminal.notice(`> ${command}`);
  const outcome = spawnSync(process.execPath, [packagePath("dist/wordpeak.js"), ...args], {
    stdio: ["ignore", stdout, "inherit"],
    encoding: "utf8",
  });
  if (outcome.status === 0) return outcome.stdout;
  const Failure = outcome.status === 2 ? InputError : Error;
  throw new Failure(`"${command}" failed, so there is nothing to publish. Fix what it reports.`);
}
