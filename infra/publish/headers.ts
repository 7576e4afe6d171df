// A file whose name holds its hash may be cached forever. Any other is checked on each request, so
// a publish needs no invalidation, and no cached page outlives the files that it loads.
import { createHash } from "node:crypto";
import { extname } from "node:path";
import { mimes } from "mrmime";
import { digestOf } from "../../pipeline/artifacts/digest.ts";
import { SITE_DATA_FOLDER } from "../../pipeline/paths.ts";

export interface Headers {
  contentType: string;
  cacheControl: string;
}

export interface Fingerprint {
  /** Of the content, in hex. The store checks an upload against it; most then use it as the ETag. */
  md5: string;
  /** Of the content and its headers. Kept with the object, it tells whether a write was ours. */
  stamp: string;
}

const TYPES = new Map(Object.entries({ ...mimes, ico: "image/x-icon" }));
const HASHED = new RegExp(String.raw`^_astro/|^${SITE_DATA_FOLDER}/.*\.[0-9a-f]{8,}\.\w+$`);

export function isHashed(path: string): boolean {
  return HASHED.test(path);
}

export function isPage(path: string): boolean {
  return path.endsWith(".html");
}

export function headersFor(path: string): Headers {
  const type = TYPES.get(extname(path).slice(1)) ?? "application/octet-stream";
  return {
    contentType: type.startsWith("text/") ? `${type}; charset=utf-8` : type,
    cacheControl: isHashed(path)
      ? "public, max-age=31536000, immutable"
      : "public, max-age=0, must-revalidate",
  };
}

export function fingerprint(body: Uint8Array, { contentType, cacheControl }: Headers): Fingerprint {
  const md5 = digestOf(body);
  const stamp = createHash("sha256")
    .update(`${md5}\n${contentType}\n${cacheControl}`)
    .digest("hex");
  return { md5, stamp: stamp.slice(0, 16) };
}
