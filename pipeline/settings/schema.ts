// wordpeak.config.json, documented in docs/reference/settings.md.
import { z } from "zod";
import { readJsonText } from "../files/stored-json.ts";
import { parseUserJson } from "../files/user-json.ts";
import { BEE } from "../rules/bee.ts";
import { findWrongField, NAMED_RULES } from "../rules/given-rules.ts";
import { InputError } from "../rules/input-error.ts";
import { ORIGIN, ORIGIN_EXAMPLE } from "../rules/origins.ts";

const text = z.string().min(1);

const listSchema = z.strictObject({
  /** `enable`, `scowl` or a path. */
  words: text,
  name: text,
  credit: text,
  /** Where to look for enable1.txt. */
  folders: z.array(text),
  alphabet: text,
  exclude: z.string(),
  foldAccents: z.boolean(),
  keepCapitalized: z.boolean(),
  column: z.union([text, z.int().positive()], "Give a heading, or a number from 1."),
  encoding: text,
  expandAffixes: z.boolean(),
});

const address = z
  .string()
  .regex(
    /^(https?:\/\/|mailto:|\/)\S*$/,
    "Give an address that starts with https://, mailto: or /.",
  );

export const suggestSchema = z
  .string()
  .regex(
    /^$|^(https?:\/\/|mailto:|\/).*\{word\}/,
    'Give an address with {word} in it, or "" for none.',
  );

function isLanguageTag(tag: string): boolean {
  try {
    return /^[a-z]{2,3}(-|$)/i.test(Intl.getCanonicalLocales(tag)[0]);
  } catch {
    return false;
  }
}

const RULES_REMEDY = 'Give "bee", "wheel", or their fields in { }.';
const rulesName = z.string().refine((name) => NAMED_RULES.has(name.toLowerCase()), RULES_REMEDY);
const rulesFields = z
  .strictObject(Object.fromEntries(Object.keys(BEE).map((key) => [key, z.unknown().optional()])))
  .superRefine((given, context) => {
    const wrong = findWrongField({ ...BEE, ...given });
    if (!wrong) return;
    const { name, remedy } = wrong;
    context.addIssue({ code: "custom", path: [name], input: given[name], message: remedy });
  });
const rulesSchema = z.union([rulesName, rulesFields], RULES_REMEDY);

/** All but `origins` are paths. */
const themeSchema = z.strictObject({
  logo: text,
  icon: text,
  css: text,
  script: text,
  origins: z.array(z.string().regex(ORIGIN, `Give an origin such as ${ORIGIN_EXAMPLE}.`)),
});

const settingsSchema = z
  .strictObject({
    format: z.literal(1),
    title: text,
    list: listSchema.partial(),
    /** The language of the words. */
    language: z.string().refine(isLanguageTag, 'Give a tag such as "de" or "pt-BR".'),
    /** A shipped catalog's language, or a path. */
    messages: text,
    rules: rulesSchema,
    schedule: text,
    suggest: suggestSchema,
    home: z.enum(["answers", "play"]),
    links: z.record(text, address),
    theme: themeSchema.partial(),
    /** Whether browsers keep the game for playing with no network. */
    offline: z.boolean(),
    common: text,
    /** Makes this many of the list's most frequent words the common ones. */
    mostFrequent: z.int().positive(),
    /** `wordnet`, `none` or a path. */
    definitions: text,
    add: text,
    remove: text,
    /** Words to mask on pages, or to exempt from masking. */
    mask: text,
    /** Whether the built-in list of English slurs applies. */
    maskEnglish: z.boolean(),
    /** The puzzles that the site leaves out. */
    omit: z.array(z.enum(["tiles", "chains"])),
    bag: text,
    records: text,
    /** How long `ci prove` may spend on solving the tile puzzle. */
    solveSeconds: z.number().nonnegative(),
  })
  .partial();

export type StoredSettings = z.infer<typeof settingsSchema>;

export async function readSettings(path: string, name: string): Promise<StoredSettings> {
  const file = { name, noun: "setting", page: "docs/reference/settings.md" };
  return parseUserJson((await readJsonText(path)) ?? "", settingsSchema, file);
}

/** Reads the file that --rules names. */
export async function readRulesFile(name: string): Promise<StoredSettings["rules"]> {
  const json = await readJsonText(name);
  if (json === null) {
    throw new InputError(
      `There are no rules "${name}". Give bee, wheel, or the path of a JSON file.`,
    );
  }
  return parseUserJson(json, rulesSchema, { name, noun: "rule", page: "docs/reference/rules.md" });
}
