// Bundles the bin, the library entry and the worker threads. Each version of the source gets a
// folder of its own in dist/, and the files at the top only point to the latest. So a command that
// is running can go on loading its own modules.
import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const root = fileURLToPath(new URL("..", import.meta.url));
const dist = join(root, "dist");

/** How long a bundle stays after it was last the latest: longer than any command runs. */
const KEPT_MS = 7 * 24 * 3600 * 1000;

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

const entries = [
  { in: "pipeline/cli/main.ts", out: "wordpeak" },
  { in: "pipeline/library.ts", out: "library" },
  ...workerEntries(),
];

/**
 * @param {{ keepOthers?: boolean }} [options] whether recent bundles of other sources may stay
 * @returns {Promise<void>}
 */
export async function compile({ keepOthers = true } = {}) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    entryPoints: entries,
    outdir: dist,
    bundle: true,
    splitting: true,
    external,
    plugins: [englishOnly],
    platform: "node",
    format: "esm",
    target: "node20",
    write: false,
    metafile: true,
  });
  const hash = createHash("sha256");
  for (const { text } of outputFiles) hash.update(text);
  const bundle = `bundle-${hash.digest("hex").slice(0, 12)}`;
  mkdirSync(join(dist, bundle), { recursive: true });
  for (const { path, text } of outputFiles) update(join(dist, bundle, basename(path)), text);

  for (const { out } of entries) {
    const names = metafile.outputs[`dist/${out}.js`].exports.join(", ");
    const shebang = out === "wordpeak" ? "#!/usr/bin/env node\n" : "";
    update(
      join(dist, `${out}.js`),
      `${shebang}export { ${names} } from "./${bundle}/${out}.js";\n`,
    );
  }

  const now = new Date();
  utimesSync(join(dist, bundle), now, now);
  const current = [bundle, "types", ...entries.map(({ out }) => `${out}.js`)];
  for (const name of readdirSync(dist).filter((name) => !current.includes(name))) {
    const lastUsed = statSync(join(dist, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (keepOthers && now.getTime() - lastUsed < KEPT_MS) continue;
    rmSync(join(dist, name), { recursive: true, force: true });
  }
}

/** @type {(path: string, text: string) => void} */
function update(path, text) {
  if (existsSync(path) && readFileSync(path, "utf8") === text) return;
  // Another command may be starting at this moment, and must not read half a file.
  const draft = `${path}.${process.pid}`;
  writeFileSync(draft, text, { mode: text.startsWith("#!") ? 0o755 : 0o644 });
  renameSync(draft, path);
}
