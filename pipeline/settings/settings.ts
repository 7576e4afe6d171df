import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import type { StoredSettings } from "./schema.ts";

export const SETTINGS_FILE = "wordpeak.config.json";

/** Paths in the settings are as the file gives them, relative to `folder`. */
export type Settings = StoredSettings &
  Required<Pick<StoredSettings, "title" | "list" | "records">> & { folder: string };

/** The settings in a folder, or the defaults if it has no settings file. */
export async function loadSettings(folder: string = process.cwd()): Promise<Settings> {
  const path = join(folder, SETTINGS_FILE);
  if (!existsSync(path)) return defaultSettings(folder);
  // The schema library is slow to load, so a command with no settings file does without it.
  const { readSettings } = await import("./schema.ts");
  return { ...defaultSettings(folder), ...(await readSettings(path, SETTINGS_FILE)) };
}

export function defaultSettings(folder: string = process.cwd()): Settings {
  return { title: "wordpeak", list: {}, records: "records", folder: resolve(folder) };
}
