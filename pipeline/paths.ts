import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** Where output goes, under the working folder, unless a command is told otherwise. */
export const DEFAULT_ARTIFACTS_FOLDER = "out/artifacts";
export const DEFAULT_SITE_FOLDER = "out/site";

/** The artifacts' folder within a built site. */
export const SITE_DATA_FOLDER = "data";

/** A compiled file, such as a worker. */
export function compiledPath(name: string): string {
  return packagePath("dist", name);
}

/** A path inside this package, whether the caller runs from source or from dist/. */
export function packagePath(...parts: string[]): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, "package.json")) && folder !== dirname(folder)) {
    folder = dirname(folder);
  }
  return join(folder, ...parts);
}
