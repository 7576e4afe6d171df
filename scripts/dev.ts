// `npm run dev`: serves the site from its sources, so that an edit shows without a build.
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { AstroIntegration } from "astro";
import { Command } from "commander";
import sirv from "sirv";
import { writeArtifacts } from "../pipeline/artifacts/store.ts";
import { portOption } from "../pipeline/cli/commands/serve.ts";
import { type ListFlags, openList, withListOptions } from "../pipeline/cli/list-options.ts";
import { terminal } from "../pipeline/cli/output.ts";
import { writeDefinitions } from "../pipeline/definitions/definitions.worker.ts";
import { gatherContent } from "../pipeline/jobs/build/content.ts";
import { packagePath, SITE_DATA_FOLDER } from "../pipeline/paths.ts";
import { saveInput, siteEnvironment } from "../pipeline/render/content.ts";

/** Stands in for the steps of a build that are not Astro's. */
function otherSteps(folder: string): AstroIntegration {
  return {
    name: "wordpeak-dev",
    hooks: {
      "astro:config:setup": ({ injectRoute }) => {
        const entrypoint = packagePath("site/prerender/DevPuzzlePage.astro");
        injectRoute({ pattern: "/bee/[letters]/[...center]", entrypoint, prerender: false });
      },
      "astro:server:setup": ({ server }) => {
        server.middlewares.use(sirv(folder, { dev: true }));
      },
    },
  };
}

async function serveSources(options: ListFlags & { port?: number }): Promise<void> {
  const { list, settings } = await openList(options);
  const content = await gatherContent(list, settings, terminal);
  const folder = mkdtempSync(join(tmpdir(), "wordpeak-dev-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  process.on("SIGINT", () => process.exit());

  const data = join(folder, SITE_DATA_FOLDER);
  const results = await content.results();
  await writeArtifacts(data, results);
  writeDefinitions({ ...content, ...results, out: folder });
  await saveInput(folder, { ...content.input, data, limit: "all", origin: null });
  Object.assign(process.env, siteEnvironment(folder, { ...content.setup, base: "/" }));
  const { dev } = await import("astro");
  await dev({
    root: packagePath(),
    server: { host: "127.0.0.1", port: options.port },
    vite: {
      // Finding these as pages ask for them would fail the requests that are under way.
      optimizeDeps: { noDiscovery: true, include: ["papaparse"] },
      // node_modules may be a link to another folder.
      server: { fs: { allow: [packagePath(), realpathSync(packagePath("node_modules"))] } },
    },
    devToolbar: { enabled: false },
    integrations: [otherSteps(folder)],
  });
}

await withListOptions(new Command("npm run dev --").addOption(portOption()))
  .action(serveSources)
  .parseAsync()
  .catch((error: Error) => {
    console.error(`error: ${error.message}`);
    process.exit(1);
  });
