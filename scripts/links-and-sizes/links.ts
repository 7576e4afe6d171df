import { type Reference, scanFile } from "./references.ts";
import { resolveUrl, type SiteFiles } from "./site-files.ts";

/** Follows every reference in every file. Links to other sites are counted, but not visited. */
export function checkLinks(site: SiteFiles): { linkCount: number; faults: string[] } {
  const faults: string[] = [];
  // Millions of links share far fewer targets.
  const checked = new Set<string>();
  let linkCount = 0;
  for (const file of site.files) {
    const { references, inline } = scanFile(file, () => site.read(file));
    faults.push(...inline.map((tag) => `${file}: ${tag} is inline script or style`));
    linkCount += references.length;
    for (const reference of references) {
      if (checked.has(reference.url)) continue;
      const fault = faultOf(site, file, reference);
      if (fault) faults.push(`${file}: ${reference.url} ${fault}`);
      // The URL is copied, because a substring would keep its whole page in memory.
      else if (/^\/[^/]/.test(reference.url)) checked.add(Buffer.from(reference.url).toString());
    }
  }
  return { linkCount, faults };
}

function faultOf(site: SiteFiles, from: string, { url, kind }: Reference): string | null {
  const target = resolveUrl(site, from, url);
  if (!target) return kind === "link" ? null : "is not served by this site";
  if (!site.files.has(target.file)) return "leads to no file";
  if (!target.fragment || site.read(target.file).includes(` id="${target.fragment}"`)) return null;
  return "leads to no such place in the page";
}
