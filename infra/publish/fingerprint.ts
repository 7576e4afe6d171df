import { createHash } from "node:crypto";
import type { Headers } from "./headers.ts";

export interface Fingerprint {
  /** Of the content, in hex. The store checks an upload against it; most then use it as the ETag. */
  md5: string;
  /** Of the content and its headers. Kept with the object, it tells whether a write was ours. */
  stamp: string;
}

export function fingerprint(body: Uint8Array, { contentType, cacheControl }: Headers): Fingerprint {
  const md5 = createHash("md5").update(body).digest("hex");
  const stamp = createHash("sha256")
    .update(`${md5}\n${contentType}\n${cacheControl}`)
    .digest("hex");
  return { md5, stamp: stamp.slice(0, 16) };
}
