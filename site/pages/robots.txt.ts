import type { APIRoute } from "astro";
import { order } from "../build/results.ts";
import { fileUrl } from "../urls.ts";

export const GET: APIRoute = () => {
  const sitemap = order.origin ? `\nSitemap: ${order.origin}${fileUrl("sitemap.xml")}\n` : "";
  return new Response(`User-agent: *\nAllow: /\n${sitemap}`);
};
