// Reads the folder to publish, and refuses one that is not a whole build.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { filesIn, INVENTORY_FILE, readInventory } from "../../pipeline/artifacts/inventory.ts";
import { ARTIFACT_NAMES } from "../../pipeline/artifacts/schemas.ts";
import { MANIFEST_FILE, readArtifact, readManifest } from "../../pipeline/artifacts/store.ts";
import { SITE_DATA_FOLDER } from "../../pipeline/paths.ts";
import { readAddress } from "../../pipeline/render/address.ts";
import { InputError } from "../../pipeline/rules/input-error.ts";
import { nameSome } from "../../pipeline/rules/wording.ts";
import { type Fingerprint, fingerprint, headersFor } from "./headers.ts";

const HOME_PAGE = "index.html";
export const MANIFEST_PATH = `${SITE_DATA_FOLDER}/${MANIFEST_FILE}`;

export interface BuiltSite {
  folder: string;
  paths: string[];
  /** The digest of each file as the build wrote it. Early releases recorded none. */
  digests?: string[];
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
const FILES_PER_TURN = 100;

export async function openSite(folder: string): Promise<BuiltSite> {
  if (!existsSync(folder)) {
    throw new InputError(`There is no ${folder}. Run "wordpeak build", or name a site with --dir.`);
  }
  const inventory = await readInventory(folder);
  if (!inventory) throw notWhole(folder, `it has no inventory, ${INVENTORY_FILE}`);
  const { files: paths, digests } = inventory;
  const present = new Set(filesIn(folder));
  const needed = new Set([HOME_PAGE, MANIFEST_PATH, ...paths]);
  const missing = [...needed].filter((path) => !present.has(path));
  const extras = [...present].filter((path) => !needed.has(path));
  if (missing.length > 0) throw notWhole(folder, `it lacks ${nameSome(missing, PATHS_NAMED)}`);
  await checkData(folder, digests !== undefined);
  const base = (await readAddress(folder))?.base ?? "/";
  return { folder, paths, digests, extras, base };
}

export async function hashSite(site: BuiltSite, signal: AbortSignal): Promise<SiteFile[]> {
  const files: SiteFile[] = [];
  for (const [index, path] of site.paths.entries()) {
    // For small files, blocking reads take a fraction of the time that the thread pool does.
    const body = readFileSync(join(site.folder, path));
    const file = { path, bytes: body.length, ...fingerprint(body, headersFor(path)) };
    if (site.digests && file.md5 !== site.digests[index]) {
      throw notWhole(site.folder, `${path} differs from what the build wrote`);
    }
    files.push(file);
    if (files.length % FILES_PER_TURN === 0) await setImmediate(undefined, { signal });
  }
  return files;
}

async function checkData(folder: string, hasDigests: boolean): Promise<void> {
  const data = join(folder, SITE_DATA_FOLDER);
  const manifest = await readManifest(data);
  if (manifest.list.fallback) {
    throw new InputError(
      `${folder} was built on the fallback list, ${manifest.list.name}, as ENABLE could not be had. ` +
        'Get ENABLE and build again, or choose that list by building with "--words scowl".',
    );
  }
  if (hasDigests) return;
  for (const name of ARTIFACT_NAMES)
    if (manifest.files[name]) await readArtifact(data, manifest, name);
}

function notWhole(folder: string, reason: string): InputError {
  return new InputError(
    `${folder} is not a whole site: ${reason}. Run "wordpeak build" to its end, then publish.`,
  );
}
