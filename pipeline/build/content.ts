// All that a site shows, and how the site's code is told of it.

import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { BuildInput, Definitions, SiteSetup } from "../artifacts/build-input.ts";
import type { FullResults } from "../artifacts/schemas.ts";
import { computeResults } from "../jobs/compute.ts";
import { languageOf, reportLanguage } from "../jobs/language.ts";
import type { Settings } from "../jobs/settings.ts";
import type { Reporter } from "../reporter.ts";
import type { WordList } from "../words/word-list.ts";
import { loadDefinitions } from "./definitions.ts";

export interface SiteContent {
  results: FullResults;
  setup: Omit<SiteSetup, "base">;
  definitions: Definitions;
}

export async function gatherContent(
  list: WordList,
  settings: Settings,
  reporter: Reporter,
): Promise<SiteContent> {
  const { title, omit = [] } = settings;
  const language = languageOf(list, settings);
  reportLanguage(list, settings, reporter);
  const { alphabet, foldAccents, exclude } = list.options;
  const definitions = await loadDefinitions(list, settings, reporter);
  const setup = {
    title,
    alphabet,
    foldAccents,
    exclude,
    language,
    hasCommon: list.common !== null,
    hasDefinitions: definitions !== null,
    hasTiles: !omit.includes("tiles"),
    hasChains: !omit.includes("chains"),
  };
  return { results: await computeResults(list, settings, reporter), setup, definitions };
}

/** Saves the input in a folder, and gives the environment in which the site's code finds it. */
export async function siteEnvironment(
  folder: string,
  setup: SiteSetup,
  input: BuildInput,
): Promise<Record<string, string | undefined>> {
  const inputFile = join(folder, "input.json");
  await writeFile(inputFile, JSON.stringify(input));
  return {
    ...process.env,
    ASTRO_TELEMETRY_DISABLED: "1",
    WORDPEAK_SITE: JSON.stringify(setup),
    WORDPEAK_INPUT: inputFile,
  };
}
