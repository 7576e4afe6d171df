// Builds a site only if it would differ from the one that is there. A build's inputs are its
// content and the site's sources. A stamp file records their hash, and when the site was built.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, statSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import * as z from "zod";
import { filesIn, INVENTORY_FILE, readInventory } from "../artifacts/inventory.ts";
import { readStored } from "../files/stored-json.ts";
import { packagePath } from "../paths.ts";
import type { Reporter } from "../reporter.ts";
import { type BuildRequest, buildSite, type DraftSite } from "./build.ts";
import type { SiteContent } from "./content.ts";
import { SITE_SOURCES } from "./stage.ts";

const STAMP_FILE = ".wordpeak/last-build.json";

const stampSchema = z.object({ format: z.literal(1), inputs: z.string(), builtAt: z.number() });

/** Gives true if it had to build. */
export async function refreshSite(
  content: SiteContent,
  request: BuildRequest,
  reporter: Reporter,
  onDraft: (draft: DraftSite) => Promise<void>,
): Promise<boolean> {
  const inputs = await hashInputs(content, request);
  // A damaged stamp costs only a build.
  const stamp = await readStored(STAMP_FILE, stampSchema).catch(() => null);
  const { out } = request;
  if (stamp?.inputs === inputs && (await isWhole(out)) && stamp.builtAt === builtAt(out)) {
    return false;
  }
  await buildSite(content, request, reporter, onDraft);
  await mkdir(dirname(STAMP_FILE), { recursive: true });
  await writeFile(STAMP_FILE, JSON.stringify({ format: 1, inputs, builtAt: builtAt(out) }));
  return true;
}

async function hashInputs(content: SiteContent, request: BuildRequest): Promise<string> {
  const { downloads, ...artifacts } = await content.results();
  const hash = createHash("sha256").update(
    JSON.stringify([{ ...content, results: artifacts, theme: content.theme.origins }, request]),
  );
  for (const [name, bytes] of Object.entries({ ...downloads, ...content.theme.files }))
    hash.update(`\0${name}\0`).update(bytes);
  for (const source of [...SITE_SOURCES, "package-lock.json"].map((name) => packagePath(name))) {
    // An installed package has no lock file.
    if (!existsSync(source)) continue;
    const paths = statSync(source).isDirectory() ? [...filesIn(source)].sort() : [""];
    for (const path of paths) hash.update(`\0${path}\0`).update(readFileSync(join(source, path)));
  }
  return hash.digest("hex");
}

async function isWhole(folder: string): Promise<boolean> {
  return (
    (await readInventory(folder))?.files.every((path) => existsSync(join(folder, path))) ?? false
  );
}

/** Every build writes a new inventory, so its time shows whether `build` has replaced the site. */
function builtAt(folder: string): number {
  return statSync(join(folder, INVENTORY_FILE)).mtimeMs;
}
