// What the pool and puzzle pages need at build time.
import type { VNode } from "preact";
import { renderToString } from "preact-render-to-string";
import { openCatalog, type Pool } from "../bee/catalog.ts";
import { results } from "./results.ts";

const catalog = openCatalog(results);

let latest: Pool | undefined;

/** A pool's puzzles are rendered one after another, so only the latest pool is worth keeping. */
export function poolOf(letters: string): Pool {
  if (latest?.letters !== letters) latest = catalog.poolOf(letters);
  return latest;
}

/**
 * Astro would render a Preact component twice, once to see whose it is. The end tags that HTML
 * lets us omit would come to a fifth of the whole site.
 */
export function renderView(view: VNode): string {
  return renderToString(view).replace(/<\/(?:li|td|th|tr)>/g, "");
}
