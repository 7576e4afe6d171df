// Astro cannot build inside node_modules, and writes caches beside its sources. So every build
// gets a stage: a copy of the sources, with links to the packages wherever they are installed.

import { existsSync, realpathSync } from "node:fs";
import { cp, mkdir, mkdtemp, readFile, rm, symlink, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { cacheFolder } from "../files/cache-folder.ts";
import { packagePath } from "../paths.ts";
import { InputError } from "../rules/input-error.ts";
import type { SiteContent } from "./content.ts";

export const SITE_SOURCES = ["astro.config.mjs", "package.json", "site", "pipeline", "docs"];

/** Without its own tsconfig.json, the stage would be compiled with that of a folder above it. */
const TSCONFIG = {
  compilerOptions: { jsx: "react-jsx", jsxImportSource: "preact", verbatimModuleSyntax: true },
};

/** Vite reads paths as URLs, and treats whatever lies in node_modules as a package. */
const UNFIT_PATH = /[#?%]|node_modules/;

/**
 * Makes a stage, calls `use`, and removes the stage. It is made inside the draft, so that a killed
 * run's stage is cleared with its draft. If Vite cannot work there, it is made in the user's cache.
 */
export async function withStage<T>(
  draft: string,
  { setup, theme }: SiteContent,
  use: (stage: string) => Promise<T>,
): Promise<T> {
  const parent = UNFIT_PATH.test(draft) ? cacheFolder() : draft;
  await mkdir(parent, { recursive: true });
  const stage = await mkdtemp(join(realpathSync(parent), "stage-"));
  try {
    await prepareStage(stage);
    if (!setup.hasTiles) await rm(join(stage, "site/pages/tiles"), { recursive: true });
    if (!setup.hasChains) await rm(join(stage, "site/pages/chains.astro"));
    for (const [name, content] of Object.entries(theme.files))
      await writeFile(join(stage, "site/theme", name), content);
    return await use(stage);
  } finally {
    await rm(stage, { recursive: true, force: true });
  }
}

async function prepareStage(stage: string): Promise<void> {
  for (const source of SITE_SOURCES) {
    await cp(packagePath(source), join(stage, source), { recursive: true, dereference: true });
  }
  await writeFile(join(stage, "tsconfig.json"), JSON.stringify(TSCONFIG));

  const { dependencies } = JSON.parse(await readFile(packagePath("package.json"), "utf8"));
  for (const name of Object.keys(dependencies)) {
    const link = join(stage, "node_modules", name);
    await mkdir(dirname(link), { recursive: true });
    await symlink(installedAt(name), link, "junction");
  }
}

function installedAt(name: string): string {
  const folders = createRequire(packagePath("package.json")).resolve.paths(name) ?? [];
  const found = folders.map((folder) => join(folder, name)).find(existsSync);
  if (!found) throw new Error(`The package ${name} is missing. Install wordpeak's packages again.`);
  const path = realpathSync(found);
  if (!/[#?]/.test(path)) return path;
  throw new InputError(
    `Astro cannot run from ${path}, as that path holds # or ?. Install wordpeak in another folder.`,
  );
}
