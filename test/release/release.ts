// What each release wrote and answered. See the READMEs among the fixtures.
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { tempFolder } from "../support/folders.ts";
import { ROOT } from "../support/parts.ts";

export const readJson = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));

/** The files of one release, by the name of their folder among the fixtures. */
export function release(name) {
  const FIXTURES = join(ROOT, "test/fixtures", name);
  return {
    name,
    FIXTURES,
    recorded: (path) => readJson(FIXTURES, path),
    /** One folder of a fresh copy of all the fixtures, so that the others lie beside it. */
    copyOf(folder) {
      const copy = tempFolder();
      cpSync(FIXTURES, copy, { recursive: true });
      return join(copy, folder);
    },
  };
}

export const RELEASES = [release("release"), release("release-ba7d78e")];

export const [{ FIXTURES, recorded, copyOf }, SECOND] = RELEASES;

/** The entries of a file of answers, from every release. */
export const allRecorded = (path) =>
  RELEASES.flatMap((from) => from.recorded(path).map((entry) => ({ ...entry, from })));

/** Fields that hold sentences for people, which may be reworded. */
const WORDING = new Set(["readAs", "foundBy"]);

/** For `toMatchObject`: all that the release gave, in any wording. Added fields pass. */
export function kept(value) {
  if (Array.isArray(value)) return value.map(kept);
  if (value === null || typeof value !== "object") return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, field]) => [
      key,
      WORDING.has(key) ? expect.any(String) : kept(field),
    ]),
  );
}

export const atLeast = (least) =>
  expect.toSatisfy((value) => Number.isInteger(value) && value >= least, `at least ${least}`);

export const between = (least, most) =>
  expect.toSatisfy(
    (value) => Number.isInteger(value) && value >= least && value <= most,
    `from ${least} to ${most}`,
  );

/** The artifacts that a manifest names, by name. `read` gives the JSON at a path beside it. */
export async function readArtifacts(read, { recorded } = RELEASES[0]) {
  const { files, ...manifest } = await read("manifest.json");
  const artifacts = { manifest };
  for (const [name, file] of Object.entries(files)) {
    expect(file).toMatchObject({
      path: expect.any(String),
      hash: expect.stringMatching(/^[0-9a-f]{64}$/),
      bytes: expect.any(Number),
    });
    if (name in recorded("artifacts/manifest.json").files) artifacts[name] = await read(file.path);
  }
  return artifacts;
}

export async function oldArtifacts(from = RELEASES[0]) {
  const { manifest, ...rest } = await readArtifacts(
    (path) => from.recorded(`artifacts/${path}`),
    from,
  );
  // A download's hash changes with any column or field that is added to it.
  const downloads = Object.entries(manifest.downloads ?? {}).map(([name, { path }]) => [
    name,
    { path },
  ]);
  return kept({ ...rest, manifest: { ...manifest, downloads: Object.fromEntries(downloads) } });
}
