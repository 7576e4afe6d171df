// Decides where a site's definitions come from.
import type { Definitions } from "../../artifacts/site-order.ts";
import type { WordList } from "../../words/word-list.ts";
import type { Reporter } from "../reporter.ts";
import type { Settings } from "../settings.ts";

export async function loadDefinitions(
  _list: WordList,
  _settings: Settings,
  _reporter: Reporter,
): Promise<Definitions> {
  return "wordnet";
}
