// The catalogs of all that a site says, in ICU MessageFormat. See docs/reference/messages.md.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { packagePath } from "../paths.ts";
import { Mistake } from "../rules/input-error.ts";

/** Messages, by section and key. */
export type Catalog = Record<string, Record<string, string>>;

/** Those that have a catalog. */
export const LANGUAGES = ["en", "de", "es", "fr"];

export function readShippedCatalog(language: string): Catalog {
  return JSON.parse(readFileSync(packagePath("site/messages", `${language}.json`), "utf8"));
}

/**
 * A message in plain MessageFormat. `{size, spellout}` becomes a choice among the words for two to
 * ten, and a tag becomes marks that no value put into the message can pass for.
 */
export function expand(message: string, numbers: string): string {
  return message
    .replace(/\{\s*(\w+)\s*,\s*spellout\s*\}/g, (_, name, offset) => {
      const words = numbers
        .split(/\s+/)
        .map((word) => (offset === 0 ? word.charAt(0).toUpperCase() + word.slice(1) : word));
      return `{${name}, select, ${words.map((word, at) => `${at + 2} {${word}}`).join(" ")} other {{${name}}}}`;
    })
    .replace(/<(\w+)>(.*?)<\/\1>/gs, "\uE001$1\uE001$2\uE001");
}

export function compileMessage(message: string, locale: string): (values: object) => string {
  // Loaded here, as most commands need no message.
  const MessageFormat: typeof import("@messageformat/core").default = createRequire(
    import.meta.url,
  )("@messageformat/core");
  return new MessageFormat(locale, { strictPluralKeys: false }).compile(message) as (
    values: object,
  ) => string;
}

/** An error's sentence, for those who run wordpeak. `allowing` says how to allow an excluded letter. */
export function inEnglish(error: Error, allowing = ""): string {
  if (!(error instanceof Mistake)) return error.message;
  const { mistakes, terms } = readShippedCatalog("en");
  const sentence = compileMessage(expand(mistakes[error.code], terms.numbers), "en")(error.values);
  const remedies: Record<string, string> = {
    excludedLetter: allowing,
    wordNotCommon: "Search without common words.",
  };
  return `${sentence} ${remedies[error.code] ?? ""}`.trimEnd();
}
