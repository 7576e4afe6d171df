// wordpeak.config.json, documented in docs/settings.md.
import { z } from "zod";
import { readStored } from "../artifacts/stored-json.ts";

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
});

const settingsSchema = z
  .strictObject({
    format: z.literal(1),
    title: text,
    list: listSchema.partial(),
    common: text,
    add: text,
    remove: text,
    /** Words to mask on pages, or to exempt from masking. */
    mask: text,
    bag: text,
    records: text,
  })
  .partial();

export type StoredSettings = z.infer<typeof settingsSchema>;

export function readSettings(path: string): Promise<StoredSettings | null> {
  return readStored(path, settingsSchema);
}
