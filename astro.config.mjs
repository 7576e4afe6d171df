// `wordpeak build` runs Astro with this file, and adds the base path.
import preact from "@astrojs/preact";
import { defineConfig, passthroughImageService } from "astro/config";

export default defineConfig({
  srcDir: "site",
  publicDir: "site/public",
  // Not in node_modules, which may be shared or read-only.
  cacheDir: ".astro/cache",
  trailingSlash: "always",
  integrations: [preact()],
  image: { service: passthroughImageService() },
  // The highlighter writes style attributes, which the content security policy forbids.
  markdown: { syntaxHighlight: false },
  build: { inlineStylesheets: "never" },
  vite: {
    cacheDir: ".astro/vite",
    // The content security policy allows no inline script and no data: URL.
    build: { assetsInlineLimit: 0 },
    worker: { format: "es" },
  },
});
