// The options of every command that reads words.

import { type Command, Option } from "commander";
import { loadSettings, type Settings } from "../settings/settings.ts";
import { type ListRequest, loadWordList, type TracedWordList } from "../words/load.ts";
import { collect } from "./options.ts";
import { terminal } from "./output.ts";

export type ListFlags = ListRequest;

const GROUP = "Word list options:";

export function withListOptions(command: Command): Command {
  const words = new Option("--words <list>", "enable, scowl, a file, or - for standard input");
  return withReadingOptions(command.addOption(words.helpGroup(GROUP)));
}

/** All but --words, for a command that takes its lists as arguments. */
export function withReadingOptions(command: Command): Command {
  const options = [
    new Option("--add <file>", "add the words in this file").argParser(collect),
    new Option("--remove <file>", "remove the words in this file").argParser(collect),
    new Option("--column <column>", "where the words are: a heading, a key, a number or all"),
    new Option("--encoding <name>", "what files that are not UTF-8 are in, such as windows-1250"),
    new Option("--expand-affixes", "count every form of a Hunspell dictionary's words"),
    new Option("--keep-capitalized", "keep capitalized entries, which otherwise count as names"),
    new Option("--fold-accents", "read é as e, ß as ss, œ as oe"),
    new Option("--alphabet <letters>", "the list's letters, up to 60, such as a-zäöüß"),
    new Option("--exclude <letters>", "the letters that standard pools leave out (default: s)"),
    new Option("--rules <rules>", "bee, wheel, or a JSON file of rules (default: bee)"),
    new Option("--offline", "never download ENABLE"),
  ];
  for (const option of options) command.addOption(option.helpGroup(GROUP));
  return command;
}

/** The working folder's settings, and the word list that they and the options name. */
export async function openList(
  options: ListFlags,
): Promise<{ list: TracedWordList; settings: Settings }> {
  const settings = await loadSettings();
  return { list: await loadWordList(options, settings, terminal), settings };
}
