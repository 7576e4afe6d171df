// Bundles the bin, the library entry, the worker threads and the standalone checker into dist/.
import * as fs from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const root = fileURLToPath(new URL("..", import.meta.url));
const dist = join(root, "dist");

/** These packages have many files. Loading each would double the time of a quick command. */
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
const workers = ["pipeline", "site/prerender"].flatMap((folder) =>
  fs
    .readdirSync(join(root, folder), { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".worker.ts"))
    .map((path) => ({ in: join(folder, path), out: basename(path, ".ts") })),
);

/** @type {import("esbuild").BuildOptions & { write: false }} */
const shared = {
  absWorkingDir: root,
  bundle: true,
  platform: "node",
  format: "esm",
  target: "node20",
  write: false,
};

const main = await build({
  ...shared,
  entryPoints: [
    { in: "pipeline/cli/main.ts", out: "wordpeak" },
    { in: "pipeline/library.ts", out: "library" },
    ...workers,
  ],
  outdir: dist,
  splitting: true,
  // The AWS SDK is bundled, as an install would give it parts that need a newer Node.
  mainFields: ["module", "main"],
  external: Object.keys(dependencies).filter((name) => !BUNDLED.includes(name)),
  plugins: [englishOnly],
});

// One file, left readable, as those who run it should be able to see what it does.
const checker = await build({
  ...shared,
  entryPoints: ["pipeline/records/standalone-checker.ts"],
  outfile: join(dist, "check.mjs"),
  banner: {
    js: "// wordpeak's checker (MIT license). certificate.md, beside it, says what it checks.",
  },
});

const license = {
  path: join(dist, "aws-sdk-license.txt"),
  text: fs.readFileSync(join(root, "node_modules/@aws-sdk/client-s3/LICENSE"), "utf8"),
};

// What has not changed is left alone, as another command may be reading it.
fs.mkdirSync(dist, { recursive: true });
const stale = new Set(fs.readdirSync(dist).filter((name) => name !== "types"));
for (const { path, text } of [...main.outputFiles, ...checker.outputFiles, license]) {
  if (stale.delete(basename(path)) && fs.readFileSync(path, "utf8") === text) continue;
  fs.writeFileSync(path, text, { mode: text.startsWith("#!") ? 0o755 : 0o644 });
}
for (const name of stale) fs.rmSync(join(dist, name), { recursive: true, force: true });
