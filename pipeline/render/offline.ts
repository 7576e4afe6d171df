// Lists the files that the service worker saves. See site/features/offline/sw.ts.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { filesIn } from "../artifacts/inventory.ts";
import type { ArtifactName, Manifest } from "../artifacts/schemas.ts";
import { OFFLINE_FILE, OFFLINE_PATHS, type OfflineList } from "../artifacts/site-paths.ts";
import { SITE_DATA_FOLDER } from "../paths.ts";

/** Those that the game and the lookup may fetch. */
const ARTIFACTS: ArtifactName[] = ["daily", "schedule", "places", "pools", "masked", "hintWords"];

const hash = (content: string | Buffer): string =>
  createHash("sha256").update(content).digest("base64");

export function writeOfflineList(folder: string, manifest: Manifest): void {
  const data = [
    ...ARTIFACTS.map((name) => manifest.files[name]),
    ...Object.values(manifest.letterFiles).flatMap(Object.values),
  ];
  const paths = [
    ...OFFLINE_PATHS,
    ...[...filesIn(join(folder, "_astro"))].sort().map((path) => `_astro/${path}`),
    ...data.map(({ path }) => `${SITE_DATA_FOLDER}/${path}`),
  ];
  const read = (path: string): Buffer =>
    readFileSync(join(folder, path.replace(/(^|\/)$/, "$1index.html")));
  const files = Object.fromEntries(paths.map((path) => [path, `sha256-${hash(read(path))}`]));
  const build = hash(JSON.stringify(files));
  const list: OfflineList = { format: 1, kind: "wordpeak offline", build, files };
  writeFileSync(join(folder, OFFLINE_FILE), `${JSON.stringify(list)}\n`);
}
