// Tells whether the process that left a draft or a lock has ended.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, readlinkSync } from "node:fs";
import { hostname } from "node:os";

/** The same for processes that can see one another. Containers and CI runners share host names. */
export function thisMachine(): string {
  const [boot, processes] = ["/proc/sys/kernel/random/boot_id", "/proc/self/ns/pid"];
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
