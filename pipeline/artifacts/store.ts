// Writes results as a folder of artifacts, and reads such a folder back.
import { createHash } from "node:crypto";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { z } from "zod";
import { parseStoredFile, readStored } from "../files/stored-json.ts";
import { answerOf, tally } from "../rules/bee.ts";
import { formatDay } from "../rules/days.ts";
import { InputError } from "../rules/input-error.ts";
import {
  ARTIFACT_NAMES,
  type Artifact,
  type ArtifactName,
  artifactSchemas,
  type FeedDay,
  FORMAT,
  type FullResults,
  type Manifest,
  manifestSchema,
  type Results,
  type StoredManifest,
  storedManifestSchema,
} from "./schemas.ts";

export const MANIFEST_FILE = "manifest.json";
const FEED_FOLDER = "daily";

/** Empty values for the artifacts that a folder from an early release lacks. */
const LATER_ARTIFACTS: Partial<Results> = {
  hintWords: { levels: [] },
  pools: { packed: "" },
  daily: { cycle: [], scheduled: [], end: 0 },
  schedule: { days: [] },
};

const sha256 = (content: string | Uint8Array): string =>
  createHash("sha256").update(content).digest("hex");

/** Writes into `folder` as it is. To replace earlier output safely, call it in `replaceFolder`. */
export async function writeArtifacts(folder: string, results: FullResults): Promise<Manifest> {
  await mkdir(folder, { recursive: true });
  const header = { format: FORMAT, list: results.list.name };
  const files: Partial<Manifest["files"]> = {};
  for (const name of ARTIFACT_NAMES) {
    const stem = name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    const artifact = artifactSchemas[name].parse({ ...header, ...results[name] });
    files[name] = await writeHashed(folder, stem, artifact);
  }
  const letterFiles: Manifest["letterFiles"] = { standard: {}, all: {} };
  for (const pools of ["standard", "all"] as const) {
    for (const [letter, words] of Object.entries(results.letterWords[pools])) {
      // The letter's code, as hosts and file systems differ on names beyond ASCII.
      const stem = `letter-${letter.charCodeAt(0).toString(16)}`;
      const { path } = await writeHashed(folder, stem, { ...header, ...words });
      letterFiles[pools][letter] = { path };
    }
  }
  const downloads: Manifest["downloads"] = {};
  for (const [path, content] of Object.entries(results.downloads)) {
    await writeFile(join(folder, path), content);
    downloads[path] = { path, hash: sha256(content), bytes: Buffer.byteLength(content) };
  }
  await writeFeed(join(folder, FEED_FOLDER), results);
  const { list, options, rules } = results;
  const manifest = manifestSchema.parse({
    format: FORMAT,
    list,
    options,
    rules,
    files,
    letterFiles,
    downloads,
  });
  await writeFile(join(folder, MANIFEST_FILE), `${JSON.stringify(manifest, null, 2)}\n`);
  return manifest;
}

async function writeHashed(
  folder: string,
  stem: string,
  content: object,
): Promise<Manifest["files"][ArtifactName]> {
  const bytes = Buffer.from(`${JSON.stringify(content)}\n`);
  const hash = sha256(bytes);
  const path = `${stem}.${hash.slice(0, 12)}.json`;
  await writeFile(join(folder, path), bytes);
  return { path, hash, bytes: bytes.length };
}

/** The manifest does not list the feed, so that the manifest does not grow with the schedule. */
async function writeFeed(
  folder: string,
  { schedule: { days }, daily, rules }: Results,
): Promise<void> {
  await mkdir(folder);
  const write = (name: string, content: object) =>
    writeFile(join(folder, `${name}.json`), `${JSON.stringify(content)}\n`);
  for (const { words, ...day } of days) {
    const answers = words.map((word) => answerOf(word, rules));
    await write(day.date, {
      format: FORMAT,
      ...day,
      score: tally(answers).score,
      words: answers,
    } satisfies FeedDay);
  }
  const end = days.length > 0 ? formatDay(daily.end) : null;
  await write("index", { format: FORMAT, days: days.map(({ words: _, ...day }) => day), end });
}

export async function readManifest(folder: string): Promise<StoredManifest> {
  const manifest = await readStored(join(folder, MANIFEST_FILE), storedManifestSchema);
  if (manifest) return manifest;
  throw new InputError(
    `${folder} has no ${MANIFEST_FILE}, so it holds no artifacts. Run "wordpeak compute" first.`,
  );
}

/** Reads one artifact, and checks it against the manifest's hash and its own schema. */
export async function readArtifact<Name extends ArtifactName>(
  folder: string,
  manifest: StoredManifest,
  name: Name,
): Promise<Artifact<Name>> {
  const file = manifest.files[name];
  if (!file) {
    const empty = LATER_ARTIFACTS[name];
    if (empty) return { format: FORMAT, list: manifest.list.name, ...empty } as Artifact<Name>;
    throw new InputError(
      `The manifest in ${folder} lacks ${name}. Compute or build that folder again.`,
    );
  }
  const path = join(folder, file.path);
  const text = await readFile(path, "utf8").catch(() => null);
  if (text === null || sha256(text) !== file.hash) {
    const fault = text === null ? "cannot be read" : "differs from what the manifest records";
    throw new InputError(`${path} ${fault}. Compute or build that folder again.`);
  }
  const schema: z.ZodType = artifactSchemas[name];
  return parseStoredFile(text, schema, path) as Artifact<Name>;
}

export async function readArtifacts(
  folder: string,
): Promise<Results & { manifest: StoredManifest }> {
  const manifest = await readManifest(folder);
  const entries = await Promise.all(
    ARTIFACT_NAMES.map(async (name) => [name, await readArtifact(folder, manifest, name)]),
  );
  const { list, options, rules } = manifest;
  return { manifest, list, options, rules, ...Object.fromEntries(entries) };
}
