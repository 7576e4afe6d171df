// Runs Astro on the stage that is this process's working folder.
import { build } from "astro";
import { ORDER_VARIABLE, type RenderReport, type SiteOrder } from "../../artifacts/site-order.ts";

// A build that was killed must not leave this process writing pages.
process.on("disconnect", () => process.exit(1));

const { base }: SiteOrder = JSON.parse(process.env[ORDER_VARIABLE] ?? "");
try {
  await build({ root: process.cwd(), base, logLevel: "error" });
  process.exit(0);
} catch (error) {
  console.error(error);
  const report: RenderReport = { failure: (error as Error).message };
  process.send?.(report, () => process.exit(1));
}
