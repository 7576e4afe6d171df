import type { APIRoute } from "astro";
import { input } from "../prerender/results.ts";
import { fileUrl } from "../urls.ts";

export const GET: APIRoute = () => {
  const sitemap = input.origin ? `\nSitemap: ${input.origin}${fileUrl("sitemap.xml")}\n` : "";
  return new Response(`User-agent: *\nAllow: /\n${sitemap}`);
};
