import { InputError } from "../../pipeline/rules/input-error.ts";

/** Where a site goes. The prefix is empty or ends in a slash, so `a/` never reaches into `ab/`. */
export interface Target {
  bucket: string;
  prefix: string;
  endpoint?: string;
}

/** The publisher's own files, under the prefix. The CDN must not serve their folder. */
export const LOCK_PATH = ".wordpeak/lock.json";
export const STATE_PATH = ".wordpeak/state.json.gz";

export function parseTarget(typed: { bucket: string; prefix?: string; endpoint?: string }): Target {
  const { bucket, endpoint } = typed;
  if (!/^\w[\w.-]*$/.test(bucket)) {
    throw new InputError(
      `"${bucket}" is not a bucket's name. Give the name alone, and any folder with --prefix.`,
    );
  }
  const folders = (typed.prefix ?? "").split("/").filter(Boolean);
  if (folders.some((folder) => /^\.|[\\\p{Cc}]/u.test(folder))) {
    throw new InputError(
      `"${typed.prefix}" cannot be a prefix. Give folder names that do not start with a dot, ` +
        "with forward slashes between them.",
    );
  }
  if (endpoint !== undefined && !(/^https?:\/\//i.test(endpoint) && URL.canParse(endpoint))) {
    throw new InputError(
      `"${endpoint}" is not an endpoint. Give a URL that starts with https:// or http://.`,
    );
  }
  return { bucket, prefix: folders.map((folder) => `${folder}/`).join(""), endpoint };
}

export function describeTarget({ bucket, prefix }: Target): string {
  return `s3://${bucket}/${prefix}`;
}
