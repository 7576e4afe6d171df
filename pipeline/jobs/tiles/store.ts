// Where records and certificates are kept: one file of each for each list and bag. Those that ship
// in the package are only read; the user's are in the folder that the settings name.
import { createHash } from "node:crypto";
import { access, constants, mkdir, readdir, rename, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import * as z from "zod";
import { readStored } from "../../artifacts/stored-json.ts";
import { bagKey } from "../../rules/bag.ts";
import { InputError } from "../../rules/input-error.ts";
import type { TileGame } from "../../rules/tile-game.ts";
import type { WordList } from "../../words/word-list.ts";
import { packagePath } from "../paths.ts";
import type { Settings } from "../settings.ts";

/** A game, and what is needed to find its files. */
export interface TilesContext {
  game: TileGame;
  list: WordList;
  settings: Settings;
}

export type FileKind = "record" | "certificate";
export type Filed<T> = T & { path: string };

export const headerSchema = z.object({
  format: z.literal(1),
  list: z.object({ name: z.string(), hash: z.string(), size: z.int() }),
  bag: z.string(),
});
type Header = Omit<z.infer<typeof headerSchema>, "format">;

const amounts = z.record(z.string(), z.int());
export const pricesSchema = z.strictObject({ tiles: amounts, words: amounts });

/** A save takes moments, so a lock that is this old belongs to a process that died. */
const STALE_LOCK_MS = 10_000;

export function isFor({ game, list }: TilesContext, file: Header): boolean {
  return file.list.hash === list.hash && file.bag === bagKey(game.bag);
}

/** The files of a kind that are named for this list and bag: the user's, then the package's. */
export function readOwn<T>(
  context: TilesContext,
  kind: FileKind,
  schema: z.ZodType<T>,
): Promise<Filed<T>[]> {
  return readFiles(
    folders(context).map((folder) => join(folder, fileName(context, kind))),
    schema,
  );
}

/** All files of a kind, whatever their list and bag. */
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
  return readFiles(paths, schema);
}

/** Writes this game's file if `isWanted` says so, with no other save between the two. */
export async function saveIf(
  context: TilesContext,
  kind: FileKind,
  body: object,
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
      format: 1,
      list: { name: list.name, hash: list.hash, size: list.size },
      bag: bagKey(game.bag),
    };
    const fields = Object.entries({ ...header, ...body }).map(
      ([name, value]) => `  "${name}": ${JSON.stringify(value)}`,
    );
    await writeFile(`${path}.part`, `{\n${fields.join(",\n")}\n}\n`, { flush: true });
    await rename(`${path}.part`, path);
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

async function readFiles<T>(paths: string[], schema: z.ZodType<T>): Promise<Filed<T>[]> {
  const files: Filed<T>[] = [];
  for (const path of paths) {
    const file = await readStored(path, schema);
    if (file !== null) files.push({ ...file, path });
  }
  return files;
}
