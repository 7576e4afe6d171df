import { existsSync, mkdtempSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { packagePath } from "../pipeline/paths.ts";
import { measure, measureBin, medianRun } from "./measure.ts";
import type { BenchContext, FullSite } from "./suite.ts";

/** Neither file is ours to commit. Each is named by a variable, or found beside the checkout. */
function locate(path: string, what: string, variable: string): string {
  if (existsSync(path)) return resolve(path);
  throw new Error(`The benchmark needs ${what}, and ${path} does not exist. Set ${variable}.`);
}

function once<T>(make: () => Promise<T>): () => Promise<T> {
  let result: Promise<T> | undefined;
  return () => (result ??= make());
}

export function createContext(scratchRoot: string): BenchContext {
  const lists = process.env.WORDLIST_DIR ?? packagePath("../shared/wordlists");
  const enableFile = locate(join(lists, "enable1.txt"), "ENABLE", "WORDLIST_DIR");
  const enableFolder = dirname(enableFile);
  const scratch = (): string => mkdtempSync(join(scratchRoot, "run-"));
  const buildFullSite = async (): Promise<FullSite> => {
    const cwd = scratch();
    const args = ["build", "--words", "enable", "--out", "site", "--site", "https://example.org"];
    const { seconds, peakBytes } = await measureBin(args, {
      cwd,
      env: { WORDLIST_DIR: enableFolder },
    });
    return { folder: join(cwd, "site"), seconds, peakBytes };
  };
  return {
    enableFile,
    enableFolder,
    scratch,
    baselineSeconds: once(async () => {
      const path = process.env.BEE_BASELINE ?? packagePath("../shared/baseline/bee.py");
      const program = locate(path, "the Python baseline", "BEE_BASELINE");
      return (await medianRun(3, () => measure(["python3", program, enableFile]))).seconds;
    }),
    buildFullSite,
    fullSite: once(buildFullSite),
  };
}
