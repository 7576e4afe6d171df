// Astro needs the stage as its working folder, and a process of its own also gives its memory
// back before a site is served.
import { fork } from "node:child_process";
import { once } from "node:events";
import { cp } from "node:fs/promises";
import { join } from "node:path";
import { ORDER_VARIABLE, type RenderReport, type SiteOrder } from "../../artifacts/site-order.ts";
import { packagePath } from "../paths.ts";
import type { Progress } from "../reporter.ts";
import { withStage } from "./stage.ts";

/** Renders the pages and their assets. */
export async function renderSite(order: SiteOrder, progress: Progress): Promise<void> {
  await withStage(order.out, async (stage) => {
    await runAstro(stage, order, progress);
    await cp(join(stage, "dist"), order.out, { recursive: true });
  });
}

async function runAstro(stage: string, order: SiteOrder, progress: Progress): Promise<void> {
  const child = fork(packagePath("dist/astro.worker.js"), {
    cwd: stage,
    execArgv: [],
    env: {
      ...process.env,
      NODE_ENV: "production",
      ASTRO_TELEMETRY_DISABLED: "1",
      [ORDER_VARIABLE]: JSON.stringify(order),
    },
    stdio: ["ignore", "ignore", process.env.WORDPEAK_DEBUG ? "inherit" : "ignore", "ipc"],
  });
  let failure: string | undefined;
  child.on("message", (report: RenderReport) => {
    if ("failure" in report) failure = report.failure;
    else progress.update(report.pagesDone);
  });
  const [code, signal] = await once(child, "close");
  if (code === 0) return;
  const cause = failure ?? `its process ended with ${signal ?? `code ${code}`}`;
  throw new Error(`The site could not be rendered: ${cause}\nSet WORDPEAK_DEBUG=1 to see more.`);
}
