// Whether a list is English, which decides its definitions and masking: see docs/reference/messages.md.

import type { Reporter } from "../reporter.ts";
import { SETTINGS_FILE, type Settings } from "../settings/settings.ts";
import type { WordList } from "./word-list.ts";

/** The tag for a language that is not known. */
export const UNKNOWN_LANGUAGE = "und";

/** The setting. Without it, a list is English unless its alphabet has other letters. */
export function languageOf(
  { options }: { options: { alphabet: string } },
  { language }: Pick<Settings, "language">,
): string {
  return language ?? (/^[a-z]*$/.test(options.alphabet) ? "en" : UNKNOWN_LANGUAGE);
}

export function isEnglish(language: string): boolean {
  return /^en(-|$)/i.test(language);
}

/** Says what a site assumes when "language" is not set. A built-in list needs no notice. */
export function reportLanguage(list: WordList, settings: Settings, reporter: Reporter): void {
  if (settings.language) return;
  const advice = `Set "language" in ${SETTINGS_FILE}, such as "en" or "de".`;
  if (languageOf(list, settings) === UNKNOWN_LANGUAGE) {
    const definitions = settings.definitions ? "" : " The site gets no definitions.";
    reporter.notice(
      `The language of ${list.name} is not known, as its alphabet goes beyond A to Z.` +
        `${definitions} Slurs are still masked in a few languages, which may not include yours. ${advice}`,
    );
  } else if (!list.scowlLevels) {
    // Only the built-in lists have levels. Dutch and Italian fit A to Z too.
    reporter.notice(
      `Taking ${list.name} to be English, for the site's text, definitions and offensive words. ${advice}`,
    );
  }
}
