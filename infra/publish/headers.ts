// A file whose name holds its hash may be cached forever. Any other is checked on each request, so
// a publish needs no invalidation, and no cached page outlives the files that it loads.
import { createHash } from "node:crypto";
import { extname } from "node:path";
import { mimes } from "mrmime";
import { digestOf } from "../../pipeline/artifacts/digest.ts";
import { isHashed } from "../../pipeline/artifacts/site-paths.ts";

export interface Headers {
  contentType: string;
  cacheControl: string;
}

export interface Fingerprint {
  /** The content's MD5, in hex. A store checks an upload against it, and most use it as the ETag. */
  md5: string;
  /** A hash of the content and its headers. It is stored with the object, to show that we wrote it. */
  stamp: string;
}

const TYPES = new Map(Object.entries({ ...mimes, ico: "image/x-icon" }));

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
