// Bundles the bin, the library entry and the worker threads into dist/.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const root = fileURLToPath(new URL("..", import.meta.url));
const dist = join(root, "dist");

/** Loading the many files of these would double the time that a quick command takes. */
const BUNDLED = ["zod", "@exodus/bytes"];

const { dependencies } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const external = Object.keys(dependencies).filter((name) => !BUNDLED.includes(name));

/** @type {import("esbuild").Plugin} Leaves out zod's translations, which are much of its size. */
const englishOnly = {
  name: "english-only",
  setup(bundler) {
    bundler.onLoad({ filter: /zod.v4.locales.index\.js$/ }, () => ({
      contents: 'export { default as en } from "./en.js";',
    }));
  },
};

/** @returns {{ in: string, out: string }[]} every `NAME.worker.ts`, as `dist/NAME.worker.js`. */
function workerEntries() {
  return ["pipeline", "site/build"].flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: "utf8" })
      .filter((path) => path.endsWith(".worker.ts"))
      .map((path) => ({ in: join(folder, path), out: basename(path, ".ts") })),
  );
}

/**
 * Touches only the files that changed, so that a command already running is not disturbed.
 * @returns {Promise<void>}
 */
export async function compile() {
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: [
      { in: "pipeline/cli/main.ts", out: "wordpeak" },
      { in: "pipeline/library.ts", out: "library" },
      ...workerEntries(),
    ],
    outdir: dist,
    bundle: true,
    splitting: true,
    external,
    plugins: [englishOnly],
    platform: "node",
    format: "esm",
    target: "node20",
    write: false,
  });
  mkdirSync(dist, { recursive: true });
  for (const { path, text } of outputFiles) {
    if (existsSync(path) && readFileSync(path, "utf8") === text) continue;
    writeFileSync(path, text, { mode: text.startsWith("#!") ? 0o755 : 0o644 });
  }
  const current = new Set(outputFiles.map(({ path }) => basename(path)));
  for (const name of readdirSync(dist)) {
    if (name.endsWith(".js") && !current.has(name)) rmSync(join(dist, name));
  }
}
