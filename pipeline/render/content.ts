// Everything that a site shows, and how a build passes it to the site's code.
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { BuildInput, SiteSetup } from "../artifacts/build-input.ts";
import type { FullResults } from "../artifacts/schemas.ts";
import type { DefinitionsTask } from "../definitions/definitions.worker.ts";
import type { Theme } from "./theme/theme.ts";

export interface SiteContent extends Pick<DefinitionsTask, "definitions" | "offensive"> {
  /** The first call computes them. */
  results(): Promise<FullResults>;
  theme: Theme;
  setup: Omit<SiteSetup, "base">;
  input: Omit<BuildInput, "data" | "limit" | "origin">;
}

const INPUT_FILE = "input.json";

/** The environment in which the site's code finds its setup, and the input saved in a folder. */
export function siteEnvironment(folder: string, setup: SiteSetup): NodeJS.ProcessEnv {
  return {
    ...process.env,
    ASTRO_TELEMETRY_DISABLED: "1",
    WORDPEAK_SITE: JSON.stringify(setup),
    WORDPEAK_INPUT: join(folder, INPUT_FILE),
  };
}

export function saveInput(folder: string, input: BuildInput): Promise<void> {
  return writeFile(join(folder, INPUT_FILE), JSON.stringify(input));
}
