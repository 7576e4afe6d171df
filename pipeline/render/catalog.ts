// Chooses a site's catalog, and applies the editor's own messages to it. See docs/reference/messages.md.
import { resolve } from "node:path";
import { parse, type Token } from "@messageformat/parser";
import * as z from "zod";
import { lineOfKey } from "../files/json-syntax.ts";
import { checkJson } from "../files/limits.ts";
import type { Catalog } from "../files/messages.ts";
import { compileMessage, expand, LANGUAGES, readShippedCatalog } from "../files/messages.ts";
import { readTextFile } from "../files/text-file.ts";
import { parseUserJson, suggestKey } from "../files/user-json.ts";
import type { Reporter } from "../reporter.ts";
import { InputError } from "../rules/input-error.ts";
import type { Settings } from "../settings/settings.ts";
import { UNKNOWN_LANGUAGE } from "../words/language.ts";
import type { WordList } from "../words/word-list.ts";

/** The values that every message may use. */
const TERMS = ["game", "size", "minLength", "reuse"];

/** The site does not use these keys, but a file that was translated from a release may have them. */
const RETIRED_KEYS = [
  "downloads.schedule",
  "play.bonusKey",
  "play.yesterdaysAnswers",
  "archive.heading",
  "archive.streak",
  "archive.progress",
];

const fileSchema = z
  .object({ format: z.literal(1).optional() })
  .catchall(
    z.union([z.string(), z.record(z.string(), z.string())], "Give each message in double quotes."),
  );

/** `locale` is the language of the site's own text. `untranslated` has the keys that stay English. */
export async function loadCatalog(
  language: string,
  { messages, folder }: Settings,
  { decoding }: Pick<WordList, "decoding">,
  reporter: Reporter,
): Promise<{ catalog: Catalog; locale: string; untranslated: string[] }> {
  const named = LANGUAGES.find((one) => one === messages?.toLowerCase());
  const own = LANGUAGES.find((one) => one === language.toLowerCase().split("-")[0]);
  const chosen = named ?? own ?? "en";
  const catalog = readShippedCatalog(chosen);
  // The list's language may also name a region, as de-CH does.
  let locale = chosen === own ? language : chosen;
  let untranslated: string[] = [];
  if (messages && !named) {
    const json = await readTextFile(resolve(folder, messages), messages, decoding, (text) => text);
    const lacking = override(catalog, json, messages);
    if (language !== UNKNOWN_LANGUAGE) locale = language;
    if (!own) untranslated = lacking;
  } else if (!named && !own && language !== UNKNOWN_LANGUAGE) {
    reporter.notice(
      `There is no catalog for "${language}", so the site's own text is English. Name one of yours as "messages" in the settings.`,
    );
  }
  const { numbers } = catalog.terms;
  for (const section of Object.values(catalog)) {
    for (const key in section) section[key] = expand(section[key], numbers);
  }
  return { catalog, locale, untranslated };
}

/** Puts the file's messages in the catalog, and gives the keys that the file lacks. */
function override(catalog: Catalog, json: string, name: string): string[] {
  checkJson(json, name);
  const about = { name, noun: "message", page: "docs/reference/messages.md" };
  const { format: _, ...file } = parseUserJson(json, fileSchema, about);
  const place = (path: string): string => `${name}, line ${lineOfKey(json, path)}`;
  const english = readShippedCatalog("en");
  const known = Object.keys(english).flatMap((one) =>
    Object.keys(english[one]).map((other) => `${one}.${other}`),
  );
  const given = Object.entries(file as Record<string, string | Record<string, string>>).flatMap(
    ([first, value]) =>
      typeof value === "string"
        ? [[first, value]]
        : Object.entries(value).map(([key, text]) => [`${first}.${key}`, text]),
  );
  const used = given.filter(([path]) => !RETIRED_KEYS.includes(path));
  for (const [path, text] of used) {
    const [, section, key] = /^([^.]*)\.?(.*)$/s.exec(path) as string[];
    if (!Object.hasOwn(english, section) || !Object.hasOwn(english[section], key)) {
      const remedy = suggestKey(path, known) || "site/messages/en.json has all the keys.";
      throw new InputError(`${place(path)}: there is no message "${path}". ${remedy}`);
    }
    const fault = findMessageFault(text, english[section][key]);
    if (fault) throw new InputError(`${place(path)}: "${path}" ${fault}`);
    catalog[section][key] = text;
  }
  return known.filter((key) => !used.some(([path]) => path === key));
}

/** What is wrong with a translation of an English message, if anything. */
export function findMessageFault(text: string, english: string): string | null {
  try {
    compileMessage(expand(text, "two"), "en");
  } catch (error) {
    return `is not valid MessageFormat: ${(error as Error).message.split("\n")[0]}`;
  }
  const known = [...placeholdersOf(english), ...TERMS.map((term) => `{${term}}`)];
  const unknown = placeholdersOf(text).find((one) => !known.includes(one));
  return unknown ? `has ${unknown}, but may have only ${[...new Set(known)].join(", ")}.` : null;
}

/** A message's values, such as {size}, and its tags, such as <link>. */
function placeholdersOf(message: string): string[] {
  const valuesIn = (tokens: Token[]): string[] =>
    tokens.flatMap((token) => [
      ...("arg" in token ? [`{${token.arg}}`] : []),
      ...("cases" in token ? token.cases.flatMap((one) => valuesIn(one.tokens)) : []),
    ]);
  return [
    ...valuesIn(parse(message, { strictPluralKeys: false })),
    ...(message.match(/<\w+>/g) ?? []),
  ];
}
