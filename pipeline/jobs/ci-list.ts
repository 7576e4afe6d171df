import type { WordList } from "../words/word-list.ts";
import type { Reporter } from "./reporter.ts";
import type { Settings } from "./settings.ts";
import { loadWordList } from "./word-list.ts";

/** The list that the settings mean. Nobody watches a workflow for a warning, so none stands in. */
export function loadIntendedList(settings: Settings, reporter: Reporter): Promise<WordList> {
  const list = { ...settings.list, words: settings.list.words ?? "enable" };
  return loadWordList({}, { ...settings, list }, reporter);
}
