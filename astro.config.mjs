// `wordpeak build` runs Astro with this file, and adds the base path and the site's address.
import preact from "@astrojs/preact";
import sitemap from "@astrojs/sitemap";
import { defineConfig, passthroughImageService } from "astro/config";

export default defineConfig({
  srcDir: "site",
  publicDir: "site/public",
  // Not in node_modules, which may be shared or read-only.
  cacheDir: ".astro/cache",
  trailingSlash: "always",
  integrations: [preact(), sitemap({ filter: (page) => !page.endsWith("/404/") })],
  image: { service: passthroughImageService() },
  // The highlighter writes style attributes, which the content security policy forbids.
  markdown: { syntaxHighlight: false },
  // Pages are rendered while earlier ones are being written.
  build: { concurrency: 8, inlineStylesheets: "never" },
  vite: {
    cacheDir: ".astro/vite",
    // The content security policy allows no inline script and no data: URL.
    build: { assetsInlineLimit: 0 },
    worker: { format: "es" },
  },
});
