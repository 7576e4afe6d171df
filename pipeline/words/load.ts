// Puts together the word list that the options and the settings ask for.

import { checkEncoding } from "../files/decode.ts";
import { checkStandardInput } from "../files/text-file.ts";
import type { Reporter } from "../reporter.ts";
import { ENGLISH } from "../rules/alphabet.ts";
import type { Rules } from "../rules/bee.ts";
import { NAMED_RULES, parseRules } from "../rules/given-rules.ts";
import { InputError } from "../rules/input-error.ts";
import { parseAlphabet, parseExclude } from "../rules/typed-alphabet.ts";
import { counted } from "../rules/wording.ts";
import type { Settings } from "../settings/settings.ts";
import { applyChangeFiles, type ChangeFile } from "./change-files.ts";
import { type Change, wordsNamed } from "./changes.ts";
import { byFrequency } from "./most-frequent.ts";
import type { ReadList } from "./read-list.ts";
import type { Reading } from "./report.ts";
import { COMMON_LEVEL, readScowl, SCOWL, scowlLevels } from "./scowl.ts";
import {
  builtIn,
  loadSource,
  type Named,
  pathOf,
  publicName,
  type SourceContext,
} from "./source.ts";
import { hashWords, splitWords, type WordList } from "./word-list.ts";

/** What the user asked for. Whatever is absent comes from the settings. */
export interface ListRequest {
  /** `enable`, `scowl`, a path, or `-` for standard input. */
  words?: string;
  /** Files that apply after those in the settings. */
  add?: string[];
  remove?: string[];
  alphabet?: string;
  exclude?: string;
  foldAccents?: boolean;
  keepCapitalized?: boolean;
  column?: string | number;
  encoding?: string;
  expandAffixes?: boolean;
  offline?: boolean;
  /** A name, or the path of a JSON file. */
  rules?: string;
}

/** A list, with a report of how it was read and changed. */
export interface TracedWordList extends WordList {
  reading: Reading;
  changes: Change[];
}

export async function loadWordList(
  request: ListRequest,
  settings: Settings,
  reporter: Reporter,
): Promise<TracedWordList> {
  const options = {
    ...chooseOptions(request, settings),
    rules: await loadRules(request, settings),
  };
  const offline = request.offline || /^(?!0$|false$)./i.test(process.env.WORDPEAK_OFFLINE ?? "");
  const { encoding = settings.list.encoding, expandAffixes = settings.list.expandAffixes } =
    request;
  if (encoding !== undefined) checkEncoding(encoding);
  const reading = { encoding, expandAffixes };
  const context: SourceContext = { cleaning: options, reading, offline, settings, reporter };
  const { named, described } = chooseList(request, settings);
  const files = chooseChangeFiles(request, settings);
  checkStandardInput([named, ...files].map((file) => file?.given));

  const base = await loadSource(named, context, request.column ?? described.column);
  const read = {
    text: base.text,
    size: base.reading.count,
    spellings: base.spellings ?? new Map(),
  };
  const { changed, changes, added, bonus } = await applyChangeFiles(read, files, context);
  if (changed.size === 0) {
    throw new InputError(`The removals leave ${base.name} with no words. Check the remove file.`);
  }
  const { name = base.name, credit = base.credit } = base.fallback ? {} : described;
  const isBuiltIn = !named || builtIn(named.given) !== undefined;
  const common = settings.common ?? (isBuiltIn ? "scowl" : null);
  // Like the column, `mostFrequent` needs the settings' own list, unless a file has the counts.
  const isOwnList = described === settings.list || (!isBuiltIn && !settings.list.words);
  const frequent = isOwnList || settings.common ? settings.mostFrequent : undefined;
  const commonList = frequent
    ? await frequentWords(frequent, base, changed.text, added, context)
    : commonWords(common, added, context);
  let loaded: Promise<ReadonlySet<string>> | undefined;
  return {
    name,
    credit,
    ...changed,
    hash: (changed === read && base.hash) || hashWords(changed.text),
    fallback: base.fallback ?? false,
    options,
    decoding: { ...options, encoding },
    bonus,
    common: commonList && {
      ...commonList,
      load: () => (loaded ??= commonList.load().then((words) => without(words, bonus))),
    },
    scowlLevels: isBuiltIn ? () => levelsWithoutRemoved(options, changes) : null,
    reading: base.reading,
    changes,
  };
}

/** The settings' list, with no fallback for ENABLE, as nobody would see the warning in a workflow. */
export function loadIntendedList(settings: Settings, reporter: Reporter): Promise<TracedWordList> {
  const list = { ...settings.list, words: settings.list.words ?? "enable" };
  return loadWordList({}, { ...settings, list }, reporter);
}

function without(words: ReadonlySet<string>, others: Set<string>): ReadonlySet<string> {
  return others.size === 0 ? words : new Set([...words].filter((word) => !others.has(word)));
}

async function loadRules({ rules: given }: ListRequest, settings: Settings): Promise<Rules> {
  if (given === undefined || NAMED_RULES.has(given.toLowerCase()))
    return parseRules(given ?? settings.rules);
  const { readRulesFile } = await import("../settings/schema.ts");
  return parseRules(await readRulesFile(given));
}

function chooseOptions(
  request: ListRequest,
  { list }: Settings,
): Omit<WordList["options"], "rules"> {
  const alphabet = parseAlphabet(request.alphabet ?? list.alphabet ?? ENGLISH);
  return {
    alphabet,
    exclude: parseExclude(request.exclude ?? list.exclude, alphabet),
    foldAccents: request.foldAccents ?? list.foldAccents ?? false,
    keepCapitalized: request.keepCapitalized ?? list.keepCapitalized ?? false,
  };
}

/** The name, credit and column in the settings describe their own list, and no other. */
function chooseList(
  request: ListRequest,
  { list, folder }: Settings,
): { named: Named | null; described: Pick<Settings["list"], "name" | "credit" | "column"> } {
  const configured = list.words === undefined ? null : { given: list.words, folder };
  if (request.words === undefined) return { named: configured, described: list };
  const named = { given: request.words, folder: process.cwd() };
  return { named, described: configured && pathOf(configured) === pathOf(named) ? list : {} };
}

function chooseChangeFiles(request: ListRequest, settings: Settings): ChangeFile[] {
  const kinds = ["add", "remove"] as const;
  const configured = kinds.flatMap((kind) => {
    const given = settings[kind];
    return given === undefined ? [] : [{ kind, given, folder: settings.folder }];
  });
  const requested = kinds.flatMap((kind) =>
    (request[kind] ?? []).map((given) => ({ kind, given, folder: process.cwd() })),
  );
  return [...configured, ...requested];
}

/** The words of the common list, and those that the maintainer adds. */
function commonWords(
  given: string | null,
  added: string[],
  context: SourceContext,
): WordList["common"] {
  if (given === null) return null;
  const isScowl = builtIn(given) === "scowl";
  const load = async (): Promise<Set<string>> => {
    const { text } = await (isScowl
      ? readScowl(context.cleaning, COMMON_LEVEL)
      : loadSource({ given, folder: context.settings.folder }, context));
    return new Set(splitWords(text).concat(added));
  };
  return {
    name: isScowl ? `${SCOWL.name} up to level ${COMMON_LEVEL}` : publicName(given),
    level: isScowl ? COMMON_LEVEL : undefined,
    load,
  };
}

/** The list's most frequent words, by the counts in the `common` file or else its own. */
async function frequentWords(
  count: number,
  base: ReadList,
  text: string,
  added: string[],
  context: SourceContext,
): Promise<WordList["common"]> {
  const { common, folder } = context.settings;
  const ranked = byFrequency(common ? await loadSource({ given: common, folder }, context) : base);
  const load = async (): Promise<Set<string>> => {
    const listed = new Set(splitWords(text));
    const frequent = ranked.filter((word) => listed.has(word)).slice(0, count);
    return new Set(frequent.concat(added));
  };
  const source = common ? ` in ${publicName(common)}` : "";
  return {
    name: `the ${counted(count, "most frequent word")}${source}`,
    mostFrequent: count,
    load,
  };
}

async function levelsWithoutRemoved(
  options: WordList["options"],
  changes: Change[],
): Promise<Map<string, number>> {
  const levels = await scowlLevels(options);
  for (const word of wordsNamed(changes, "remove")) levels.delete(word);
  return levels;
}
