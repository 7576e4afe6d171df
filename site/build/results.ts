// The artifacts, read once for the whole build. Only pages import this; browsers use fetch-data.ts.
import { readFileSync } from "node:fs";
import type { Manifest, Results } from "../../pipeline/artifacts/schemas.ts";
import type { SiteOrder } from "../../pipeline/artifacts/site-order.ts";
import { readArtifacts } from "../../pipeline/artifacts/store.ts";

export const order: SiteOrder = JSON.parse(
  readFileSync(process.env.WORDPEAK_ORDER as string, "utf8"),
);

/** This build wrote them, so the manifest names every artifact. */
export const results = (await readArtifacts(order.data)) as Results & { manifest: Manifest };
