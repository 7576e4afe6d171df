// A browser learns of a script's imports only once it has the script, which costs a round trip.
// Astro does not name them in the page, so this adds a link for each, and they all load at once.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { filesIn } from "../artifacts/inventory.ts";

/** Captures the address of the scripts' folder, and the script's name. */
const SCRIPT = /<script type="module" src="([^"]*\/_astro\/)([^"]+)"/g;

/** Vite lists a script's indirect imports in the script too. `import("...")` does not match. */
const IMPORT = /\b(?:from|import)"\.\/([^"]+)"/g;

/** Changes every page in the folder that Astro wrote. */
export function preloadImports(folder: string): void {
  for (const page of [...filesIn(folder)].filter((path) => path.endsWith(".html"))) {
    const html = readFileSync(join(folder, page), "utf8");
    const links = [...html.matchAll(SCRIPT)].flatMap(([, scripts, name]) =>
      Array.from(
        readFileSync(join(folder, "_astro", name), "utf8").matchAll(IMPORT),
        ([, imported]) => `<link rel="modulepreload" href="${scripts}${imported}">`,
      ),
    );
    const head = `${[...new Set(links)].join("")}</head>`;
    writeFileSync(
      join(folder, page),
      html.replace("</head>", () => head),
    );
  }
}
