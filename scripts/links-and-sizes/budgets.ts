import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { ArtifactName } from "../../pipeline/artifacts/schemas.ts";
import { MANIFEST_FILE, readArtifact, readManifest } from "../../pipeline/artifacts/store.ts";
import { SITE_DATA_FOLDER } from "../../pipeline/paths.ts";
import { type Reference, scanFile } from "./references.ts";
import { resolveUrl, type SiteFiles } from "./site-files.ts";

export interface Budget {
  name: string;
  bytes: number;
  limit: number;
}

/** All the artifacts that the lookup or the leaderboard may fetch. */
const FETCHED_ARTIFACTS: ArtifactName[] = ["beeWords", "masked", "places"];

/** Gzipping every page is slow, so we sample. A prime stride does not favor any center letter. */
const SAMPLE_STRIDE = 13;

export async function measureBudgets(site: SiteFiles): Promise<Budget[]> {
  const gzipped = (file: string): number => gzipSync(site.read(file)).length;
  const total = (files: string[]): number => files.reduce((sum, file) => sum + gzipped(file), 0);

  const dataFolder = join(site.folder, SITE_DATA_FOLDER);
  const manifest = await readManifest(dataFolder);
  const data = [MANIFEST_FILE, ...FETCHED_ARTIFACTS.map((name) => manifest.files[name]?.path)].map(
    (path) => `${SITE_DATA_FOLDER}/${path}`,
  );
  const budgets = Object.entries({ leaderboard: "bee", lookup: "lookup" }).map(([name, path]) => ({
    name: `The ${name}, in all`,
    bytes: total([...reachedFrom(site, `${path}/index.html`, ["need", "option"]), ...data]),
    limit: 300_000,
  }));

  const puzzles = [...site.files].filter((file) => /^bee\/[^/]+\/[^/]+\/index\.html$/.test(file));
  if (puzzles.length === 0) return budgets;
  const scripts = reachedFrom(site, puzzles[0], ["need"]).filter((file) => file.endsWith(".js"));
  budgets.push({ name: "A puzzle page's scripts", bytes: total(scripts), limit: 30_000 });

  // A site with only the top puzzles has only the largest pages, so its median says nothing.
  const { pools } = await readArtifact(dataFolder, manifest, "bee");
  if (puzzles.length < pools.flatMap(({ scores }) => scores).length) return budgets;
  const sizes = puzzles
    .filter((_, index) => index % SAMPLE_STRIDE === 0)
    .map(gzipped)
    .sort((a, b) => a - b);
  const median = sizes[Math.floor(sizes.length / 2)];
  return [...budgets, { name: "The median puzzle page", bytes: median, limit: 4_000 }];
}

/** A page, and every file that it brings with it through these kinds of reference. */
function reachedFrom(site: SiteFiles, page: string, kinds: Reference["kind"][]): string[] {
  const reached = new Set([page]);
  for (const file of reached) {
    for (const { url, kind } of scanFile(file, () => site.read(file)).references) {
      const target = kinds.includes(kind) && resolveUrl(site, file, url);
      if (target) reached.add(target.file);
    }
  }
  return [...reached];
}
