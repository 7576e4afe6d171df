// A file whose name holds its hash may be cached forever. Any other is checked on each request, so
// a publish needs no invalidation, and no cached page outlives the files that it loads.
import { extname } from "node:path";
import { mimes } from "mrmime";
import { SITE_DATA_FOLDER } from "../../pipeline/jobs/paths.ts";

export interface Headers {
  contentType: string;
  cacheControl: string;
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
