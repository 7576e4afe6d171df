// Installs a checkout's packages if it has none. It runs before anything is installed, so it is
// plain JavaScript and imports only Node.
import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { join } from "node:path";

const INSTALL_MINUTES = 20;

/** @type {(path: string) => any} */
const readJson = (path) => JSON.parse(fs.readFileSync(path, "utf8"));

/**
 * Never changes a node_modules that is there, as a running command or another checkout may use it.
 * @param {string} root
 * @returns {string | null} what the user must do first, if anything
 */
export function ensurePackages(root) {
  const { packages } = readJson(join(root, "package-lock.json"));
  const least = packages[""].engines.node.replace(">=", "");
  if (process.versions.node.localeCompare(least, "en", { numeric: true }) < 0) {
    return `wordpeak needs Node ${least} or later, and this is ${process.versions.node}.`;
  }
  if (!fs.lstatSync(join(root, "node_modules"), { throwIfNoEntry: false }) && !install(root)) {
    return "The packages could not be installed. Fix what npm reports above, then retry.";
  }
  const stale = Object.keys(packages).find((folder) => {
    const manifest = join(root, folder, "package.json");
    if (!fs.existsSync(manifest)) return !packages[folder].optional;
    return folder !== "" && readJson(manifest).version !== packages[folder].version;
  });
  return stale ? `${stale} is not what package-lock.json asks for. Run "npm ci".` : null;
}

/**
 * Installs in a folder of its own and then renames, so that node_modules is never half there. If
 * two runs install at once, the later one keeps the other's result and deletes its own.
 * @type {(root: string) => boolean}
 */
function install(root) {
  console.error("Installing packages...");
  fs.mkdirSync(join(root, ".wordpeak"), { recursive: true });
  const draft = fs.mkdtempSync(join(root, ".wordpeak", "install-"));
  // Ctrl-C then ends npm alone, and the draft is still removed.
  const ignoreSignal = () => {};
  process.on("SIGINT", ignoreSignal);
  try {
    for (const name of ["package.json", "package-lock.json", ".npmrc"]) {
      fs.copyFileSync(join(root, name), join(draft, name));
    }
    // npm's report goes to standard error, so that `--json` output stays pure.
    const { status } = spawnSync("npm ci --include=dev --ignore-scripts --loglevel=error", {
      cwd: draft,
      shell: true,
      stdio: ["ignore", 2, 2],
      timeout: INSTALL_MINUTES * 60_000,
    });
    if (status === 0) fs.renameSync(join(draft, "node_modules"), join(root, "node_modules"));
    return status === 0;
  } catch (error) {
    if (fs.existsSync(join(root, "node_modules"))) return true;
    throw error;
  } finally {
    fs.rmSync(draft, { recursive: true, force: true });
    process.off("SIGINT", ignoreSignal);
  }
}
