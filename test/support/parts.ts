// The real parts that tests use. A test that lacks one says so and skips; .ci/run fails on a skip.
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

export const SHARED = join(ROOT, "../shared");

export function missing(what: string, remedy: string): undefined {
  process.stderr.write(`\nSKIPPING the tests that need ${what}. ${remedy}\n`);
  if (process.env.WORDPEAK_NO_SKIPS) throw new Error(`These tests need ${what}. ${remedy}`);
  return undefined;
}

/** The path of the first of these programs on PATH or among the tools that .ci/run installs. */
export function findProgram(...names: string[]) {
  const folders = [join(ROOT, ".ci/tools/bin"), ...(process.env.PATH ?? "").split(delimiter)];
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return paths.find(existsSync) ?? missing(names[0], "Put it on PATH; .ci/install does so.");
}

/** The folder that holds enable1.txt: a value for WORDLIST_DIR. Tests never download it. */
export function findEnableFolder() {
  const cache = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "wordpeak");
  const folders = [process.env.WORDLIST_DIR, join(SHARED, "wordlists"), cache];
  return (
    folders.find((folder) => folder && existsSync(join(folder, "enable1.txt"))) ??
    missing("ENABLE", 'Fetch it with "npm run -s cli -- words --words enable".')
  );
}

/** ENABLE's words, read without any of the product's code. */
export function readEnable(folder: string) {
  return readFileSync(join(folder, "enable1.txt"), "utf8").split(/\s+/).filter(Boolean);
}

/** A file of other people's data in ../shared. Without that folder, even CI may skip its tests. */
export function findShared(path: string) {
  if (existsSync(join(SHARED, path))) return join(SHARED, path);
  if (existsSync(SHARED)) return missing(`../shared/${path}`, "Restore that file.");
  process.stderr.write(`\nSKIPPING the tests that need ../shared/${path}.\n`);
  return undefined;
}
