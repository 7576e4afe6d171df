// This is apart from inventory.ts so that the threads that write pages need not load zod.
import { createHash } from "node:crypto";

/**
 * What an inventory records of a file's content. It guards against accidents, not forgery, and is
 * MD5 because S3 asks for that with each upload, so that `publish` hashes each file only once.
 */
export function digestOf(content: string | Uint8Array): string {
  return createHash("md5").update(content).digest("hex");
}
