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

/** All the artifacts that each page may fetch. */
const FETCHED: Record<string, ArtifactName[]> = {
  leaderboard: ["beeWords", "masked", "places"],
  lookup: ["pools", "places"],
};

/** Gzipping every page is slow, so we sample. A prime stride does not favor any center letter. */
const SAMPLE_STRIDE = 13;

export async function measureBudgets(site: SiteFiles): Promise<Budget[]> {
  const gzipped = (file: string): number => gzipSync(site.read(file)).length;
  const total = (files: string[]): number => files.reduce((sum, file) => sum + gzipped(file), 0);

  const dataFolder = join(site.folder, SITE_DATA_FOLDER);
  const manifest = await readManifest(dataFolder);
  const inData = (path?: string): string => `${SITE_DATA_FOLDER}/${path}`;
  const inAll = (name: string, page: string): number => {
    const data = [MANIFEST_FILE, ...FETCHED[name].map((one) => manifest.files[one]?.path)];
    return total([...reachedFrom(site, page, ["need", "option"]), ...data.map(inData)]);
  };
  // No pool needs more words than those of the largest files.
  const mostWords = Object.values(manifest.letterFiles.all)
    .map(({ path }) => gzipped(inData(path)))
    .sort((a, b) => b - a)
    .slice(0, manifest.rules.letters)
    .reduce((sum, bytes) => sum + bytes, 0);
  const budgets = [
    {
      name: "The leaderboard, in all",
      bytes: inAll("leaderboard", "bee/index.html"),
      limit: 300_000,
    },
    {
      name: "The lookup, in all",
      bytes: inAll("lookup", "lookup/index.html") + mostWords,
      limit: 300_000,
    },
  ];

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
