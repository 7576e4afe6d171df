// The part of `tiles search` that runs on AWS, described in docs/cloud-search.md.
import { type Command, InvalidArgumentError, Option } from "commander";
import { MAX_ROUNDS, MAX_WORKERS } from "../../../../infra/search/limits.ts";
import type { PlanRequest } from "../../../../infra/search/plan.ts";
import type { FoundRow } from "../../../records/records.ts";
import type { SearchInputs } from "../../../records/timed-search.ts";
import { InputError } from "../../../rules/input-error.ts";
import { wholeNumber } from "../../options.ts";
import { terminal } from "../../output.ts";

export interface CloudOptions extends PlanRequest {
  cloud?: boolean;
  maxCost?: number;
  seed: number;
}

const DEFAULT_MAX_COST = 5;

export function withCloudOptions(command: Command): Command {
  const tuning = [
    new Option("--workers <n>", "with --cloud, how many search at once").argParser(
      wholeNumber(1, MAX_WORKERS),
    ),
    new Option("--rounds <n>", "with --cloud, how often they share their rows").argParser(
      wholeNumber(1, MAX_ROUNDS),
    ),
    new Option(
      "--max-cost <dollars>",
      `with --cloud, refuse a run that could cost more (default: ${DEFAULT_MAX_COST})`,
    ).argParser(dollars),
  ];
  command.option("--cloud", "search on AWS Lambda, which costs money");
  for (const option of tuning) command.addOption(option);
  return command.hook("preAction", () => {
    const stray = tuning.find(
      (option) => command.getOptionValue(option.attributeName()) !== undefined,
    );
    if (stray && !command.getOptionValue("cloud")) {
      throw new InputError(`${stray.long} is for a search on AWS. Add --cloud, or leave it out.`);
    }
  });
}

/** If the run fails midway, this says so and sets the exit code, but still gives its best row. */
export async function searchInCloud(
  { game, starts, prices }: SearchInputs,
  options: CloudOptions,
  signal: AbortSignal,
): Promise<FoundRow> {
  const { describePlan, makePlan } = await import("../../../../infra/search/plan.ts");
  const { runSearch } = await import("../../../../infra/search/search.ts");
  const { seed, maxCost: budget = DEFAULT_MAX_COST } = options;
  const job = { game, prices, seed, plan: makePlan(options) };
  const { rows, steps, failure } = await runSearch({ job, starts, budget }, terminal, signal);
  if (rows.length === 0) {
    throw new Error(
      `The run ended before any worker had a row. ${failure ?? "Let it run longer."}`,
    );
  }
  if (failure) {
    console.error(`error: The run ended early, so this is the best row until then. ${failure}`);
    process.exitCode = 1;
  }
  return {
    row: rows[0],
    found: {
      method: `a cloud search (${describePlan(job.plan)})`,
      seed,
      steps,
      from: starts,
      prices,
    },
  };
}

function dollars(text: string): number {
  if (/^\$?(\d+\.?\d*|\.\d+)$/.test(text)) return Number(text.replace("$", ""));
  throw new InvalidArgumentError("Give an amount in US dollars, such as 2.50.");
}
