// Runs the commands that a merge calls for. Each gets a process of its own, as the proof and the
// build both take a lot of memory.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { parseAddress } from "../../../build/address.ts";
import { loadIntendedList } from "../../../jobs/list/load.ts";
import { loadSettings } from "../../../jobs/settings.ts";
import { compiledPath } from "../../../paths.ts";
import { silentReporter } from "../../../reporter.ts";
import { InputError } from "../../../rules/input-error.ts";
import { terminal } from "../../output.ts";
import { pagesOption } from "../build.ts";

/** Enough to solve a list like ENABLE from nothing on two cores. */
const SOLVE_SECONDS = 1200;

export async function buildToPublish(variables: NodeJS.ProcessEnv): Promise<void> {
  const options = buildOptions(variables);
  const settings = await loadSettings();
  const { omit = [], solveSeconds = SOLVE_SECONDS } = settings;
  await loadIntendedList(settings, silentReporter);
  if (!omit.includes("tiles")) {
    await wordpeak(["tiles", "verify"]);
    if (solveSeconds > 0) await wordpeak(["tiles", "solve", `--seconds=${solveSeconds}`]);
  }
  await wordpeak(["build", ...options]);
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

/** A canceled workflow signals only this process, so the signal is passed on. */
async function wordpeak(args: string[]): Promise<void> {
  const command = `wordpeak ${args.join(" ")}`;
  const passOn = (signal: NodeJS.Signals): boolean => child.kill(signal);
  process.on("SIGINT", passOn).on("SIGTERM", passOn);
  terminal.notice(`> ${command}`);
  const child = spawn(process.execPath, [compiledPath("wordpeak.js"), ...args], {
    stdio: ["ignore", "inherit", "inherit"],
  });
  const [status] = await once(child, "exit");
  process.off("SIGINT", passOn).off("SIGTERM", passOn);
  if (child.killed) throw new Error(`"${command}" was stopped, so there is nothing to publish.`);
  if (status === 0) return;
  const Failure = status === 2 ? InputError : Error;
  throw new Failure(`"${command}" failed, so there is nothing to publish. Fix what it reports.`);
}
