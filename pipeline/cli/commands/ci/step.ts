// What the steps that build and prove share.
import { appendFile } from "node:fs/promises";
import type { Settings } from "../../../settings/settings.ts";

/** Enough to solve a list like ENABLE from nothing on two cores. */
const SOLVE_SECONDS = 1200;

export function secondsToProve({ omit = [], solveSeconds = SOLVE_SECONDS }: Settings): number {
  return omit.includes("tiles") ? 0 : solveSeconds;
}

/** Hands a value to the workflow's later steps. */
export async function setOutput(
  { GITHUB_OUTPUT }: NodeJS.ProcessEnv,
  name: string,
  value: string | boolean,
): Promise<void> {
  if (GITHUB_OUTPUT) await appendFile(GITHUB_OUTPUT, `${name}=${value}\n`);
}
