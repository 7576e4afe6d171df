// The site's setup, and the rule for letters as it applies to the site's list.
import type { SiteSetup } from "../pipeline/artifacts/build-input.ts";
import * as letters from "../pipeline/rules/letters.ts";

/** In a browser's scripts, the variable has been replaced by its value: see astro.config.mjs. */
export const SITE: SiteSetup = JSON.parse(process.env.WORDPEAK_SITE as string);

/** The `lang` attribute for the list's words. It is undefined if the page has the same language. */
export const WORDS_LANG: string | undefined =
  SITE.language === SITE.locale ? undefined : SITE.language;

const numbers = new Intl.NumberFormat(SITE.locale, { maximumFractionDigits: 1 });

// Formatting is slow, and a build formats the same few numbers on thousands of pages.
const written: Record<number, string> = {};
export const formatNumber = (value: number): string => (written[value] ??= numbers.format(value));

/** The order of a dictionary in the list's language. */
export const compareWords = new Intl.Collator(SITE.language).compare;

/** Returns those of the letters that standard pools may not have, such as "s". */
export function excludedIn(letters: string): string {
  return [...SITE.exclude].filter((letter) => letters.includes(letter)).join("");
}

export function spell(text: string): string {
  return letters.spell(text, SITE);
}

export function capitals(text: string): string {
  return letters.capitals(text, SITE.alphabet);
}
