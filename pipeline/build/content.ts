// All that a site shows, and how the site's code is told of it.

import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { BuildInput, SiteSetup } from "../artifacts/build-input.ts";
import type { FullResults } from "../artifacts/schemas.ts";
import { computeResults } from "../jobs/compute.ts";
import { isEnglish, languageOf, reportLanguage } from "../jobs/language.ts";
import type { TracedWordList } from "../jobs/list/load.ts";
import { loadMarks } from "../jobs/masking/marks.ts";
import { compileMessage } from "../jobs/messages.ts";
import type { Settings } from "../jobs/settings.ts";
import { suggestSchema } from "../jobs/settings-schema.ts";
import { type Reporter, silentReporter } from "../reporter.ts";
import { isBee } from "../rules/bee.ts";
import { InputError } from "../rules/input-error.ts";
import { loadCatalog } from "./catalog.ts";
import { loadDefinitions } from "./definitions.ts";

export interface SiteContent {
  /** Computed when they are first asked for, so that a build can start Astro before. */
  results(): Promise<FullResults>;
  setup: Omit<SiteSetup, "base">;
  input: Omit<BuildInput, "data" | "limit" | "origin">;
}

export async function gatherContent(
  list: TracedWordList,
  settings: Settings,
  reporter: Reporter,
): Promise<SiteContent> {
  const {
    title,
    omit = [],
    home = "answers",
    links = {},
    suggest = suggestionsOnGitHub(),
  } = settings;
  const language = languageOf(list, settings);
  reportLanguage(list, settings, reporter);
  const { alphabet, foldAccents, exclude, rules } = list.options;
  const { catalog, locale } = await loadCatalog(language, settings, list, reporter);
  const definitions = await loadDefinitions(list, settings, reporter);
  const setup = {
    title,
    alphabet,
    foldAccents,
    exclude,
    rules,
    language,
    locale,
    game: compileMessage(catalog.terms.game, locale)({ ...rules, size: rules.letters }),
    suggest: suggest || undefined,
    hasCoach: isEnglish(language) && isBee(rules),
    hasCommon: list.common !== null,
    hasDefinitions: definitions !== null,
    hasTiles: !omit.includes("tiles"),
    hasChains: !omit.includes("chains"),
  };
  const marks = await loadMarks(list, settings, silentReporter);
  const [masked, rude] = [[...marks.masked], [...marks.rude]];
  const common = { level: list.common?.level, mostFrequent: list.common?.mostFrequent };
  const input = { definitions, masked, rude, catalog, common, home, links };
  let results: Promise<FullResults> | undefined;
  return { results: () => (results ??= computeResults(list, settings, reporter)), setup, input };
}

/** The workflows give their repository's form. A private one is no use to readers, nor theirs to know. */
function suggestionsOnGitHub(): string {
  const { WORDPEAK_SUGGEST: address = "", WORDPEAK_PRIVATE } = process.env;
  if (suggestSchema.safeParse(address).success) return WORDPEAK_PRIVATE === "true" ? "" : address;
  throw new InputError("WORDPEAK_SUGGEST must be an address with {word} in it.");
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
