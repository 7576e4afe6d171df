// Bundles the bin, the library entry and the worker threads into dist/.
import * as fs from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const root = fileURLToPath(new URL("..", import.meta.url));
const dist = join(root, "dist");

/** Loading the many files of these would double the time that a quick command takes. */
const BUNDLED = ["zod", "@exodus/bytes"];

/** @type {import("esbuild").Plugin} Leaves out zod's translations, which are much of its size. */
const englishOnly = {
  name: "english-only",
  setup(bundler) {
    bundler.onLoad({ filter: /zod.v4.locales.index\.js$/ }, () => ({
      contents: 'export { default as en } from "./en.js";',
    }));
  },
};

const { dependencies } = JSON.parse(fs.readFileSync(join(root, "package.json"), "utf8"));
const workers = ["pipeline", "site/build"].flatMap((folder) =>
  fs
    .readdirSync(join(root, folder), { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".worker.ts"))
    .map((path) => ({ in: join(folder, path), out: basename(path, ".ts") })),
);

const { outputFiles } = await build({
  absWorkingDir: root,
  entryPoints: [
    { in: "pipeline/cli/main.ts", out: "wordpeak" },
    { in: "pipeline/library.ts", out: "library" },
    ...workers,
  ],
  outdir: dist,
  bundle: true,
  splitting: true,
  external: Object.keys(dependencies).filter((name) => !BUNDLED.includes(name)),
  plugins: [englishOnly],
  platform: "node",
  format: "esm",
  target: "node20",
  write: false,
});

// What has not changed is left alone, as another command may be reading it.
fs.mkdirSync(dist, { recursive: true });
const stale = new Set(fs.readdirSync(dist).filter((name) => name !== "types"));
for (const { path, text } of outputFiles) {
  if (stale.delete(basename(path)) && fs.readFileSync(path, "utf8") === text) continue;
  fs.writeFileSync(path, text, { mode: text.startsWith("#!") ? 0o755 : 0o644 });
}
for (const name of stale) fs.rmSync(join(dist, name), { recursive: true, force: true });
