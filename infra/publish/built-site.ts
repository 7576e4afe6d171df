// Reads the folder to publish, and refuses one that is not a whole build.

import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { filesIn, INVENTORY_FILE, readInventory } from "../../pipeline/artifacts/owned-folder.ts";
import { MANIFEST_FILE, readManifest } from "../../pipeline/artifacts/store.ts";
import { readAddress } from "../../pipeline/jobs/build/address.ts";
import { SITE_DATA_FOLDER } from "../../pipeline/jobs/paths.ts";
import { InputError } from "../../pipeline/rules/input-error.ts";
import { nameSome } from "../../pipeline/words/report.ts";
import { type Fingerprint, fingerprint } from "./fingerprint.ts";
import { headersFor, isPage } from "./headers.ts";

const HOME_PAGE = "index.html";
export const MANIFEST_PATH = `${SITE_DATA_FOLDER}/${MANIFEST_FILE}`;

export interface BuiltSite {
  folder: string;
  paths: string[];
  /** Files in the folder that the build did not write. */
  extras: string[];
  /** The path that the site was built to be served under. */
  base: string;
}

export interface SiteFile extends Fingerprint {
  path: string;
  bytes: number;
}

/** How many paths a message names. */
export const PATHS_NAMED = 3;
/** How many files to hash between turns of the event loop. */
const FILES_A_TURN = 100;

export async function openSite(folder: string): Promise<BuiltSite> {
  if (!existsSync(folder)) {
    throw new InputError(`There is no ${folder}. Run "wordpeak build", or name a site with --dir.`);
  }
  const paths = await readInventory(folder);
  if (!paths) throw notWhole(folder, `it has no inventory, ${INVENTORY_FILE}`);
  const present = new Set(filesIn(folder));
  const missing = [...new Set([HOME_PAGE, MANIFEST_PATH, ...paths])].filter(
    (path) => !present.delete(path),
  );
  if (missing.length > 0) throw notWhole(folder, `it lacks ${nameSome(missing, PATHS_NAMED)}`);
  await checkData(folder);
  const base = (await readAddress(folder))?.base ?? "/";
  return { folder, paths, extras: [...present], base };
}

export async function hashSite(site: BuiltSite, signal: AbortSignal): Promise<SiteFile[]> {
  const files: SiteFile[] = [];
  for (const path of site.paths) {
    // For small files, blocking reads take a fraction of the time that the thread pool does.
    const body = readFileSync(join(site.folder, path));
    if (body.length === 0 && isPage(path)) throw notWhole(site.folder, `${path} is empty`);
    files.push({ path, bytes: body.length, ...fingerprint(body, headersFor(path)) });
    if (files.length % FILES_A_TURN === 0) await setImmediate(undefined, { signal });
  }
  return files;
}

async function checkData(folder: string): Promise<void> {
  const manifest = await readManifest(join(folder, SITE_DATA_FOLDER));
  if (manifest.list.fallback) {
    throw new InputError(
      `${folder} was built on the fallback list, ${manifest.list.name}, as ENABLE could not be had. ` +
        'Get ENABLE and build again, or choose that list by building with "--words scowl".',
    );
  }
  for (const { path, hash } of Object.values(manifest.files)) {
    const file = join(folder, SITE_DATA_FOLDER, path);
    if (existsSync(file) && createHash("sha256").update(readFileSync(file)).digest("hex") === hash)
      continue;
    throw notWhole(folder, `${SITE_DATA_FOLDER}/${path} differs from what the manifest records`);
  }
}

function notWhole(folder: string, reason: string): InputError {
  return new InputError(
    `${folder} is not a whole site: ${reason}. Run "wordpeak build" to its end, then publish.`,
  );
}
