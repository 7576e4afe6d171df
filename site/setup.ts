// The site's setup, and the rule for letters as it applies to the site's list.
import type { SiteSetup } from "../pipeline/artifacts/build-input.ts";
import * as letters from "../pipeline/rules/letters.ts";

/** In a browser's scripts, the variable has been replaced by its value: see astro.config.mjs. */
export const SITE: SiteSetup = JSON.parse(process.env.WORDPEAK_SITE as string);

/** The `lang` of an element that holds the list's words, if the page's own is another. */
export const WORDS_LANG: string | undefined =
  SITE.language === SITE.locale ? undefined : SITE.language;

const numbers = new Intl.NumberFormat(SITE.locale, { maximumFractionDigits: 1 });

const written: Record<number, string> = {};
export const formatNumber = (value: number): string => (written[value] ??= numbers.format(value));

/** The order of a dictionary in the list's language. */
export const compareWords = new Intl.Collator(SITE.language).compare;

export function spell(text: string): string {
  return letters.spell(text, SITE);
}

/** Most of those that a page shows are single letters. */
const CAPITALS = new Map(
  Array.from(SITE.alphabet, (letter) => [letter, letters.capitals(letter, SITE.alphabet)]),
);

export function capitals(text: string): string {
  return (text.length === 1 && CAPITALS.get(text)) || letters.capitals(text, SITE.alphabet);
}
