// Makes a checkout runnable: installs the packages if they are missing or stale, then compiles.
// It runs before anything is installed, so it is plain JavaScript and imports only Node.
import { spawnSync } from "node:child_process";
import { existsSync, lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));

/** @type {(path: string) => any} */
const readJson = (path) => JSON.parse(readFileSync(join(root, path), "utf8"));

/** @returns {boolean} whether every direct dependency is there, in the locked version. */
function isInstalled() {
  const { packages } = readJson("package-lock.json");
  const { dependencies, devDependencies } = packages[""];
  return Object.keys({ ...dependencies, ...devDependencies }).every((name) => {
    const folder = `node_modules/${name}`;
    const manifest = `${folder}/package.json`;
    return (
      existsSync(join(root, manifest)) && readJson(manifest).version === packages[folder].version
    );
  });
}

// A linked node_modules is some other folder's, and npm would empty it.
const isLinked = lstatSync(join(root, "node_modules"), { throwIfNoEntry: false })?.isSymbolicLink();

if (!isLinked && !isInstalled()) {
  console.error("Installing packages...");
  // npm's report goes to standard error, so that `--json` output stays pure.
  const { status } = spawnSync("npm ci --include=dev --ignore-scripts --loglevel=error", {
    cwd: root,
    shell: true,
    stdio: ["ignore", 2, 2],
  });
  if (status !== 0) {
    console.error("The packages could not be installed. Fix what npm reports above, then retry.");
    process.exit(1);
  }
}

const { compile } = await import("./compile.mjs");
await compile();
