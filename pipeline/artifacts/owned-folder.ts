// Output folders. Each holds an inventory of the files that we wrote there, which is how we know
// that replacing it loses nobody's work, and how `publish` knows that it is whole.
import { randomUUID } from "node:crypto";
import { existsSync, readdirSync, realpathSync, renameSync, statSync } from "node:fs";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import * as z from "zod";
import { InputError } from "../rules/input-error.ts";
import { readStored } from "./stored-json.ts";

export const INVENTORY_FILE = ".wordpeak-files.json";

const inventorySchema = z.object({
  format: z.literal(1),
  /** Paths within the folder, sorted, with forward slashes. The inventory is not among them. */
  files: z.array(z.string()),
});

/** What file browsers leave in a folder just for having shown it. */
const LITTER = new Set([".DS_Store", "Thumbs.db", "desktop.ini"]);

/** The files that we wrote in the folder, or null if it is not ours. */
export async function readInventory(folder: string): Promise<string[] | null> {
  return (await readStored(join(folder, INVENTORY_FILE), inventorySchema))?.files ?? null;
}

/**
 * Has `fill` write a new folder beside the old one, then swaps them. A run that fails or dies
 * leaves the old folder whole, and the next run clears up after it.
 */
export async function replaceFolder<T>(
  folder: string,
  fill: (draft: string) => Promise<T>,
): Promise<T> {
  const target = existsSync(folder) ? realpathSync(folder) : resolve(folder);
  await makeParent(target);
  await clearAbandoned(target);
  await checkReplaceable(target);

  const stem = join(dirname(target), `${sidePrefix(target)}${process.pid}-${randomUUID()}`);
  const [draft, retired] = [`${stem}.new`, `${stem}.old`];
  await mkdir(draft);
  try {
    const result = await fill(draft);
    const inventory = { format: 1, files: [...filesIn(draft)].sort() };
    await writeFile(join(draft, INVENTORY_FILE), `${JSON.stringify(inventory)}\n`);
    // Filling can take minutes, in which someone may have saved a file there.
    await checkReplaceable(target);
    if (existsSync(target)) renameSync(target, retired);
    renameSync(draft, target);
    await rm(retired, { recursive: true, force: true });
    return result;
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
}

async function makeParent(folder: string): Promise<void> {
  await mkdir(dirname(folder), { recursive: true }).catch((error: NodeJS.ErrnoException) => {
    const inTheWay = error.code === "EEXIST" || error.code === "ENOTDIR";
    const cause = inTheWay ? "part of that path is a file" : error.message;
    throw new InputError(`${folder} cannot be made: ${cause}. Name another folder with --out.`);
  });
}

/** The paths of the files that are in the folder now, as the inventory would list them. */
export function* filesIn(folder: string, prefix = ""): Generator<string> {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = prefix + entry.name;
    if (entry.isDirectory()) yield* filesIn(join(folder, entry.name), `${path}/`);
    else if (path !== INVENTORY_FILE && !LITTER.has(entry.name)) yield path;
  }
}

async function checkReplaceable(folder: string): Promise<void> {
  if (!existsSync(folder)) return;
  if (!statSync(folder).isDirectory()) {
    throw new InputError(`${folder} is a file. Name a new or empty folder with --out.`);
  }
  if (folder === realpathSync(process.cwd())) {
    throw new InputError(`${folder} is the working folder. Name a folder inside it with --out.`);
  }
  const ours = new Set(await readInventory(folder));
  for (const path of filesIn(folder)) {
    if (ours.has(path)) continue;
    throw new InputError(
      `${folder} holds ${path}, which wordpeak did not write, so it was left alone. ` +
        "Move what is yours out of it, or name a new or empty folder with --out.",
    );
  }
}

function sidePrefix(target: string): string {
  return `.${basename(target)}.wordpeak-`;
}

/** Removes what dead runs left, and puts back a folder caught between the two renames. */
async function clearAbandoned(target: string): Promise<void> {
  const prefix = sidePrefix(target);
  for (const name of readdirSync(dirname(target))) {
    if (!name.startsWith(prefix)) continue;
    if (isRunning(Number.parseInt(name.slice(prefix.length), 10))) continue;
    const path = join(dirname(target), name);
    if (name.endsWith(".old") && !existsSync(target)) renameSync(path, target);
    else await rm(path, { recursive: true, force: true });
  }
}

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== "ESRCH";
  }
}
