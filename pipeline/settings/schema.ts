// wordpeak.config.json, documented in docs/reference/settings.md.
import { z } from "zod";
import { readStored } from "../files/stored-json.ts";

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
  column: z.union([text, z.int().positive()]),
  encoding: text,
  expandAffixes: z.boolean(),
});

const address = z
  .string()
  .regex(
    /^(https?:\/\/|mailto:|\/)\S*$/,
    "Give an address that starts with https://, mailto: or /",
  );

export const suggestSchema = z
  .string()
  .regex(
    /^$|^(https?:\/\/|mailto:|\/).*\{word\}/,
    'Give an address with {word} in it, or "" for none',
  );

function isLanguageTag(tag: string): boolean {
  try {
    return /^[a-z]{2,3}(-|$)/i.test(Intl.getCanonicalLocales(tag)[0]);
  } catch {
    return false;
  }
}

const settingsSchema = z
  .strictObject({
    format: z.literal(1),
    title: text,
    list: listSchema.partial(),
    /** The language of the words. */
    language: z.string().refine(isLanguageTag, 'Give a tag such as "de" or "pt-BR"'),
    /** A shipped catalog's language, or a path. */
    messages: text,
    /** A name or fields, which are checked with the list. */
    rules: z.unknown(),
    schedule: text,
    suggest: suggestSchema,
    home: z.enum(["answers", "play"]),
    links: z.record(text, address),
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

export function readSettings(path: string): Promise<StoredSettings | null> {
  return readStored(path, settingsSchema);
}
