// Decides where a site's definitions come from, documented in docs/reference/messages.md.
import { resolve } from "node:path";
import { MAX_BYTES } from "../files/limits.ts";
import { readTextFile } from "../files/text-file.ts";
import type { Reporter } from "../reporter.ts";
import { InputError } from "../rules/input-error.ts";
import { spell } from "../rules/letters.ts";
import { counted, formatNumber, quoted } from "../rules/wording.ts";
import type { Settings } from "../settings/settings.ts";
import { isEnglish, languageOf } from "../words/language.ts";
import { splitWords, type WordList } from "../words/word-list.ts";
import type { Definitions } from "./define.ts";
import { parseDefinitions } from "./own-file.ts";

export async function loadDefinitions(
  list: WordList,
  settings: Settings,
  reporter: Reporter,
): Promise<Definitions | null> {
  const { definitions = isEnglish(languageOf(list, settings)) ? "wordnet" : "none" } = settings;
  if (definitions.toLowerCase() === "wordnet") return "wordnet";
  if (definitions.toLowerCase() === "none") return null;

  const path = resolve(settings.folder, definitions);
  const parse = (text: string) => parseDefinitions(text, definitions);
  const entries = await readTextFile(path, definitions, list.decoding, parse, MAX_BYTES);
  const words = new Set(splitWords(list.text));
  const defined = new Map<string, Set<string>>();
  const unused: string[] = [];
  for (const [written, definition] of entries) {
    const word = spell(written.trim(), list.options);
    const sense = definition.replace(/\s+/g, " ").trim();
    if (sense && words.has(word)) defined.set(word, (defined.get(word) ?? new Set()).add(sense));
    else unused.push(written);
  }
  if (defined.size === 0) {
    throw new InputError(
      `${definitions} defines no word of ${list.name}. ` +
        "Give each line a word, then a tab or a colon, then its definition.",
    );
  }
  const skipped =
    unused.length === 0
      ? ""
      : ` Skipped ${counted(unused.length, "entry", "entries")} with no definition or no word of ` +
        `the list, such as ${quoted(unused[0])}.`;
  reporter.notice(
    `${definitions} defines ${formatNumber(defined.size)} of ${counted(list.size, "word")}.${skipped}`,
  );
  return Object.fromEntries([...defined].map(([word, senses]) => [word, [...senses]]));
}
