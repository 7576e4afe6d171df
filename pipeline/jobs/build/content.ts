// All that a site shows, and how the site's code is told of it.

import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { FullResults } from "../../artifacts/schemas.ts";
import type { Definitions, SiteOrder, SiteSetup } from "../../artifacts/site-order.ts";
import type { WordList } from "../../words/word-list.ts";
import { computeResults } from "../compute.ts";
import { languageOf, reportLanguage } from "../language.ts";
import type { Reporter } from "../reporter.ts";
import type { Settings } from "../settings.ts";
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

/** Saves the order in a folder, and gives the environment in which the site's code finds it. */
export async function siteEnvironment(
  folder: string,
  setup: SiteSetup,
  order: SiteOrder,
): Promise<Record<string, string | undefined>> {
  const orderFile = join(folder, "order.json");
  await writeFile(orderFile, JSON.stringify(order));
  return {
    ...process.env,
    ASTRO_TELEMETRY_DISABLED: "1",
    WORDPEAK_SITE: JSON.stringify(setup),
    WORDPEAK_ORDER: orderFile,
  };
}
