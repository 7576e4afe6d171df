import { homedir } from "node:os";
import { join } from "node:path";

/** Our folder in the user's cache. It may not exist yet. */
export function cacheFolder(): string {
  return join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "wordpeak");
}
