// The options of every command that reads words.
import type { Command } from "commander";
import { loadSettings, type Settings } from "../jobs/settings.ts";
import { type ListRequest, loadWordList } from "../jobs/word-list.ts";
import type { WordList } from "../words/word-list.ts";
import { terminal } from "./terminal.ts";

export type ListOptions = ListRequest;

export function withListOptions(command: Command): Command {
  return command.option("--words <list>", "enable, scowl, a file, or - for standard input");
}

/** The working folder's settings, and the word list that they and the options name. */
export async function openList(
  options: ListOptions,
): Promise<{ list: WordList; settings: Settings }> {
  const settings = await loadSettings();
  return { list: await loadWordList(options, settings, terminal), settings };
}
