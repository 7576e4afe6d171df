// Code that `ci build` and `ci prove` share.
import { appendFile } from "node:fs/promises";
import type { Settings } from "../../../settings/settings.ts";

/** Enough to solve a list like ENABLE from nothing on two cores. */
const SOLVE_SECONDS = 1200;

export function secondsToProve({ omit = [], solveSeconds = SOLVE_SECONDS }: Settings): number {
  return omit.includes("tiles") ? 0 : solveSeconds;
}

/** GitHub passes a variable that is not set as an empty one. */
export function readVariable(name: string): string | undefined {
  return process.env[name]?.trim() || undefined;
}

/** Passes a value to the workflow's later steps. */
export async function setOutput(name: string, value: string | boolean): Promise<void> {
  const { GITHUB_OUTPUT } = process.env;
  if (GITHUB_OUTPUT) await appendFile(GITHUB_OUTPUT, `${name}=${value}\n`);
}
