// The artifacts, read once for the whole build. A browser uses fetch-data.ts instead.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { BuildInput } from "../../pipeline/artifacts/build-input.ts";
import type { Manifest, Results } from "../../pipeline/artifacts/schemas.ts";

/** No schema is needed, as this build checked each file when it wrote it. */
function read<T>(...path: string[]): T {
  return JSON.parse(readFileSync(join(...path), "utf8"));
}

export const input = read<BuildInput>(process.env.WORDPEAK_INPUT as string);

const manifest = read<Manifest>(input.data, "manifest.json");
const { list, options, rules, files } = manifest;
const artifacts = Object.entries(files).map(([name, { path }]) => [name, read(input.data, path)]);

export const results: Results & { manifest: Manifest } = {
  manifest,
  list,
  options,
  rules,
  ...Object.fromEntries(artifacts),
};

const masked = new Set(input.masked);

export const isMasked = (word: string): boolean => masked.has(word);

export const isMaskedOrRude = (word: string): boolean =>
  masked.has(word) || results.masked.rude.includes(word);
