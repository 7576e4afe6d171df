// A mount that only one command sees, and that ends with it. It needs no root.
import { type SpawnSyncOptions, spawnSync } from "node:child_process";

const PRIVATE = ["--map-root-user", "--mount"];

/** Linux alone has this, and some hosts forbid it. */
export function canMount() {
  if (spawnSync("unshare", [...PRIVATE, "true"]).status === 0) return true;
  process.stderr.write("\nSKIPPING the tests that need a mount namespace (unshare -rm).\n");
  return false;
}

/** Runs a command after `mount` has been run with these arguments. */
export function withMount(mount: string[], command: string[], options?: SpawnSyncOptions) {
  const places = mount.map((_, index) => `"$${index + 1}"`).join(" ");
  const script = `mount ${places} && shift ${mount.length} && exec "$@"`;
  const args = [...PRIVATE, "sh", "-c", script, "sh", ...mount, ...command];
  return spawnSync("unshare", args, { ...options, encoding: "utf8" });
}
