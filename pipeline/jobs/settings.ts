// wordpeak.config.json, documented in docs/settings.md.
import { join, resolve } from "node:path";
import { z } from "zod";
import { readStored } from "../artifacts/stored-json.ts";

export const SETTINGS_FILE = "wordpeak.config.json";

const text = z.string().min(1);

const settingsSchema = z.strictObject({
  format: z.literal(1).default(1),
  title: text.default("wordpeak"),
  list: z
    .strictObject({
      /** `enable`, `scowl` or a path. */
      words: text.optional(),
      name: text.optional(),
      credit: text.optional(),
      /** Where to look for enable1.txt. */
      folders: z.array(text).default([]),
      alphabet: text.optional(),
      exclude: z.string().optional(),
      foldAccents: z.boolean().optional(),
      keepCapitalized: z.boolean().optional(),
      column: z.union([text, z.int().positive()]).optional(),
    })
    .prefault({}),
  common: text.optional(),
  add: text.optional(),
  remove: text.optional(),
  /** Words to mask on pages, or to exempt from masking. */
  mask: text.optional(),
  bag: text.optional(),
  records: text.default("records"),
});

/** Paths in the settings are as the file gives them, relative to `folder`. */
export type Settings = z.infer<typeof settingsSchema> & { folder: string };

/** The settings in a folder, or the defaults if it has no settings file. */
export async function loadSettings(folder: string = process.cwd()): Promise<Settings> {
  const stored = await readStored(join(folder, SETTINGS_FILE), settingsSchema);
  return { ...defaultSettings(folder), ...stored };
}

export function defaultSettings(folder: string = process.cwd()): Settings {
  return { ...settingsSchema.parse({}), folder: resolve(folder) };
}
