// Replaces an output folder whole, but only if wordpeak wrote every file in it.
import * as fs from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { InputError } from "../rules/input-error.ts";
import { clearAbandoned, nearestExisting, openDraft } from "./drafts.ts";
import {
  filesIn,
  INVENTORY_FILE,
  type OutputKind,
  readInventory,
  writeInventory,
} from "./inventory.ts";

/**
 * Writes the new output into `draft`. It may put files' digests in `digests`, by path, so that the
 * files need not be read back. For each subfolder, it must give all the digests or none.
 */
type Fill<T> = (draft: string, digests: Map<string, string>) => Promise<T>;

const KINDS: Record<OutputKind, string> = { site: "a built site", artifacts: "artifacts" };

/** People put their files near the top. The rest of a large folder is checked before the swap. */
const FILES_CHECKED_FIRST = 2000;

const FAULTS: Record<string, string> = {
  EACCES: "this user has no permission",
  EPERM: "this user has no permission",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  ENOTDIR: "part of that path is a file",
  ELOOP: "its links go round in a circle",
  ENAMETOOLONG: "the name is too long",
  EBUSY: "a folder in it is in use, or is a mount point",
};

/** Refuses a folder that `replaceFolder` would, and changes nothing. Call it before any work. */
export function checkFolder(folder: string, kind: OutputKind): Promise<void> {
  return explainingFaults(folder, () => check(locate(resolve(folder)), kind, FILES_CHECKED_FIRST));
}

/** A run that fails or dies leaves the old output whole, and the next run clears up after it. */
export async function replaceFolder<T>(
  folder: string,
  kind: OutputKind,
  fill: Fill<T>,
): Promise<T> {
  const target = await explainingFaults(folder, () => locate(resolve(folder)));
  const draft = await explainingFaults(folder, async () => {
    clearAbandoned(target);
    await check(target, kind, FILES_CHECKED_FIRST);
    return openDraft(target);
  });
  try {
    const digests = new Map<string, string>();
    const result = await fill(draft.folder, digests);
    if (!fs.existsSync(join(draft.folder, INVENTORY_FILE))) {
      throw new Error(`Another run cleared this one's draft of ${folder}. Run it again.`);
    }
    writeInventory(draft.folder, kind, digests);
    await explainingFaults(folder, async () => {
      // Filling can take minutes, in which someone may have saved a file there.
      await check(target, kind, Number.POSITIVE_INFINITY);
      clearAbandoned(target);
      draft.swap();
    });
    return result;
  } finally {
    draft.close();
  }
}

/** Where a path leads, even through a link to a folder that is yet to be made. */
function locate(path: string): string {
  if (fs.statSync(path, { throwIfNoEntry: false })) return fs.realpathSync(path);
  if (path === dirname(path)) return path;
  const parent = locate(dirname(path));
  const here = join(parent, basename(path));
  const isLink = fs.lstatSync(here, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? locate(resolve(parent, fs.readlinkSync(here))) : here;
}

async function check(folder: string, kind: OutputKind, limit: number): Promise<void> {
  const nearest = nearestExisting(folder);
  if (!fs.statSync(nearest).isDirectory()) {
    throw new InputError(`${nearest} is a file. Name a new or empty folder with --out.`);
  }
  fs.accessSync(nearest, fs.constants.W_OK | fs.constants.X_OK);
  if (nearest !== folder) return;
  if (folder === fs.realpathSync(process.cwd())) {
    throw new InputError(`${folder} is the working folder. Name a folder inside it with --out.`);
  }
  const old = await readInventory(folder);
  const ours = new Set(old?.files);
  let checked = 0;
  for (const path of filesIn(folder)) {
    if (old && old.kind !== kind) {
      throw new InputError(
        `${folder} holds ${KINDS[old.kind]}, which would be lost, so it was left alone. ` +
          `Name another folder for ${KINDS[kind]} with --out, or delete that one first.`,
      );
    }
    if (!ours.has(path)) {
      throw new InputError(
        `${folder} holds ${path}, which wordpeak did not write, so it was left alone. ` +
          "Move what is yours out of it, or name a new or empty folder with --out.",
      );
    }
    if (++checked >= limit) return;
  }
}

async function explainingFaults<T>(folder: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (cause) {
    const fault = FAULTS[(cause as NodeJS.ErrnoException).code ?? ""];
    if (!fault) throw cause;
    const message = `${folder} cannot be written: ${fault}. Name another folder with --out.`;
    throw new InputError(message, { cause });
  }
}
