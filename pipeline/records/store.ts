// Where records and certificates are kept: one file of each for each list and bag. Those that ship
// in the package are only read; the user's are in the folder that the settings name.
import { createHash } from "node:crypto";
import { access, constants, mkdir, readdir } from "node:fs/promises";
import { join, resolve } from "node:path";
import * as z from "zod";
import { readStored } from "../artifacts/stored-json.ts";
import type { Settings } from "../jobs/settings.ts";
import { packagePath } from "../paths.ts";
import { bagKey } from "../rules/bag.ts";
import { InputError } from "../rules/input-error.ts";
import type { TileGame } from "../rules/tile-game.ts";
import type { WordList } from "../words/word-list.ts";
import { writeWhole } from "../words/write-whole.ts";

/** A game, and what is needed to find its files. */
export interface TilesContext {
  game: TileGame;
  list: WordList;
  settings: Settings;
}

/** An unfinished file is a certificate in the making. It is never taken for a proof. */
export type FileKind = "record" | "certificate" | "unfinished";
export type Filed<T> = T & { path: string };

export const headerSchema = z.object({
  list: z.object({ name: z.string(), hash: z.string(), size: z.int() }),
  bag: z.string(),
});
type Header = z.infer<typeof headerSchema>;

const amounts = z.record(z.string(), z.int());
export const pricesSchema = z.strictObject({ tiles: amounts, words: amounts });

/** A save takes moments, so a lock that is this old belongs to a process that died. */
const STALE_LOCK_MS = 10_000;

export const OTHER_GAME = "it names another list or bag";

export function isFor({ game, list }: TilesContext, file: Header): boolean {
  return file.list.hash === list.hash && file.bag === bagKey(game.bag);
}

/** Where this list and bag's files of a kind would be: the user's, then the package's. */
export function ownPaths(context: TilesContext, kind: FileKind): string[] {
  return folders(context).map((folder) => join(folder, fileName(context, kind)));
}

/** All files of a kind, whatever their list and bag. A damaged one of another game is passed over. */
export async function readAll<T>(
  context: TilesContext,
  kind: FileKind,
  schema: z.ZodType<T>,
): Promise<Filed<T>[]> {
  const pattern = new RegExp(`^${kind}-[0-9a-f]+\\.json$`);
  const paths: string[] = [];
  for (const folder of folders(context)) {
    const names = await readdir(folder).catch(() => []);
    paths.push(
      ...names
        .filter((name) => pattern.test(name))
        .sort()
        .map((name) => join(folder, name)),
    );
  }
  // This game's own record is the one file that cannot be made again, so nothing may replace it.
  const precious = ownPaths(context, "record");
  return readFiles(paths, schema, (error, path) => {
    if (precious.includes(path)) throw error;
  });
}

/** Writes this game's file if `isWanted` says so, with no other save between the two. */
export async function saveIf(
  context: TilesContext,
  kind: FileKind,
  body: { format: number; [field: string]: unknown },
  isWanted: () => Promise<boolean>,
): Promise<string | null> {
  const { game, list } = context;
  const path = join(await makeRecordsFolder(context), fileName(context, kind));
  const { lock } = await import("proper-lockfile");
  const retries = { retries: 200, minTimeout: 20, maxTimeout: 200, randomize: true };
  const release = await lock(path, { realpath: false, stale: STALE_LOCK_MS, retries });
  try {
    if (!(await isWanted())) return null;
    const header = {
      format: body.format,
      list: { name: list.name, hash: list.hash, size: list.size },
      bag: bagKey(game.bag),
    };
    const fields = Object.entries({ ...header, ...body }).map(([name, value]) => {
      const lines = Array.isArray(value) && value.map((item) => `\n${JSON.stringify(item)}`);
      return `  "${name}": ${lines ? `[${lines}]` : JSON.stringify(value)}`;
    });
    await writeWhole(path, `{\n${fields.join(",\n")}\n}\n`);
    return path;
  } finally {
    await release();
  }
}

/** A long job calls this first, so as not to learn at its end that it cannot save. */
export async function makeRecordsFolder(context: TilesContext): Promise<string> {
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
  return folder;
}

function folders({ settings }: TilesContext): string[] {
  return [
    ...new Set([resolve(settings.folder, settings.records), packagePath("pipeline/data/records")]),
  ];
}

function fileName({ game, list }: TilesContext, kind: FileKind): string {
  const key = createHash("sha256")
    .update(`${list.hash} ${bagKey(game.bag)}`)
    .digest("hex");
  return `${kind}-${key.slice(0, 12)}.json`;
}

/** Leaves out the files that do not exist, and the damaged ones, of which it tells. */
export async function readFiles<T>(
  paths: string[],
  schema: z.ZodType<T>,
  onDamaged: (error: InputError, path: string) => void,
): Promise<Filed<T>[]> {
  const files: Filed<T>[] = [];
  for (const path of paths) {
    try {
      const file = await readStored(path, schema);
      if (file !== null) files.push({ ...file, path });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      onDamaged(error, path);
    }
  }
  return files;
}
