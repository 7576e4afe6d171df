// Tells whether the process that left a draft or a lock has ended.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, readlinkSync } from "node:fs";
import { hostname } from "node:os";

/** Names a group of processes that can see one another. A host name is not enough: containers share them. */
export function thisMachine(): string {
  const boot = "/proc/sys/kernel/random/boot_id";
  const processes = "/proc/self/ns/pid";
  const scope = [boot, processes].every(existsSync)
    ? readFileSync(boot) + readlinkSync(processes)
    : "";
  return createHash("sha256")
    .update(hostname() + scope)
    .digest("hex")
    .slice(0, 16);
}

/** False if it cannot be told, as for a process on another machine or in another container. */
export function hasEnded({ machine, pid }: { machine: string; pid: number }): boolean {
  if (machine !== thisMachine()) return false;
  try {
    return !process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ESRCH";
  }
}
