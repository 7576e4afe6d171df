import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readAddress, type SiteAddress } from "../../pipeline/render/address.ts";
import { InputError } from "../../pipeline/rules/input-error.ts";

export interface SiteFiles extends SiteAddress {
  folder: string;
  /** Paths within the folder, with forward slashes. */
  files: Set<string>;
  read(file: string): Buffer;
}

export async function openSiteFiles(folder: string): Promise<SiteFiles> {
  const address = await readAddress(folder);
  if (!address) throw new InputError(`${folder} holds no built site. Run "wordpeak build" first.`);
  const files = new Set<string>();
  const walk = (prefix: string): void => {
    for (const entry of readdirSync(join(folder, prefix), { withFileTypes: true })) {
      if (entry.isDirectory()) walk(`${prefix}${entry.name}/`);
      else files.add(prefix + entry.name);
    }
  };
  walk("");
  return { ...address, folder, files, read: (file) => readFileSync(join(folder, file)) };
}

/** Stands in for the origin of a site that does not know its own. */
const ANY_ORIGIN = "https://site.invalid";

/**
 * The file that a URL in another file names, and the fragment within it. Null if it is another
 * site's. A path outside the base is given as it is, so it matches no file.
 */
export function resolveUrl(
  { base, origin }: SiteAddress,
  from: string,
  url: string,
): { file: string; fragment: string } | null {
  const home = new URL(base, origin ?? ANY_ORIGIN);
  const { origin: host, pathname, hash } = new URL(url, new URL(from, home));
  if (host !== home.origin) return null;
  const path = decodeURIComponent(pathname.endsWith("/") ? `${pathname}index.html` : pathname);
  return {
    file: path.startsWith(base) ? path.slice(base.length) : path,
    fragment: decodeURIComponent(hash.slice(1)),
  };
}
