// sitemap.xml, which lists sitemap-1.xml, and so on. A sitemap takes only whole addresses, so
// a site that does not know its own has none.
import type { APIRoute, GetStaticPathsResult } from "astro";
import { poolLink, puzzleLink, renderedCenters } from "../prerender/links.ts";
import { input } from "../prerender/results.ts";
import { fileUrl } from "../urls.ts";

/** The most that the protocol allows. */
const URLS_PER_FILE = 50_000;

const UNLISTED = [
  "./404.astro",
  "./bee/frame.astro",
  "./embed.astro",
  "./print.astro",
  "./retry.astro",
];

function pageUrls(): string[] {
  const written = Object.keys(import.meta.glob("./**/*.astro", { query: "?raw" }))
    .filter((file) => !UNLISTED.includes(file))
    .map((file) => fileUrl(file.replace(/\.astro$/, "/").replace(/^\.\/|\bindex\/$/g, "")));
  const generated = [...renderedCenters].flatMap(([letters, centers]) => [
    poolLink(letters),
    ...[...centers].map((center) => puzzleLink({ letters, center })),
  ]);
  return [...written, ...generated];
}

function listing(root: string, item: string, urls: string[]): string {
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<${root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">`,
    ...urls.map((url) => `<${item}><loc>${input.origin}${url}</loc></${item}>`),
    `</${root}>\n`,
  ].join("\n");
}

export function getStaticPaths(): GetStaticPathsResult {
  if (!input.origin) return [];
  const urls = pageUrls();
  const parts = Array.from({ length: Math.ceil(urls.length / URLS_PER_FILE) }, (_, index) => ({
    params: { sitemap: `sitemap-${index + 1}` },
    props: {
      xml: listing("urlset", "url", urls.slice(index * URLS_PER_FILE, (index + 1) * URLS_PER_FILE)),
    },
  }));
  const partUrls = parts.map(({ params }) => fileUrl(`${params.sitemap}.xml`));
  const xml = listing("sitemapindex", "sitemap", partUrls);
  return [{ params: { sitemap: "sitemap" }, props: { xml } }, ...parts];
}

export const GET: APIRoute = ({ props }) => new Response(props.xml);
