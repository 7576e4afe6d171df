// What a build tells the site's code, which runs in Astro, in the threads that write the pages, and
// in the browser. Browsers import this file.
import type { Catalog } from "../files/messages.ts";
import type { Rules } from "../rules/bee.ts";
import type { PageLimit } from "./page-limit.ts";

/**
 * What every page and script knows, from the variable WORDPEAK_SITE. It is compiled into the
 * scripts, so it must hold nothing that changes when a word is added to the list.
 */
export interface SiteSetup {
  title: string;
  /** The path that the site is served under. Starts and ends with a slash. */
  base: string;
  alphabet: string;
  foldAccents: boolean;
  /** The letters that standard pools leave out. */
  exclude: string;
  rules: Rules;
  /** As BCP 47 tags, the language of the list's words and that of the site's own text. */
  language: string;
  locale: string;
  /** What the catalog calls the game. */
  game: string;
  /** Where a refused word may be suggested, with `{word}` in its place. */
  suggest?: string;
  /** Whether the puzzles are of the Times's kind, so that its coach and comparisons apply. */
  hasCoach: boolean;
  hasCommon: boolean;
  hasDefinitions: boolean;
  hasTiles: boolean;
  hasChains: boolean;
  /** Whether browsers save the game for use with no network. */
  offline: boolean;
}

/** What only the build needs. The variable WORDPEAK_INPUT names the JSON file that holds it. */
export interface BuildInput {
  /** The folder of artifacts to read. */
  data: string;
  limit: PageLimit;
  /** Such as https://example.org, if it is known. */
  origin: string | null;
  usesWordNet: boolean;
  /** Every word and phrase that is masked, including those that the list lacks. */
  masked: string[];
  catalog: Catalog;
  /** What makes a word common, if it is not just a list: SCOWL's level, or its frequency. */
  common: { level?: number; mostFrequent?: number };
  /** In pixels, if the editor has an icon. */
  iconSize?: number;
  home: "answers" | "play";
  /** The footer's addresses, by their text. */
  links: Record<string, string>;
}

export type WrittenFile = [path: string, digest: string];

/** A batch of pages, for one thread to write. */
export interface PagesTask {
  /** The HTML that Astro rendered around slots. */
  frame: string;
  /** The site's folder. */
  out: string;
  pools: string[];
}
