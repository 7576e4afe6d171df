import { statSync } from "node:fs";
import { join } from "node:path";
import { readInventory } from "../pipeline/artifacts/owned-folder.ts";
import { counted } from "../pipeline/rules/wording.ts";
import { megabytes } from "./measure.ts";
import type { Suite } from "./suite.ts";

export const site: Suite = async ({ baselineSeconds, fullSite }) => {
  const baseline = await baselineSeconds();
  const { folder, seconds, peakBytes } = await fullSite();
  const files = (await readInventory(folder)) ?? [];
  const pages = files.filter((path) => path.endsWith(".html")).length;
  const bytes = files.reduce((sum, path) => sum + statSync(join(folder, path)).size, 0);
  return [
    {
      measure: `full build, ${counted(pages, "page")}`,
      result: `${seconds.toFixed(0)} s, ${(seconds / baseline).toFixed(1)} times the baseline`,
      target: { text: "at most 50 times", met: seconds <= 50 * baseline },
    },
    {
      measure: "its peak memory",
      result: megabytes(peakBytes),
      target: { text: "at most 1,500 MB", met: peakBytes <= 1500e6 },
    },
    {
      measure: `its ${counted(files.length, "file")}`,
      result: megabytes(bytes),
      target: { text: "at most 750 MB", met: bytes <= 750e6 },
    },
  ];
};
