// Where records and certificates are kept: one file of each for each list and bag. Those that ship
// in the package are only read; the user's are in the folder that the settings name.
import { createHash } from "node:crypto";
import { access, constants, mkdir, readdir } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import * as z from "zod";
import { NewerFormatError, readStored } from "../files/stored-json.ts";
import { writeWhole } from "../files/write-whole.ts";
import { packagePath } from "../paths.ts";
import { bagKey } from "../rules/bag.ts";
import { InputError } from "../rules/input-error.ts";
import type { TileGame } from "../rules/tile-game.ts";
import type { Settings } from "../settings/settings.ts";
import type { WordList } from "../words/word-list.ts";

/** A game, and what is needed to find its files. */
export interface TilesContext {
  game: TileGame;
  list: WordList;
  settings: Settings;
}

/** An unfinished file holds a certificate that is still being made. It never counts as a proof. */
type FileKind = "record" | "certificate" | "unfinished" | "part";
export type Filed<T> = T & { path: string };
/** `problem` says why a file cannot be read. `isNewer` means that a later release wrote it. */
type Unread = Filed<{ problem: string; isNewer: boolean }>;
export type Read<T> = { files: Filed<T>[]; damaged: Unread[] };
export type Fields = { format: number; [field: string]: unknown };

export const headerSchema = z.object({
  list: z.object({ name: z.string(), hash: z.string(), size: z.int() }),
  bag: z.string(),
});
export type Header = z.infer<typeof headerSchema>;

const amounts = z.record(z.string(), z.int());
export const pricesSchema = z.strictObject({ tiles: amounts, words: amounts });

/** A save takes moments, so a lock that is this old belongs to a process that died. */
const STALE_LOCK_MS = 10_000;

const SHIPPED_FOLDER = packagePath("pipeline/data/records");

export const OTHER_GAME = "it names another list or bag";

export function isFor({ game, list }: TilesContext, file: Header): boolean {
  return file.list.hash === list.hash && file.bag === bagKey(game.bag);
}

export function isShipped(path: string): boolean {
  return dirname(path) === SHIPPED_FOLDER;
}

/** Where this list and bag's files of a kind would be: the user's, then the package's. */
export function ownPaths(context: TilesContext, kind: FileKind): string[] {
  const game = `${context.list.hash} ${bagKey(context.game.bag)}`;
  const key = createHash("sha256").update(game).digest("hex").slice(0, 12);
  return folders(context).map((folder) => join(folder, `${kind}-${key}.json`));
}

/** The user's file of a kind for this list and bag. It is the only one that we write. */
export function savePath(context: TilesContext, kind: FileKind): string {
  return ownPaths(context, kind)[0];
}

/** The files of a kind, whatever their list and bag. */
export async function allPaths(context: TilesContext, kind: FileKind): Promise<string[]> {
  const pattern = new RegExp(`^${kind}-${kind === "part" ? ".*" : "[0-9a-f]+"}\\.json$`);
  const paths: string[] = [];
  for (const folder of folders(context)) {
    const names = (await readdir(folder).catch(() => [])).filter((name) => pattern.test(name));
    paths.push(...names.sort().map((name) => join(folder, name)));
  }
  return paths;
}

/** Leaves out the files that do not exist. */
export async function readFiles<T>(paths: string[], schema: z.ZodType<T>): Promise<Read<T>> {
  const read: Read<T> = { files: [], damaged: [] };
  for (const path of paths) {
    try {
      // Each caller adds a remedy of its own.
      const file = await readStored(path, schema, "");
      if (file !== null) read.files.push({ ...file, path });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const problem = error.message;
      read.damaged.push({ path, problem, isNewer: error instanceof NewerFormatError });
    }
  }
  return read;
}

/** Formats a file of this list and bag, with a line for each field and for each item of an array. */
export function fileText({ game, list }: TilesContext, { format, ...body }: Fields): string {
  const { name, hash, size } = list;
  const fields = { format, list: { name, hash, size }, bag: bagKey(game.bag), ...body };
  const lines = Object.entries(fields).map(([field, value]) => {
    const items = Array.isArray(value) && value.map((item) => `\n${JSON.stringify(item)}`);
    return `  "${field}": ${items ? `[${items}]` : JSON.stringify(value)}`;
  });
  return `{\n${lines.join(",\n")}\n}\n`;
}

/** Writes this game's file if `isWanted` agrees. A lock keeps other saves out in the meantime. */
export async function saveIf(
  context: TilesContext,
  kind: FileKind,
  fields: Fields,
  isWanted = async (): Promise<boolean> => true,
): Promise<string | null> {
  await makeRecordsFolder(context);
  const path = savePath(context, kind);
  const { lock } = await import("proper-lockfile");
  const retries = { retries: 200, minTimeout: 20, maxTimeout: 200, randomize: true };
  const release = await lock(path, { realpath: false, stale: STALE_LOCK_MS, retries });
  try {
    if (!(await isWanted())) return null;
    await writeWhole(path, fileText(context, fields));
    return path;
  } finally {
    await release();
  }
}

/** A long job calls this first, so that it fails at once if it cannot save. */
export async function makeRecordsFolder(context: TilesContext): Promise<void> {
  const [folder] = folders(context);
  try {
    await mkdir(folder, { recursive: true });
    await access(folder, constants.W_OK);
  } catch (error) {
    throw new InputError(
      `Records cannot be saved in ${folder} (${(error as NodeJS.ErrnoException).code}). ` +
        'Name another folder as "records" in the settings.',
    );
  }
}

function folders({ settings }: TilesContext): string[] {
  return [...new Set([resolve(settings.folder, settings.records), SHIPPED_FOLDER])];
}
