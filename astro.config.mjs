// `wordpeak build` runs Astro with this file, and describes the site in WORDPEAK_SITE.
import { defineConfig, passthroughImageService } from "astro/config";
import { transform } from "esbuild";
import { compileMessages } from "./site/messages/vite-plugin.mjs";

const setup = process.env.WORDPEAK_SITE ?? "{}";

/** A browser has no environment. Vite's `define` would come too late for it under `npm run dev`. */
const inlineSetup = {
  name: "inline-setup",
  /** @type {(code: string, id: string) => string | null} */
  transform: (code, id) =>
    id.endsWith("/site/setup.ts")
      ? code.replace("process.env.WORDPEAK_SITE", () => JSON.stringify(setup))
      : null,
};

/** Astro does not minify a script that a page names by `?worker&url`. */
const minify = {
  name: "minify",
  /** @type {(code: string) => Promise<string>} */
  renderChunk: async (code) =>
    (await transform(code, { minify: true, target: "es2019", format: "iife" })).code,
};

/**
 * A service worker must keep its name, and controls only the folder that it is in.
 * @type {(chunk: { name: string }) => string}
 */
const nameWorker = ({ name }) => (name === "sw" ? "sw.js" : "_astro/[name]-[hash].js");

/** @type {import("astro").AstroIntegration} */
const wordpeak = {
  name: "wordpeak",
  hooks: {
    // Preact's renderer without the rest of its integration, which loads Babel and serves islands.
    // Islands need an inline script, which the content security policy forbids.
    "astro:config:setup": ({ addRenderer }) => {
      addRenderer({ name: "@astrojs/preact", serverEntrypoint: "@astrojs/preact/server.js" });
    },
    "astro:build:setup": ({ target, updateConfig }) => {
      /** @type {(chunk: { name: string }) => string} */
      const shortName = ({ name }) => `_astro/${name.split(".")[0]}.[hash].js`;
      // Nearly every page loads these and all that they import, which is smaller as one file.
      const inFrame =
        /\/(LookupBox|PasteNotice|Loading|Rich|Honeycomb|Word)\.tsx$|fetch-data|preload-helper/;
      /** @type {(id: string) => string | null} */
      const manualChunks = (id) => (inFrame.test(id) ? "frame" : null);
      const output = { entryFileNames: shortName, experimentalMinChunkSize: 1000, manualChunks };
      // The server's bundle runs once and is thrown away, so shaking it only costs time.
      const rollupOptions = target === "server" ? { treeshake: false } : { output };
      updateConfig({ build: { rollupOptions } });
    },
  },
};

export default defineConfig({
  base: JSON.parse(setup).base,
  srcDir: "site",
  publicDir: "site/public",
  // Not in node_modules, which may be shared or read-only.
  cacheDir: ".astro/cache",
  trailingSlash: "always",
  integrations: [wordpeak],
  image: { service: passthroughImageService() },
  // The content security policy allows no style attribute, inline script or style, or data: URL.
  markdown: { syntaxHighlight: false },
  build: { inlineStylesheets: "never" },
  vite: {
    cacheDir: ".astro/vite",
    plugins: [inlineSetup, compileMessages],
    build: { assetsInlineLimit: 0 },
    esbuild: { jsx: "automatic", jsxImportSource: "preact" },
    // Bundling the part of Astro that renders pages takes longer than loading it.
    ssr: { external: ["astro"] },
    worker: {
      format: "es",
      plugins: () => [inlineSetup, minify],
      rollupOptions: { output: { entryFileNames: nameWorker } },
    },
  },
});
